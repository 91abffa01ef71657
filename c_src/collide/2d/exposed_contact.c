// The deepest exposed surface of a compound.
//
// Each exposed edge that a shape reaches is separated from it as a line by itself. The push is
// *sound* if its normal is one that the compound really has there. No way out is shorter than a
// sound push, so the deepest of them is the usual answer. An edge with no sound push offers its own
// normal, which may go much too far, and so counts only if shorter pushes leave that edge
// overlapped.
#include "collide/2d/compound.h"

// The most pushes tried on one shape. Each frees it from one surface, such as a floor or a wall.
#define MOST_PUSHES 6
// Two large outlines can have billions of pairs of parts. After this many, any overlap will do.
#define MOST_PAIRS 0x10000U

typedef struct edge_search {
  const sb_placed *a, *b;
  double tolerance;
  /// The widest gap that counts.
  double limit;
  sb_contact best;
  /// An edge that is touched with no sound push, as where a line passes through a corner.
  sb_contact touch;
  /// The largest depth of an overlapped edge along its own normal.
  double worst_case;
  /// Whether the middle of a part of a is in b, and where.
  bool is_buried;
  sb_vec middle;
  sb_vec pushes[MOST_PUSHES];
  uint32_t push_count, pair_count;
} edge_search;

static bool is_sound(const edge_search *search, const sb_part *edge, const sb_separation *push) {
  if (push->gap > search->tolerance) return true;
  double facing = sb_dot(push->normal, sb_part_normal(edge, 0));
  if (facing < -SB_ANGLE_TOLERANCE) return false;
  if (push->is_edge_of_b) return true;
  sb_vec on_b = sb_add(edge->position, push->on_b);
  sb_vec on_a = sb_along(on_b, push->normal, push->gap);
  return sb_is_outermost(search->b, on_b, push->normal, search->tolerance) &&
         (!sb_is_compound(search->a->shape) ||
          sb_is_outermost(search->a, on_a, sb_negate(push->normal), search->tolerance));
}

// A point well inside a core, unless that is a point or a line.
static sb_vec middle_of(const sb_part *part) {
  sb_vec sum = sb_xy(0, 0);
  for (uint32_t i = 0; i < 4; i++) sum = sb_add(sum, sb_part_vertex(part, i * part->count / 4));
  return sb_along(part->position, sum, 0.25);
}

// The point at a share of the stretch of a line that is within a part's edges, if there is one.
static sb_vec point_within(const sb_part *line, const sb_part *part, double share,
                           double tolerance) {
  sb_vec ends[] = {sb_part_vertex(line, 0), sb_part_vertex(line, 1)};
  sb_vec offset = sb_sub(line->position, part->position);
  double low = 0;
  double high = 1;
  for (uint32_t edge = 0; edge < part->count; edge++) {
    sb_vec normal = sb_part_normal(part, edge);
    double base = sb_dot(sb_sub(offset, sb_part_vertex(part, edge)), normal) - tolerance;
    double from = base + sb_dot(ends[0], normal);
    double to = base + sb_dot(ends[1], normal);
    if (from > 0 && to < 0) low = sb_max(low, from / (from - to));
    if (from < 0 && to > 0) high = sb_min(high, from / (from - to));
  }
  return sb_add(line->position, sb_between(ends[0], ends[1], low + (high - low) * share));
}

// A bare line can come in through a corner, and so be partly inside while it crosses no edge.
static void look_along_line(edge_search *search, const sb_part *a, const sb_part *b) {
  // Some of a stretch may skim the surface while the rest is deep inside.
  static const double SHARES[] = {0.5, 0.125, 0.875};
  for (size_t i = 0; i < sizeof SHARES / sizeof *SHARES && !search->is_buried; i++) {
    search->middle = point_within(a, b, SHARES[i], search->tolerance);
    if (!sb_part_holds(b, search->middle)) return;
    sb_surface near = sb_nearest_surface(search->b, search->middle, 4 * search->tolerance);
    search->is_buried = near.distance == SB_INFINITY;
    if (!search->is_buried)
      search->touch = (sb_contact){near.direction, search->middle, 0, near.tile};
  }
}

static void look_for_burial(edge_search *search, const sb_part *a, const sb_part *b) {
  if (search->is_buried || sb_is_skin(b)) return;
  if (a->count == 2 && a->radius == 0) {
    look_along_line(search, a, b);
    return;
  }
  // The middle of a sliver may lie on the surface while the rest of the shape is deep inside.
  search->middle = middle_of(a);
  search->is_buried =
      sb_part_holds(b, search->middle) &&
      sb_nearest_surface(search->b, search->middle, search->tolerance).distance == SB_INFINITY;
  if (!sb_is_compound(search->a->shape)) return;
  for (uint32_t edges = sb_exposed_edges(a); edges; edges &= edges - 1) {
    sb_vec storage[4];
    sb_part edge = sb_edge_part(a, sb_first_lane(edges), storage);
    if (sb_part_is_thin(a, sb_part_normal(&edge, 0), search->tolerance))
      look_along_line(search, &edge, b);
  }
}

static bool find_deepest_sound(void *context, const sb_part *a, const sb_part *b) {
  edge_search *search = context;
  look_for_burial(search, a, b);
  for (uint32_t edges = sb_exposed_edges(b); edges; edges &= edges - 1) {
    sb_vec storage[4];
    sb_part edge = sb_edge_part(b, sb_first_lane(edges), storage);
    sb_separation push;
    if (!sb_separate_parts(a, &edge, search->limit, &push)) continue;
    sb_vec normal = sb_part_normal(&edge, 0);
    double depth = -sb_part_gap_along(a, &edge, normal);
    if (push.gap < -search->tolerance) search->worst_case = sb_max(search->worst_case, depth);
    if (-push.gap <= search->best.depth) continue;
    // On a tie the edge's own normal wins, so that a seam never tilts a flat floor.
    bool ties = __builtin_fabs(depth + push.gap) <= search->tolerance;
    bool is_usable = ties || is_sound(search, &edge, &push);
    if (!is_usable && push.gap < -search->tolerance) continue;
    *(is_usable ? &search->best : &search->touch) =
        (sb_contact){ties || !is_usable ? normal : push.normal, sb_meeting_point(a, &edge, &push),
                     -push.gap, b->tile};
  }
  return ++search->pair_count < MOST_PAIRS || !(search->worst_case > 0 || search->is_buried);
}

static bool is_freed(const edge_search *search, const sb_part *a, const sb_part *edge) {
  sb_part moved = *a;
  for (uint32_t i = 0; i < search->push_count; i++) {
    moved.position = sb_add(a->position, search->pushes[i]);
    sb_separation rest;
    if (!sb_separate_parts(&moved, edge, -2 * search->tolerance, &rest)) return true;
  }
  return false;
}

static bool find_shallowest_left(void *context, const sb_part *a, const sb_part *b) {
  edge_search *search = context;
  for (uint32_t edges = sb_exposed_edges(b); edges; edges &= edges - 1) {
    sb_vec storage[4];
    sb_part edge = sb_edge_part(b, sb_first_lane(edges), storage);
    sb_separation push;
    if (!sb_separate_parts(a, &edge, -search->tolerance, &push)) continue;
    if (-push.gap >= search->best.depth || is_freed(search, a, &edge)) continue;
    sb_vec normal = is_sound(search, &edge, &push) ? push.normal : sb_part_normal(&edge, 0);
    double depth = -sb_part_gap_along(a, &edge, normal);
    if (depth >= search->best.depth) continue;
    search->best = (sb_contact){normal, sb_meeting_point(a, &edge, &push), depth, b->tile};
  }
  return ++search->pair_count < 4 * MOST_PAIRS ||
         (search->push_count == 0 && search->best.depth == SB_INFINITY);
}

// Adds pushes, shortest first, until each overlapped edge is freed by one, and returns the deepest.
static sb_contact free_every_edge(edge_search *search) {
  sb_contact deepest = search->best;
  for (uint32_t round = 0; round < MOST_PUSHES; round++) {
    if (search->best.depth > search->tolerance) {
      search->pushes[search->push_count++] = sb_scale(search->best.normal, search->best.depth);
    }
    search->best.depth = SB_INFINITY;
    sb_visit_near_pairs(search->a, search->b, 0, find_shallowest_left, search);
    if (search->best.depth == SB_INFINITY) break;
    if (search->best.depth > deepest.depth) deepest = search->best;
  }
  return deepest;
}

typedef struct depth_search {
  sb_part middle;
  sb_vec normal;
  double behind;
} depth_search;

static bool measure_behind(void *context, const sb_part *part) {
  depth_search *search = context;
  search->behind =
      sb_max(search->behind, -sb_part_gap_along(part, &search->middle, search->normal));
  return true;
}

// A shape that overlaps no edge, but whose middle is in b, leaves by the surface nearest to that.
static void leave_from_inside(const edge_search *search, sb_contact *contact) {
  sb_surface surface = sb_nearest_surface(search->b, search->middle, SB_INFINITY);
  if (surface.distance <= search->tolerance) return;
  depth_search depth = {sb_point_part(search->middle), surface.direction, 0};
  sb_region all = {.bounds = {search->middle, search->middle}, .distance = SB_INFINITY};
  sb_visit_parts(search->a, &all, measure_behind, &depth);
  *contact = (sb_contact){surface.direction, search->middle, surface.distance + depth.behind,
                          surface.tile};
}

// The depth is not snapped, and is minus infinity if nothing is within the distance.
static sb_contact deepest_surface(const sb_placed *a, const sb_placed *b, double distance,
                                  double tolerance) {
  edge_search search = {.a = a,
                        .b = b,
                        .tolerance = tolerance,
                        .limit = distance + tolerance,
                        .best.depth = -SB_INFINITY,
                        .touch.depth = -SB_INFINITY};
  sb_visit_near_pairs(a, b, distance, find_deepest_sound, &search);
  if (search.worst_case > sb_max(search.best.depth, 0) + tolerance) return free_every_edge(&search);
  if (search.best.depth < -tolerance && search.touch.depth >= -tolerance)
    search.best = search.touch;
  if (search.is_buried && search.best.depth <= tolerance) leave_from_inside(&search, &search.best);
  return search.best;
}

bool sb_exposed_contact(const sb_placed *a, const sb_placed *b, double margin,
                        sb_contact *contact) {
  double tolerance = sb_placed_slack(a) + sb_placed_slack(b);
  sb_contact found = deepest_surface(a, b, sb_max(margin, 0), tolerance);
  if (__builtin_fabs(found.depth) <= tolerance && a->shape->form == SB_FORM_CONCAVE &&
      b->shape->form == SB_FORM_CONCAVE) {
    // A spike of b can be inside a and only touch its parts, which shows the other way round.
    sb_contact reverse = deepest_surface(b, a, 0, tolerance);
    reverse.normal = sb_negate(reverse.normal);
    if (reverse.depth > tolerance) found = reverse;
  }
  // Parts of a compound that are wholly beneath the surface reach it only as the push goes on.
  sb_placed moved = *a;
  for (int i = 0; i < MOST_PUSHES && sb_is_compound(a->shape) && found.depth > tolerance; i++) {
    moved.position = sb_along(a->position, found.normal, found.depth);
    sb_contact more = deepest_surface(&moved, b, 0, tolerance);
    if (more.depth <= tolerance || sb_dot(more.normal, found.normal) < 1 - SB_ANGLE_TOLERANCE)
      break;
    found.depth += more.depth;
  }
  found.depth = sb_snap_depth(found.depth, tolerance);
  if (!sb_within_margin(found.depth, margin, tolerance)) return false;
  *contact = found;
  return true;
}
