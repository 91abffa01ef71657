// Shapes that are apart or only touch have the contact of their nearest pair of parts. Shapes that
// overlap have their push-out. But a world's contact stays with the deepest exposed surface where
// that is shorter, so that a body in a corner or a tight corridor is told of the walls beside it,
// and one that is buried is told of the nearest surface.
#include "collide/2d/compound/contact.h"

#include "collide/2d/compound/face.h"
#include "collide/2d/compound/push_out.h"
#include "collide/2d/compound/seam.h"
#include "collide/2d/compound/thin.h"

#define COMPASS_POINTS 8
/// Each costs a push-out.
#define MOST_NOOKS 8U

/// What a visit to the pairs looks for, besides the deepest one.
typedef enum goal { NO_SURFACE, TRUE_PUSHES, EXPOSED_FACES } goal;

typedef struct search {
  sb_source a;
  const sb_source *b;
  double tolerance;
  /// Its distance is the widest gap that is still of interest.
  sb_region reach;
  uint32_t pairs, nooks;
  goal seeks;
  bool overlaps, has_seam_push;
  /// The deepest pair of parts, and the deepest exposed surface. Their depths are not snapped, and
  /// are minus infinity until there is one.
  sb_contact pair, surface;
  /// The longest push off a surface towards each point of the compass.
  sb_push pushes[COMPASS_POINTS];
} search;

/// Its point is in both parts, and on b's surface if it can be.
static sb_contact contact_of(const sb_part *a, const sb_part *b, const sb_separation *separation,
                             sb_vec normal, double depth) {
  sb_vec on_b = sb_add(b->position, separation->on_b);
  bool is_shared = separation->gap < 0 && sb_part_holds(a, on_b, a->slack);
  sb_vec point = is_shared ? on_b : sb_meeting_point(a, b, separation);
  return (sb_contact){normal, point, depth, b->tile, a->number, b->number};
}

/// Whether an overlapping pair's own push meets true surfaces of both shapes.
static bool is_true_push(const search *state, const sb_part *b, const sb_separation *push) {
  sb_spot of_b = {state->b, sb_add(b->position, push->on_b), state->tolerance};
  sb_spot of_a = {&state->a, sb_along(of_b.point, push->normal, push->gap), state->tolerance};
  return sb_is_true_normal(&of_b, push->normal) &&
         (!sb_is_compound(state->a.placed->shape) ||
          sb_is_true_normal(&of_a, sb_negate(push->normal)));
}

/// The point that is nearest to a direction, in no particular order.
static uint32_t compass_point(sb_vec way) {
  bool is_diagonal = __builtin_fabs(way.x * way.y) > 0.35;
  return is_diagonal ? 4U + 2U * (way.x > 0) + (way.y > 0)
                     : 2U * (way.x > way.y) + (way.x > -way.y);
}

/// Whether a push off some surface already parts a pair, which is then only beneath that surface.
static bool is_freed(const search *state, const sb_part *a, const sb_part *b) {
  for (uint32_t i = 0; i < COMPASS_POINTS; i++) {
    sb_push push = state->pushes[i];
    if (push.distance == 0) continue;
    sb_part moved = *a;
    moved.position = sb_along(a->position, push.direction, push.distance);
    // The first test is quick, and is the only one that tells a seam from the space beside it.
    sb_separation rest;
    if (sb_part_gap_along(&moved, b, push.direction) >= -state->tolerance ||
        (state->seeks == EXPOSED_FACES && !sb_separate_parts(&moved, b, state->tolerance, &rest)))
      return true;
  }
  return false;
}

/// The shortest push out through an exposed face that a reaches. Its depth is 0 if there is none.
/// An edge of b will do even against a cut of a, as a's own corner may be beyond it, in a wall.
static sb_pair_face shortest_exposed_face(const search *state, const sb_part *a, const sb_part *b) {
  sb_pair_face best = {0};
  sb_pair_face face;
  for (uint32_t i = 0; i < a->count + b->count; i++) {
    if (!sb_get_face(a, b, i, &face) || (best.depth > 0 && face.depth >= best.depth)) continue;
    double thickness = -sb_part_gap_along(face.is_of_b ? a : b, face.is_of_b ? a : b, face.normal);
    if (face.depth > state->tolerance && face.depth <= thickness &&
        sb_is_face_exposed(face.is_of_b ? NULL : &state->a, a, state->b, b, &face))
      best = face;
  }
  return best;
}

static search measure(const sb_placed *a, const sb_source *b, double distance, goal seeks);

typedef struct lone_part {
  sb_source source;
  const sb_part *part;
} lone_part;

static bool visit_lone(const sb_source *source, const sb_region *region, sb_part_visitor *visit,
                       void *context) {
  (void)region;
  return visit(context, ((const lone_part *)source)->part);
}

/// A corner of b that is in a nook of a concave shape comes out between two faces, and through
/// neither. This shortens a way to that one, if there is such a way.
static void leave_nook(search *state, const sb_part *b, const sb_separation *own,
                       sb_pair_face *way) {
  if (!sb_is_compound(state->a.placed->shape) || way->depth <= sb_max(state->surface.depth, 0) ||
      state->nooks++ >= MOST_NOOKS)
    return;
  lone_part lone = {{.visit = visit_lone, .slack = b->slack}, b};
  sb_push least = {own->normal, sb_max(-own->gap, 0)};
  sb_push push = sb_push_out(&(sb_push_def){state->a.placed, &lone.source, least,
                                            way->depth - state->tolerance, own->normal, false});
  if (push.distance == SB_INFINITY || push.distance <= state->tolerance) return;
  sb_placed moved = *state->a.placed;
  moved.position = sb_along(moved.position, push.direction, push.distance);
  sb_contact touch = measure(&moved, &lone.source, state->tolerance, NO_SURFACE).pair;
  if (sb_is_true_normal(&(sb_spot){state->b, touch.point, 2 * state->tolerance}, push.direction))
    *way = (sb_pair_face){push.direction, .depth = push.distance};
}

/// A pair's own push may lead across a seam. An exposed face then stands in for it; but that may be
/// the far side of a wall, so it is asked for only once all the true pushes are known.
static void offer_surface(search *state, const sb_part *a, const sb_part *b,
                          const sb_separation *own) {
  if (is_freed(state, a, b)) return;
  sb_pair_face way = {own->normal, .depth = -own->gap};
  if (way.depth <= state->tolerance || !is_true_push(state, b, own)) {
    state->has_seam_push = true;
    if (state->seeks != EXPOSED_FACES) return;
    way = shortest_exposed_face(state, a, b);
    leave_nook(state, b, own, &way);
  }
  sb_vec normal = way.normal;
  sb_push *kept = &state->pushes[compass_point(normal)];
  if (way.depth > kept->distance) *kept = (sb_push){normal, way.depth};
  if (way.depth > sb_max(state->surface.depth, 0))
    state->surface = contact_of(a, b, own, normal, way.depth);
}

static void offer_pair(search *state, const sb_part *a, const sb_part *b,
                       const sb_separation *now) {
  state->pair = contact_of(a, b, now, now->normal, -now->gap);
  state->reach.distance = sb_clamp(now->gap, 0, state->reach.distance);
  sb_spot spot = {state->b, sb_add(b->position, now->on_b), state->tolerance};
  if (__builtin_fabs(now->gap) > spot.tolerance || !sb_is_at_corner(b, spot.point, spot.tolerance))
    return;
  sb_surface surface = sb_find_surface(&spot, a, sb_negate(now->normal));
  if (surface.is_found) state->pair.normal = surface.normal;
}

static bool measure_pair(void *context, const sb_part *a, const sb_part *b) {
  search *state = context;
  double tolerance = state->tolerance;
  sb_separation now;
  if (sb_separate_parts(a, b, state->reach.distance + tolerance, &now)) {
    bool overlaps = now.gap < -tolerance ||
                    (now.gap <= tolerance && sb_lies_in_seam(&state->a, a, state->b, b, &now));
    state->overlaps = state->overlaps || overlaps;
    if (-now.gap > state->pair.depth) offer_pair(state, a, b, &now);
    if (overlaps && state->seeks != NO_SURFACE) offer_surface(state, a, b, &now);
  }
  return ++state->pairs < SB_MOST_PAIRS || !state->overlaps;
}

static search measure(const sb_placed *a, const sb_source *b, double distance, goal seeks) {
  search state = {{.placed = a},
                  b,
                  sb_placed_slack(a) + (b->placed ? sb_placed_slack(b->placed) : b->slack),
                  .reach.distance = distance,
                  .seeks = seeks,
                  .pair.depth = -SB_INFINITY,
                  .surface.depth = -SB_INFINITY};
  sb_visit_pairs(a, b, &state.reach, measure_pair, &state);
  if (state.has_seam_push) {
    state.seeks = EXPOSED_FACES;
    state.pairs = 0;
    sb_visit_pairs(a, b, &state.reach, measure_pair, &state);
  }
  return state;
}

static sb_contact resolve_overlap(const search *state) {
  bool has_surface = state->surface.depth > 0;
  sb_contact contact = has_surface ? state->surface : state->pair;
  sb_push least = {state->pair.normal, sb_max(state->pair.depth, 0)};
  double limit = has_surface ? contact.depth - state->tolerance : SB_INFINITY;
  if (limit < least.distance) return contact;
  sb_placed a = *state->a.placed;
  sb_push_def def = {&a, state->b, least, limit, least.direction, false};
  // Only a single shape can list its faces from the nearest outward, and they are its whole surface
  // only if its parts do not overlap.
  bool is_buried = state->seeks != NO_SURFACE && !has_surface && state->b->placed &&
                   !state->b->placed->shape->may_overlap && !a.shape->may_overlap;
  sb_push push = is_buried ? sb_push_to_surface(&def) : (sb_push){0};
  if (push.distance <= least.distance + state->tolerance || push.distance == SB_INFINITY)
    push = sb_push_out(&def);
  if (push.distance == SB_INFINITY) return contact;
  contact.normal = push.direction;
  contact.depth = push.distance;
  if (contact.tile == SB_NO_TILE) return contact;
  // The tile is the last one that the push leaves.
  a.position = sb_along(a.position, push.direction, push.distance - 4 * state->tolerance);
  sb_contact rest = measure(&a, state->b, 0, NO_SURFACE).pair;
  if (rest.depth > -SB_INFINITY) contact.tile = rest.tile;
  return contact;
}

bool sb_compound_contact(const sb_placed *a, const sb_source *b, double margin, bool clears,
                         sb_contact *contact) {
  search state = measure(a, b, sb_max(margin, 0), clears ? NO_SURFACE : TRUE_PUSHES);
  sb_contact found = state.overlaps ? resolve_overlap(&state) : state.pair;
  found.depth = sb_snap_depth(found.depth, state.tolerance);
  if (!sb_within_margin(found.depth, margin, state.tolerance)) return false;
  *contact = found;
  return true;
}
