// Goes between a tilemap's definition and its recipe, which sweepbox/tilemap.h describes.
#include "shape/2d/tilemap/tile_recipe.h"

#include <stdlib.h>

#include "base/list.h"
#include "shape/2d/convex.h"
#include "shape/compound.h"

/// How many numbers come before the kinds, and before each kind's own.
#define MAP_NUMBERS 4U
#define KIND_NUMBERS 3U

static bool append(sb_list *list, const double *numbers, uint32_t count) {
  if (!sb_list_reserve(list, sizeof *numbers, list->count + count)) return false;
  for (uint32_t i = 0; i < count; i++) ((double *)list->items)[list->count++] = numbers[i];
  return true;
}

sb_shape *sb_tilemap_allocate(const sb_tilemap_def *def, size_t bytes) {
  sb_list numbers = {0};
  double head[] = {def->columns, def->rows, def->tile_size.x, def->tile_size.y};
  bool has_room = append(&numbers, head, MAP_NUMBERS);
  for (const sb_tile_kind *kind = def->kinds; has_room && kind != def->kinds + def->kind_count;
       kind++) {
    sb_recipe own = {0};
    if (kind->shape) own = sb_shape_recipe(kind->shape);
    has_room = append(&numbers, (double[]){kind->one_way, own.kind, own.count}, KIND_NUMBERS) &&
               append(&numbers, own.numbers, own.count);
  }
  sb_recipe recipe = {SB_SHAPE_TILEMAP, numbers.count, numbers.items};
  sb_shape *shape = has_room ? sb_shape_allocate(SB_FORM_TILEMAP, bytes, &recipe) : NULL;
  free(numbers.items);
  return shape;
}

/// Reads the kind that starts at number `*at`, and moves past it.
static sb_status read_kind(const sb_recipe *recipe, uint32_t *at, sb_tile_kind *kind) {
  const double *head = recipe->numbers + *at;
  uint32_t left = recipe->count - *at;
  if (left < KIND_NUMBERS || !sb_is_count(head[0], 1) || !sb_is_count(head[1], SB_SHAPE_COMPOUND) ||
      head[1] == SB_SHAPE_TILEMAP || !sb_is_count(head[2], head[1] == 0 ? 0 : left - KIND_NUMBERS))
    return SB_INVALID_SHAPE;
  sb_recipe own = {(sb_shape_kind)head[1], (uint32_t)head[2], head + KIND_NUMBERS};
  *at += KIND_NUMBERS + own.count;
  kind->one_way = head[0] == 1;
  if (sb_is_oversized(&own)) return SB_INVALID_SHAPE;
  return own.kind ? sb_shape_create(&own, (sb_shape **)&kind->shape) : SB_OK;
}

sb_status sb_tilemap_from_recipe(const sb_recipe *recipe, sb_shape **map) {
  const double *head = recipe->numbers;
  if (recipe->count < MAP_NUMBERS || !sb_is_count(head[0], UINT32_MAX) ||
      !sb_is_count(head[1], UINT32_MAX))
    return SB_INVALID_SHAPE;
  sb_tile_kind *kinds = calloc(recipe->count / KIND_NUMBERS, sizeof *kinds);
  if (!kinds) return SB_CAPACITY;
  sb_tilemap_def def = {(uint32_t)head[0], (uint32_t)head[1], sb_xy(head[2], head[3]),
                        .kinds = kinds};
  sb_status status = SB_OK;
  for (uint32_t at = MAP_NUMBERS; status == SB_OK && at < recipe->count;) {
    status = read_kind(recipe, &at, &kinds[def.kind_count]);
    def.kind_count += status == SB_OK;
  }
  if (status == SB_OK) status = sb_tilemap_create(&def, map);
  for (uint32_t i = 0; i < def.kind_count; i++) sb_shape_destroy((sb_shape *)kinds[i].shape);
  free(kinds);
  return status == SB_INVALID_ARGUMENT ? SB_INVALID_SHAPE : status;
}
