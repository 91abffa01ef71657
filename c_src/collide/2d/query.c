// One shape against a point, an upright box or the tiles of a map.
#include "collide/2d/distance.h"
#include "collide/collide.h"
#include "shape/2d/visit.h"

static bool is_apart(void *other, const sb_part *part) {
  return !sb_parts_meet(other, part);
}

static bool meets_part(const sb_placed *placed, sb_part part) {
  return !sb_visit_parts(placed, &(sb_region){.bounds = sb_part_bounds(&part)}, is_apart, &part);
}

typedef struct nearest_search {
  sb_part point;
  /// Its distance is that of the nearest part so far, or else the limit.
  sb_region region;
  double gap;
} nearest_search;

static bool try_part(void *context, const sb_part *part) {
  nearest_search *search = context;
  sb_separation to;
  if (!sb_separate_parts(&search->point, part, search->region.distance, &to)) return true;
  search->gap = to.gap;
  search->region.distance = sb_max(to.gap, 0);
  return to.gap > 0;
}

static double box_distance(sb_vec point, const sb_placed *box) {
  sb_vec local = sb_unrotate(box->rotation, sb_sub(point, box->position));
  sb_bounds bounds = sb_scaled_bounds(box);
  return sb_distance_to_bounds(local, &bounds);
}

double sb_point_distance(sb_vec point, const sb_placed *placed, double limit) {
  const sb_shape *shape = placed->shape;
  double tolerance = sb_slack(point, 0) + sb_placed_slack(placed);
  double distance = SB_INFINITY;
  if (shape->form == SB_FORM_BALL) {
    distance = sb_length(sb_sub(point, placed->position)) - sb_placed_radius(placed);
  } else if (shape->form == SB_FORM_BOX) {
    distance = box_distance(point, placed);
  } else {
    sb_region region = {{point, point}, .distance = limit + tolerance};
    nearest_search search = {sb_point_part(point), region, SB_INFINITY};
    sb_visit_parts(placed, &search.region, try_part, &search);
    distance = search.gap;
  }
  return distance <= tolerance ? 0 : distance;
}

bool sb_overlaps_bounds(const sb_placed *placed, const sb_bounds *bounds) {
  sb_bounds own = sb_placed_bounds(placed);
  sb_bounds shared = own;
  if (!sb_clip_bounds(&shared, bounds)) return false;
  // An upright box fills its bounds. A convex shape reaches each of their sides, and so crosses any
  // band that runs right across them.
  sb_vec size = sb_sub(shared.max, shared.min);
  sb_vec whole = sb_sub(own.max, own.min);
  if (placed->shape->form == SB_FORM_BOX && placed->rotation.sin == 0) return true;
  if (!sb_is_compound(placed->shape) && (size.x == whole.x || size.y == whole.y)) return true;
  sb_box_shape room;
  sb_placed box = sb_placed_box(shared, &room);
  sb_part part = sb_part_of(&box);
  part.slack = sb_slack(box.position, 0);
  return meets_part(placed, part);
}

typedef struct tile_query {
  const sb_placed *placed;
  uint32_t columns;
  int32_t reported;
  sb_tile_callback *report;
  void *context;
} tile_query;

static bool report_tile(void *context, const sb_part *part) {
  tile_query *query = context;
  if (part->tile != query->reported && meets_part(query->placed, *part)) {
    query->reported = part->tile;
    uint32_t tile = (uint32_t)part->tile;
    query->report(query->context, tile % query->columns, tile / query->columns);
  }
  return true;
}

void sb_tilemap_query(const sb_placed *map, const sb_placed *placed, sb_tile_callback *report,
                      void *context) {
  if (map->shape->form != SB_FORM_TILEMAP) return;
  uint32_t columns = ((const sb_tilemap *)map->shape)->columns;
  tile_query query = {placed, columns, SB_NO_TILE, report, context};
  sb_visit_parts(map, &(sb_region){.bounds = sb_placed_bounds(placed)}, report_tile, &query);
}
