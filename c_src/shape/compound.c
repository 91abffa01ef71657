// Goes between a compound's parts and its recipe, which sweepbox/shapes.h describes.
#include "shape/compound.h"

#include <stdlib.h>
#include <string.h>

/// The numbers of a part that come before those of its shape.
typedef struct entry {
  sb_vec position;
  sb_orientation orientation;
  double scale, flips, kind, count;
} entry;

#define ENTRY_NUMBERS ((uint32_t)(sizeof(entry) / sizeof(double)))

/// Reads the part that starts at number `*at`, and moves past it. False if there is none.
static bool next_part(const sb_recipe *recipe, uint32_t *at, entry *part, sb_recipe *own) {
  uint32_t left = recipe->count - *at;
  if (left < ENTRY_NUMBERS) return false;
  memcpy(part, recipe->numbers + *at, sizeof *part);
  if (!sb_is_count(part->kind, SB_SHAPE_COMPOUND) || part->kind == SB_SHAPE_TILEMAP ||
      !sb_is_count(part->count, left - ENTRY_NUMBERS))
    return false;
  *own = (sb_recipe){(sb_shape_kind)part->kind, (uint32_t)part->count,
                     recipe->numbers + *at + ENTRY_NUMBERS};
  *at += ENTRY_NUMBERS + own->count;
  return true;
}

#if SB_DIM == 2
static bool has_too_many_points(const double *numbers, uint32_t count) {
  if (count <= SB_MAX_POLYGON_POINTS) return false;
  const double *last = numbers + 2 * SB_MAX_POLYGON_POINTS;
  return count > SB_MAX_POLYGON_POINTS + 1 || last[0] != numbers[0] || last[1] != numbers[1];
}
#endif

static bool is_oversized(const sb_recipe *recipe, uint32_t depth) {
#if SB_DIM == 2
  if (recipe->kind == SB_SHAPE_POLYGON)
    return has_too_many_points(recipe->numbers, recipe->count / 2);
  if (recipe->kind == SB_SHAPE_POLYLINE && recipe->count > 2)
    return has_too_many_points(recipe->numbers, recipe->count / 2 - 1);
#endif
  if (recipe->kind != SB_SHAPE_COMPOUND) return false;
  if (depth == SB_MAX_COMPOUND_DEPTH || recipe->count > SB_MAX_COMPOUND_NUMBERS) return true;
  entry part;
  sb_recipe own;
  for (uint32_t at = 0, count = 0; next_part(recipe, &at, &part, &own); count++) {
    if (count == SB_MAX_COMPOUND_PARTS || is_oversized(&own, depth + 1)) return true;
  }
  return false;
}

bool sb_is_oversized(const sb_recipe *recipe) {
  return is_oversized(recipe, 0);
}

static bool check_entry(entry *part) {
  bool is_valid = part->scale > 0 && sb_is_size(part->scale) &&
                  sb_is_count(part->flips, SB_FLIPS / SB_FLIP_X) &&
                  sb_normalise_orientation(&part->orientation);
  SB_EACH_AXIS(axis) is_valid &= sb_is_size(__builtin_fabs(part->position.at[axis]));
  return is_valid;
}

/// Makes and places the next part's shape, which is then the caller's to destroy.
static sb_status make_member(const sb_recipe *recipe, uint32_t *at, sb_shape **shape,
                             sb_placed *member) {
  entry part;
  sb_recipe own;
  if (!next_part(recipe, at, &part, &own) || !check_entry(&part)) return SB_INVALID_SHAPE;
  sb_status status = sb_shape_create(&own, shape);
  if (status != SB_OK) return status;
  sb_placed plain = {*shape, part.position, sb_orientation_rotation(part.orientation), part.scale};
  *member = sb_flipped(&plain, (uint32_t)part.flips * SB_FLIP_X);
  return sb_is_in_range(sb_bounds_of(member)) ? SB_OK : SB_INVALID_SHAPE;
}

sb_status sb_compound_from_recipe(const sb_recipe *recipe, sb_shape **shape) {
  if (sb_is_oversized(recipe)) return SB_CAPACITY;
  uint32_t most = sb_min_u32(recipe->count / ENTRY_NUMBERS, SB_MAX_COMPOUND_PARTS) + 1;
  sb_placed *members = calloc(most, sizeof(sb_placed) + sizeof(sb_shape *));
  if (!members) return SB_CAPACITY;
  sb_shape **shapes = (sb_shape **)(members + most);
  sb_status status = recipe->count > 0 ? SB_OK : SB_INVALID_SHAPE;
  uint32_t count = 0;
  for (uint32_t at = 0; status == SB_OK && at < recipe->count; count++)
    status = make_member(recipe, &at, &shapes[count], &members[count]);
  if (status == SB_OK) status = sb_unite(recipe, members, count, shape);
  for (uint32_t i = 0; i < count; i++) sb_shape_destroy(shapes[i]);
  free(members);
  return status;
}

sb_status sb_compound_create(const sb_compound_part *parts, uint32_t count, sb_shape **shape) {
  uint64_t total = 0;
  for (const sb_compound_part *part = parts; part != parts + count; part++) {
    if (!part->shape || part->shape->to_mirror < 0 || (part->flips & ~SB_FLIPS))
      return SB_INVALID_SHAPE;
    total += ENTRY_NUMBERS + part->shape->number_count;
  }
  double *numbers = total <= SB_MAX_COMPOUND_NUMBERS ? malloc(sizeof(double) * total + 1) : NULL;
  if (!numbers) return SB_CAPACITY;
  double *next = numbers;
  for (const sb_compound_part *part = parts; part != parts + count; part++) {
    sb_recipe own = sb_shape_recipe(part->shape);
    entry head = {part->position,
                  part->orientation,
                  part->scale == 0 ? 1 : part->scale,
                  (double)part->flips / SB_FLIP_X,
                  own.kind,
                  own.count};
    memcpy(next, &head, sizeof head);
    memcpy(next + ENTRY_NUMBERS, own.numbers, sizeof(double) * own.count);
    next += ENTRY_NUMBERS + own.count;
  }
  sb_status status =
      sb_shape_create(&(sb_recipe){SB_SHAPE_COMPOUND, (uint32_t)total, numbers}, shape);
  free(numbers);
  return status;
}
