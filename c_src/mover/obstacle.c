// Builds Minkowski sums by merging the edges of two convex parts by angle, and casts a point at
// them.
#include "mover/obstacle.h"

/// Walks the edges of a part, or of the part reflected in its position, by rising angle.
typedef struct ring {
  const sb_part *part;
  /// The reflection is a further half turn.
  sb_rotation rotation;
  uint32_t index, edges_left;
  sb_vec vertex, normal;
} ring;

SB_INLINE bool is_past_half_turn(sb_vec normal) {
  return normal.y < 0 || (normal.y == 0 && normal.x < 0);
}

SB_INLINE sb_vec normal_at(const ring *walk, uint32_t index) {
  return sb_rotate(walk->rotation, walk->part->normals[index]);
}

SB_INLINE void go_to(ring *walk, uint32_t index) {
  walk->index = index;
  walk->vertex =
      sb_scale(sb_rotate(walk->rotation, walk->part->vertices[index]), walk->part->scale);
  walk->normal = normal_at(walk, index);
}

SB_INLINE void advance(ring *walk) {
  walk->edges_left--;
  go_to(walk, sb_next(walk->index, walk->part->count));
}

SB_INLINE ring ring_of(const sb_part *part, double sign) {
  ring walk = {.part = part,
               .rotation = {sign * part->rotation.cos, sign * part->rotation.sin},
               .edges_left = part->count > 1 ? part->count : 0};
  uint32_t first = 0;
  for (bool was_past = is_past_half_turn(normal_at(&walk, part->count - 1));
       first + 1 < part->count; first++) {
    bool is_past = is_past_half_turn(normal_at(&walk, first));
    if (was_past && !is_past) break;
    was_past = is_past;
  }
  go_to(&walk, first);
  return walk;
}

/// Positive if a's edge comes first, negative if b's does, and 0 if they are parallel.
SB_INLINE double order_of(const ring *a, const ring *b) {
  if (!a->edges_left || !b->edges_left) return (double)a->edges_left - b->edges_left;
  int halves = is_past_half_turn(b->normal) - is_past_half_turn(a->normal);
  return halves ? halves : sb_cross(a->normal, b->normal);
}

/// The edges of the sum of two convex shapes are those of both, merged by angle.
SB_NOINLINE static void sum_rings(sb_obstacle *obstacle, const sb_part *mover,
                                  const sb_part *blocker) {
  sb_vec offset = sb_sub(blocker->position, mover->position);
  ring fixed = ring_of(blocker, 1);
  ring moving = ring_of(mover, -1);
  sb_bounds bounds = {sb_xy(SB_INFINITY, SB_INFINITY), sb_xy(-SB_INFINITY, -SB_INFINITY)};
  uint32_t count = 0;
  do {
    double order = order_of(&fixed, &moving);
    sb_vec anchor = sb_add(offset, fixed.vertex);
    sb_vec corner = sb_add(anchor, moving.vertex);
    bool is_blockers = order >= 0 && fixed.edges_left;
    obstacle->faces[count++] =
        (sb_face){corner, is_blockers ? fixed.normal : moving.normal, anchor, is_blockers};
    bounds = sb_bounds_union(bounds, (sb_bounds){corner, corner});
    if (is_blockers) advance(&fixed);
    if (order <= 0 && moving.edges_left) advance(&moving);
  } while (fixed.edges_left || moving.edges_left);
  obstacle->count = count;
  obstacle->core_bounds = bounds;
}

/// The vertices of a box or a full tile that is not turned start at its minimum corner.
SB_INLINE bool is_upright_box(const sb_part *part) {
  const sb_vec *normals = part->normals;
  return part->count == 4 && part->rotation.sin == 0 && part->rotation.cos == 1 &&
         normals[0].x == 0 && normals[1].y == 0 && normals[2].x == 0 && normals[3].y == 0 &&
         normals[0].y < 0;
}

/// The same for the commonest pair, whose sum is a box too.
SB_INLINE void sum_boxes(sb_obstacle *obstacle, const sb_part *mover, const sb_part *blocker) {
  sb_vec offset = sb_sub(blocker->position, mover->position);
  SB_UNROLL for (uint32_t i = 0; i < 4; i++) {
    sb_vec anchor = sb_along(offset, blocker->vertices[i], blocker->scale);
    sb_vec corner = sb_along(anchor, mover->vertices[i ^ 2], -mover->scale);
    obstacle->faces[i] = (sb_face){corner, blocker->normals[i], anchor, true};
    if (i == 0) obstacle->core_bounds.min = corner;
    if (i == 2) obstacle->core_bounds.max = corner;
  }
  obstacle->count = 4;
}

void sb_obstacle_build(sb_obstacle *obstacle, const sb_part *mover, const sb_part *blocker) {
  double tolerance = mover->slack + blocker->slack;
  obstacle->slack = SB_MOVER_SHARE * tolerance;
  obstacle->radius = blocker->radius + sb_mover_radius(mover, tolerance);
  obstacle->blocker_radius = blocker->radius;
  obstacle->tile = blocker->tile;
  obstacle->part = blocker->number;
  obstacle->mover_part = mover->number;
  obstacle->measured.x = SB_NAN;

  if (is_upright_box(mover) && is_upright_box(blocker)) {
    sum_boxes(obstacle, mover, blocker);
  } else {
    sum_rings(obstacle, mover, blocker);
  }
}

double sb_obstacle_extent(const sb_obstacle *obstacle, sb_vec direction) {
  double extent = -SB_INFINITY;
  for (uint32_t i = 0; i < obstacle->count; i++)
    extent = sb_max(extent, sb_dot(obstacle->faces[i].corner, direction));
  return extent + obstacle->radius;
}

double sb_blocker_extent(const sb_obstacle *obstacle, sb_vec direction) {
  double extent = -SB_INFINITY;
  for (uint32_t i = 0; i < obstacle->count; i++)
    extent = sb_max(extent, sb_dot(obstacle->faces[i].anchor, direction));
  return extent + obstacle->blocker_radius;
}

void sb_obstacle_move(sb_obstacle *obstacle, sb_vec offset) {
  sb_bounds *bounds = &obstacle->core_bounds;
  *bounds = (sb_bounds){sb_add(bounds->min, offset), sb_add(bounds->max, offset)};
  for (uint32_t i = 0; i < obstacle->count; i++)
    obstacle->faces[i].corner = sb_add(obstacle->faces[i].corner, offset);
}

SB_INLINE double face_length(const sb_obstacle *obstacle, uint32_t index) {
  const sb_face *face = &obstacle->faces[index];
  sb_vec end = obstacle->faces[sb_next(index, obstacle->count)].corner;
  return sb_cross(face->normal, sb_sub(end, face->corner));
}

/// The nearness to the core, for a point that is inside it, off a corner, or all but on it.
SB_NOINLINE static sb_nearness search_nearness(const sb_obstacle *obstacle, sb_vec point) {
  // The bounds rule out a point in line with a core that has no area.
  bool is_inside = sb_obstacle_is_near(obstacle, (sb_bounds){point, point}, -obstacle->radius);
  sb_nearness inner = {.gap = -SB_INFINITY};
  sb_nearness outer = {.gap = SB_INFINITY};
  for (uint32_t i = 0; i < obstacle->count; i++) {
    const sb_face *face = &obstacle->faces[i];
    sb_vec offset = sb_sub(point, face->corner);
    double height = sb_dot(offset, face->normal);
    double along = sb_cross(face->normal, offset);
    double length = face_length(obstacle, i);
    double within = sb_clamp(along, 0, length);
    sb_nearness here = {height, face->normal, i, length > 0 ? within / length : 0};
    if (height > 0) is_inside = false;
    if (height > inner.gap) inner = here;
    if (within != along) {
      sb_vec away = sb_along(sb_scale(face->normal, height), sb_left(face->normal), along - within);
      here.gap = sb_length(away);
      if (here.gap < outer.gap && here.gap > 0) here.normal = sb_scale(away, 1 / here.gap);
    } else if (height < -obstacle->slack) {
      // Any less is rounding: another face in line with this one may have put the point outside.
      if (obstacle->count > 1) continue;
      here.gap = -height;
      here.normal = sb_negate(face->normal);
    }
    if (here.gap < outer.gap) outer = here;
  }
  return is_inside || outer.gap == SB_INFINITY ? inner : outer;
}

SB_INLINE sb_nearness core_nearness(const sb_obstacle *obstacle, sb_vec point) {
  // Nothing is nearer than a face that the point is straight in front of.
  for (uint32_t i = 0; i < obstacle->count; i++) {
    const sb_face *face = &obstacle->faces[i];
    sb_vec offset = sb_sub(point, face->corner);
    double height = sb_dot(offset, face->normal);
    if (height < 0) continue;
    double share = sb_cross(face->normal, offset) / face_length(obstacle, i);
    if (share >= 0 && share <= 1) return (sb_nearness){height, face->normal, i, share};
  }
  return search_nearness(obstacle, point);
}

const sb_nearness *sb_obstacle_nearness(sb_obstacle *obstacle, sb_vec point) {
  if (point.x != obstacle->measured.x || point.y != obstacle->measured.y) {
    obstacle->measured = point;
    obstacle->nearness = core_nearness(obstacle, point);
    obstacle->nearness.gap -= obstacle->radius;
  }
  return &obstacle->nearness;
}

sb_vec sb_obstacle_contact_point(const sb_obstacle *obstacle) {
  const sb_nearness *nearness = &obstacle->nearness;
  sb_vec from = obstacle->faces[nearness->face].anchor;
  sb_vec to = obstacle->faces[sb_next(nearness->face, obstacle->count)].anchor;
  sb_vec on_core = sb_along(from, sb_sub(to, from), nearness->share);
  return sb_along(on_core, nearness->normal, obstacle->blocker_radius);
}

/// Clips the line by the plane of each face, moved outward by `growth`.
SB_INLINE sb_passage pass_sharp(const sb_obstacle *obstacle, sb_vec from, sb_vec motion,
                                double growth) {
  sb_passage passage = {-SB_INFINITY, SB_INFINITY};
  for (uint32_t i = 0; i < obstacle->count; i++) {
    const sb_face *face = &obstacle->faces[i];
    double height = sb_dot(sb_sub(from, face->corner), face->normal) - growth;
    double rate = sb_dot(motion, face->normal);
    if (rate < 0) passage.enter = sb_max(passage.enter, -height / rate);
    if (rate > 0) passage.leave = sb_min(passage.leave, -height / rate);
    if (rate == 0 && height > 0) return (sb_passage){SB_INFINITY, -SB_INFINITY};
  }
  return passage;
}

/// Takes the first and last crossing of any corner's disc, or any face moved outward.
SB_INLINE sb_passage pass_round(const sb_obstacle *obstacle, sb_vec from, sb_vec motion,
                                double radius) {
  sb_vec direction = sb_unit(motion);
  double enter = SB_INFINITY;
  double leave = -SB_INFINITY;
  for (uint32_t i = 0; i < obstacle->count; i++) {
    const sb_face *face = &obstacle->faces[i];
    sb_vec offset = sb_sub(from, face->corner);
    double miss = sb_cross(direction, offset);
    double spare = (radius - miss) * (radius + miss);
    if (spare >= 0) {
      double abreast = -sb_dot(offset, direction);
      enter = sb_min(enter, abreast - __builtin_sqrt(spare));
      leave = sb_max(leave, abreast + __builtin_sqrt(spare));
    }
    double rate = sb_dot(direction, face->normal);
    if (rate == 0) continue;
    double distance = (radius - sb_dot(offset, face->normal)) / rate;
    double along = sb_cross(face->normal, sb_along(offset, direction, distance));
    if (along >= 0 && along <= face_length(obstacle, i)) {
      enter = sb_min(enter, distance);
      leave = sb_max(leave, distance);
    }
  }
  double speed = sb_dot(motion, direction);
  return (sb_passage){enter / speed, leave / speed};
}

sb_passage sb_obstacle_passage(const sb_obstacle *obstacle, sb_vec from, sb_vec motion,
                               double depth) {
  double growth = obstacle->radius - depth;
  return growth > 0 ? pass_round(obstacle, from, motion, growth)
                    : pass_sharp(obstacle, from, motion, growth);
}
