// Think of the shape as a point, and of each pair of parts as the convex *obstacle* of the offsets
// at which they overlap: their Minkowski difference. Leaving one obstacle at a time would shuttle
// the shape between the tiles of a floor, so this looks for the nearest point outside all of them.
//
// A few straight lines give a first way out. The nearest is on a face or an arc of some obstacle,
// so each that is nearer than that is then followed to its first free point. Nothing is allocated.
#include "collide/2d/compound/push_out.h"

#include "collide/2d/compound/arc.h"
#include "collide/2d/compound/face.h"
#include "collide/2d/compound/seam.h"
#include "collide/2d/compound/thin.h"

#define STRAIGHT_WAYS 5
/// After this many pairs of parts, a straight line goes past the source's bounds in one step.
#define MOST_STRAIGHT_PAIRS 0x100000U
/// After this many more pairs and faces, the best way so far will do. A concave shape gets fewer,
/// as for it the shortest way is too dear to promise.
#define MOST_FACE_PAIRS 0x8000U
/// A step leaves at most this many obstacles. Any more would hardly make it longer.
#define MOST_STEP_OVERLAPS 64U
/// A step along an arc is at least this share of its radius, which matters only in an obstacle that
/// is hardly round. The point where it comes out of that one is found from the other side.
#define LEAST_ARC_STEP 0x1p-6

typedef struct search {
  const sb_push_def *def;
  uint32_t pairs_left;
  sb_push best;
  /// The region in which faces are sought. It shrinks as the best way does.
  sb_region reach;
  /// An obstacle in reach is round.
  bool has_arcs;
  /// Every point of a face is taken to be free.
  bool trusts_faces;
  /// The best way leads to a face at a slant, and not along its normal.
  bool is_slanted;
} search;

/// One step along a line: out of all the obstacles that a point is in.
typedef struct step {
  search *owner;
  sb_placed placed;
  sb_vec direction;
  /// The longest way out of an obstacle, and the shortest out of a seam.
  double length, seam_length;
  /// A step that is longer than this need not be measured further.
  double enough;
  uint32_t overlaps;
} step;

static sb_part moving_part(const sb_push_def *def, const sb_part *a, const sb_part *b) {
  sb_part own = *a;
  if (def->is_for_mover) own.radius = sb_mover_radius(a, a->slack + b->slack);
  return own;
}

static bool spend_pair(search *state) {
  if (state->pairs_left == 0) return false;
  state->pairs_left--;
  return true;
}

static bool is_overlap(const sb_push_def *def, double gap, double tolerance) {
  return gap < -tolerance * (def->is_for_mover ? SB_MOVER_SHARE : SB_FREED_SHARE);
}

/// For two parts that only touch, with the shape at `placed`.
static bool is_in_seam(const sb_push_def *def, const sb_placed *placed, const sb_part *a,
                       const sb_part *b, const sb_separation *touch) {
  return !def->is_for_mover &&
         sb_lies_in_seam(&(sb_source){.placed = placed}, a, def->source, b, touch);
}

static bool leave_pair(void *context, const sb_part *part, const sb_part *b) {
  step *next = context;
  const sb_push_def *def = next->owner->def;
  if (!spend_pair(next->owner)) return false;
  sb_part a = moving_part(def, part, b);
  double tolerance = a.slack + b->slack;
  sb_separation now;
  if (!sb_separate_parts(&a, b, tolerance, &now)) return true;
  bool overlaps = is_overlap(def, now.gap, tolerance);
  if (!overlaps && !is_in_seam(def, &next->placed, &a, b, &now)) return true;
  // Any shorter step might be lost in rounding.
  double length = sb_max(sb_exit_distance(&a, next->direction, b, &now), tolerance / 4);
  if (overlaps) next->length = sb_max(next->length, length);
  // A seam ends where the first of its two parts does, unless the line leads across it.
  bool is_better = next->seam_length <= tolerance
                       ? length > next->seam_length
                       : length > tolerance && length < next->seam_length;
  if (!overlaps && is_better) next->seam_length = length;
  return next->length <= next->enough && ++next->overlaps < MOST_STEP_OVERLAPS;
}

/// How far to go on from an offset. 0 if it is free, and infinite if the work allowed has run out.
static double step_from(search *state, sb_vec offset, sb_vec direction, double enough) {
  if (state->trusts_faces) return 0;
  step next = {state, *state->def->placed, direction, 0, 0, enough, 0};
  next.placed.position = sb_add(next.placed.position, offset);
  state->pairs_left -= sb_min_u32(state->pairs_left, next.placed.shape->part_count);
  bool is_whole = sb_visit_pairs(&next.placed, state->def->source, &(sb_region){.is_coarse = true},
                                 leave_pair, &next);
  // A thin shape inside one part seems to be in a seam of any face that it touches, but that face
  // may be free as soon as the part ends.
  double length = next.length > 0 ? next.length : next.seam_length;
  // A step must also be long enough to change the offset, however large that has become.
  if (length > 0) return sb_max(length, sb_slack(offset, 0));
  return is_whole ? 0 : SB_INFINITY;
}

/// How far along a line the first free point is; infinite if that is beyond `limit`.
static double first_free(search *state, sb_vec from, sb_vec direction, double limit) {
  for (double distance = 0; distance <= limit && distance < SB_INFINITY;) {
    double length =
        step_from(state, sb_along(from, direction, distance), direction, limit - distance);
    if (length == 0) return distance;
    distance += length;
  }
  return SB_INFINITY;
}

static double distance_past_bounds(const sb_push_def *def, sb_vec direction) {
  if (!def->source->placed) return SB_INFINITY;
  sb_bounds own = sb_placed_bounds(def->placed);
  sb_bounds other = sb_placed_bounds(def->source->placed);
  sb_vec low = sb_sub(other.min, own.max);
  sb_vec high = sb_sub(other.max, own.min);
  return sb_max(low.x * direction.x, high.x * direction.x) +
         sb_max(low.y * direction.y, high.y * direction.y);
}

/// The way that is shortest so far takes the next step, so that no long one is followed far.
static sb_push go_straight(search *state, double tolerance) {
  const sb_push_def *def = state->def;
  sb_push ways[STRAIGHT_WAYS] = {def->least, {def->preferred, def->least.distance}};
  for (int i = 2; i < STRAIGHT_WAYS; i++)
    ways[i] = (sb_push){sb_left(ways[i - 1].direction), def->least.distance};
  bool is_free[STRAIGHT_WAYS] = {false};
  for (;;) {
    int at = 0;
    for (int i = 1; i < STRAIGHT_WAYS; i++)
      if (ways[i].distance < ways[at].distance - tolerance) at = i;
    sb_push *way = &ways[at];
    if (is_free[at] || way->distance > def->limit) return *way;
    sb_vec offset = sb_scale(way->direction, way->distance);
    double length = step_from(state, offset, way->direction, def->limit - way->distance);
    is_free[at] = length == 0 || length == SB_INFINITY;
    way->distance =
        length < SB_INFINITY ? way->distance + length : distance_past_bounds(def, way->direction);
  }
}

static void keep_best(search *state, sb_push push) {
  state->best = push;
  state->reach.distance = push.distance - sb_placed_slack(state->def->placed);
}

/// Follows the line that is `height` along a normal, between two places along it, to the free point
/// that is nearest to its foot.
static void follow_line(search *state, sb_vec normal, double height, double low, double high) {
  sb_vec foot = sb_scale(normal, height);
  for (int side = 0; side < 2 && height > 0 && height < state->reach.distance; side++) {
    sb_vec along = sb_scale(sb_left(normal), side ? -1 : 1);
    double start = sb_max(side ? -high : low, 0);
    double room =
        __builtin_sqrt((state->reach.distance - height) * (state->reach.distance + height));
    sb_vec from = sb_along(foot, along, start);
    double distance = first_free(state, from, along, sb_min(side ? -low : high, room) - start);
    if (distance == SB_INFINITY) continue;
    sb_vec offset = sb_along(from, along, distance);
    state->is_slanted = start + distance > 0;
    keep_best(state, state->is_slanted ? (sb_push){sb_unit(offset), sb_length(offset)}
                                       : (sb_push){normal, height});
  }
}

/// The stretch of a face's line that the face itself lies within: an edge, widened by the other
/// part.
static void find_stretch(const sb_part *a, const sb_part *b, sb_pair_face face, double ends[2]) {
  const sb_part *owner = face.is_of_b ? b : a;
  const sb_part *other = face.is_of_b ? a : b;
  sb_vec along = sb_left(face.normal);
  double offset = sb_dot(sb_sub(b->position, a->position), along);
  sb_vec forward = face.is_of_b ? along : sb_negate(along);
  ends[0] =
      offset + sb_dot(sb_part_vertex(owner, face.edge), forward) - sb_part_extent(other, forward);
  ends[1] = offset + sb_dot(sb_part_vertex(owner, sb_next(face.edge, owner->count)), forward) +
            sb_part_extent(other, sb_negate(forward));
}

/// Where parts overlap, a face that is buried in one place may still be free in another.
static bool may_be_free(const search *state, const sb_part *a, const sb_part *b,
                        const sb_pair_face *face) {
  return ((a->may_overlap || b->may_overlap) && !state->trusts_faces) ||
         sb_is_face_exposed(&(sb_source){.placed = state->def->placed}, a, state->def->source, b,
                            face);
}

static bool follow_faces(void *context, const sb_part *part, const sb_part *b) {
  search *state = context;
  sb_part a = moving_part(state->def, part, b);
  state->has_arcs = state->has_arcs || part->radius + b->radius > 0;
  sb_pair_face face;
  for (uint32_t i = 0; i < a.count + b->count && state->pairs_left > 0; i++) {
    if (!sb_get_face(&a, b, i, &face) || face.depth <= 0 || face.depth >= state->reach.distance)
      continue;
    double ends[2];
    find_stretch(&a, b, face, ends);
    if (sb_length(sb_xy(face.depth, sb_clamp(0, ends[0], ends[1]))) < state->reach.distance &&
        spend_pair(state) && may_be_free(state, part, b, &face))
      follow_line(state, face.normal, face.depth, ends[0], ends[1]);
  }
  return spend_pair(state);
}

/// One step along an arc: out of a disc in each of the obstacles that a point is in.
typedef struct arc_step {
  search *owner;
  sb_placed placed;
  const sb_arc *arc;
  double way;
  sb_vec offset, normal, next_normal;
  bool is_blocked;
  /// As on a line, a seam blocks only where no overlap does.
  bool has_seam, leaves_seams;
} arc_step;

/// The disc is within the obstacle, so no free point is passed. At a round corner it is exact.
static bool leave_disc(void *context, const sb_part *part, const sb_part *b) {
  arc_step *next = context;
  if (!spend_pair(next->owner)) return false;
  const sb_push_def *def = next->owner->def;
  sb_part a = moving_part(def, part, b);
  double tolerance = a.slack + b->slack;
  sb_separation now;
  if (!sb_separate_parts(&a, b, tolerance, &now)) return true;
  if (!is_overlap(def, now.gap, tolerance)) {
    if (!is_in_seam(def, &next->placed, &a, b, &now)) return true;
    next->has_seam = true;
    if (!next->leaves_seams) return true;
  }
  double least = next->arc->radius * LEAST_ARC_STEP;
  double radius = sb_max(a.radius + b->radius, -now.gap);
  sb_vec centre = sb_along(next->offset, now.normal, radius < least ? 0 : -now.gap - radius);
  sb_vec exit = sb_leave_disc(next->arc, next->way, centre, sb_max(radius, least));
  if (next->way * sb_cross(next->next_normal, exit) > 0) next->next_normal = exit;
  next->is_blocked = true;
  // No arc is followed for more than half a turn.
  return next->way * sb_cross(next->normal, exit) > 0;
}

/// Returns false if the arc is not worth following further.
static bool leave_discs(arc_step *next) {
  return sb_visit_pairs(&next->placed, next->owner->def->source, &(sb_region){.is_coarse = true},
                        leave_disc, next);
}

/// Follows an arc one way round, from its nearest point to its first free one.
static void follow_arc(search *state, const sb_arc *arc, double way) {
  sb_vec nearest = sb_max_norm(arc->centre) > 0 ? sb_unit(sb_negate(arc->centre)) : sb_xy(1, 0);
  sb_vec normal = nearest;
  if (!sb_enter_arc(arc, way, &normal)) return;
  for (bool is_first = true;; is_first = false) {
    sb_vec offset = sb_along(arc->centre, normal, arc->radius);
    double distance = sb_length(offset);
    if (distance >= state->reach.distance ||
        (is_first &&
         !sb_is_arc_exposed(&(sb_source){.placed = state->def->placed}, state->def->source, arc)))
      return;
    arc_step next = {state, *state->def->placed, arc, way, offset, normal, .next_normal = normal};
    next.placed.position = sb_add(next.placed.position, offset);
    if (!leave_discs(&next)) return;
    next.leaves_seams = next.has_seam && !next.is_blocked;
    if (next.leaves_seams && !leave_discs(&next)) return;
    if (!next.is_blocked) {
      if (distance > 0) keep_best(state, (sb_push){sb_unit(offset), distance});
      return;
    }
    normal = next.next_normal;
    if (way * sb_cross(nearest, normal) < 0 || !sb_arc_has_normal(arc, normal)) return;
  }
}

static bool follow_arcs(void *context, const sb_part *part, const sb_part *b) {
  search *state = context;
  sb_part a = moving_part(state->def, part, b);
  uint32_t count = part->radius + b->radius > 0 ? a.count * b->count : 0;
  for (uint32_t i = 0; i < 2 * count && state->pairs_left > 0; i++) {
    sb_arc arc = sb_arc_of(&a, i / 2 % a.count, b, i / 2 / a.count);
    follow_arc(state, &arc, i % 2 ? -1 : 1);
  }
  return spend_pair(state);
}

/// A line may run on beyond its obstacle, and so leave a gap if the search was cut short. This
/// closes it, by going straight in the same direction.
static void close_gap(search *state) {
  double least = state->def->least.distance;
  sb_vec direction = state->best.direction;
  state->pairs_left = MOST_FACE_PAIRS;
  double more =
      first_free(state, sb_scale(direction, least), direction, state->reach.distance - least);
  if (more < SB_INFINITY) state->best.distance = least + more;
}

/// Follows the faces or the arcs of the obstacles that are in reach.
static void follow_all(search *state, sb_pair_visitor *follow) {
  uint32_t parts = sb_max_u32(state->def->placed->shape->part_count, 1);
  state->pairs_left = MOST_FACE_PAIRS / parts / parts;
  sb_visit_pairs(state->def->placed, state->def->source, &state->reach, follow, state);
}

sb_push sb_push_out(const sb_push_def *def) {
  search state = {.def = def, .pairs_left = def->source->placed ? MOST_STRAIGHT_PAIRS : UINT32_MAX};
  double tolerance = sb_placed_slack(def->placed);
  state.best = go_straight(&state, tolerance);
  double straight = state.best.distance;
  double limit = sb_min(straight, def->limit) - tolerance;
  if (state.pairs_left > 0 && straight < SB_INFINITY && limit > def->least.distance) {
    state.reach = (sb_region){.distance = limit, .is_coarse = true};
    follow_all(&state, follow_faces);
    if (state.has_arcs) follow_all(&state, follow_arcs);
    if (state.best.distance < straight) close_gap(&state);
  }
  if (state.best.distance > def->limit) state.best.distance = SB_INFINITY;
  return state.best;
}

sb_push sb_push_to_surface(const sb_push_def *def) {
  search state = {.def = def,
                  .best.distance = SB_INFINITY,
                  .reach = {.distance = def->limit, .is_coarse = true},
                  .trusts_faces = true};
  follow_all(&state, follow_faces);
  if (!state.is_slanted) return state.best;
  // A slanted way is the normal of no surface, so it is of use only if it frees the shape.
  sb_push way = state.best;
  state.trusts_faces = false;
  state.pairs_left = MOST_FACE_PAIRS;
  if (step_from(&state, sb_scale(way.direction, way.distance), way.direction, 0) > 0)
    way.distance = SB_INFINITY;
  return way;
}
