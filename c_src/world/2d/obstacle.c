#include "world/2d/obstacle.h"

/// A mover with no thickness gets this many slacks of radius, or it would slip down any seam.
#define SKIN 2.5

static bool is_thin(const sb_part *part, double skin) {
  double area = 0;
  double extent = 0;
  sb_vec last = {0};
  for (uint32_t i = 1; i < part->count; i++) {
    sb_vec spoke = sb_sub(part->vertices[i], part->vertices[0]);
    area += sb_cross(last, spoke);
    extent = sb_max(extent, sb_magnitude(spoke));
    last = spoke;
  }
  return area * part->scale <= 8 * skin * extent;
}

/// Walks the edges of a part, or of the part reflected in its position, by rising angle.
typedef struct ring {
  const sb_part *part;
  double sign;
  uint32_t index, edges_left;
  sb_vec vertex, normal;
} ring;

static bool is_past_half_turn(sb_vec normal) {
  return normal.y < 0 || (normal.y == 0 && normal.x < 0);
}

static sb_vec normal_at(const ring *walk, uint32_t index) {
  return sb_scale(sb_part_normal(walk->part, index), walk->sign);
}

static void go_to(ring *walk, uint32_t index) {
  walk->index = index;
  walk->vertex = sb_scale(sb_part_vertex(walk->part, index), walk->sign);
  walk->normal = normal_at(walk, index);
}

static void advance(ring *walk) {
  walk->edges_left--;
  go_to(walk, sb_next(walk->index, walk->part->count));
}

static ring ring_of(const sb_part *part, double sign) {
  ring walk = {.part = part, .sign = sign, .edges_left = part->count > 1 ? part->count : 0};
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
static double order_of(const ring *a, const ring *b) {
  if (!a->edges_left || !b->edges_left) return (double)a->edges_left - b->edges_left;
  int halves = is_past_half_turn(b->normal) - is_past_half_turn(a->normal);
  return halves ? halves : sb_cross(a->normal, b->normal);
}

// The edges of the sum of two convex shapes are those of both, merged by angle.
void sb_obstacle_build(sb_obstacle *obstacle, const sb_part *mover, const sb_part *blocker) {
  obstacle->slack = (mover->slack + blocker->slack) / 4;
  double skin = SKIN * obstacle->slack;
  bool needs_skin = mover->radius < skin && is_thin(mover, skin);
  obstacle->radius = blocker->radius + (needs_skin ? skin : mover->radius);
  obstacle->blocker_radius = blocker->radius;
  obstacle->tile = blocker->tile;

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

static double face_length(const sb_obstacle *obstacle, uint32_t index) {
  const sb_face *face = &obstacle->faces[index];
  sb_vec end = obstacle->faces[sb_next(index, obstacle->count)].corner;
  return sb_cross(face->normal, sb_sub(end, face->corner));
}

sb_nearness sb_obstacle_nearness(const sb_obstacle *obstacle, sb_vec point) {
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
    if (height >= 0 && within == along) {
      here.gap -= obstacle->radius;
      return here;
    }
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
  sb_nearness nearest = is_inside || outer.gap == SB_INFINITY ? inner : outer;
  nearest.gap -= obstacle->radius;
  return nearest;
}

sb_vec sb_obstacle_contact_point(const sb_obstacle *obstacle, const sb_nearness *nearness) {
  sb_vec from = obstacle->faces[nearness->face].anchor;
  sb_vec to = obstacle->faces[sb_next(nearness->face, obstacle->count)].anchor;
  sb_vec on_core = sb_along(from, sb_sub(to, from), nearness->share);
  return sb_along(on_core, nearness->normal, obstacle->blocker_radius);
}

/// Clips the line by the plane of each face, moved outward by `growth`.
static sb_passage pass_sharp(const sb_obstacle *obstacle, sb_vec from, sb_vec motion,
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
static sb_passage pass_round(const sb_obstacle *obstacle, sb_vec from, sb_vec motion,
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
  return (growth > 0 ? pass_round : pass_sharp)(obstacle, from, motion, growth);
}
