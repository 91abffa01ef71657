// A cutting-plane method: it tries the best move that the surfaces known so far allow, and adds the
// surface that spoils it. Every move is a straight line from the start, and is checked all the way.
// A shape that starts clear is cast along it. One that starts in overlap cannot be, so its centre
// is instead, and its contact at the end gives the next surface.
#include "collide/resolve.h"

#define MOST_ROUNDS 24
/// Two normals that oppose each other by more than this are of opposite sides of a solid.
#define FAR_SIDE 0.5
/// A ray to a point on a surface goes on to this multiple of the way, so that it surely hits.
#define PAST_POINT 1.001

typedef struct resolution {
  const sb_solids *solids;
  const sb_placed *placed;
  sb_planes *planes;
  double tolerance;
  bool starts_clear;
  /// An overlapped solid pushes from the side that the centre sees, though another way be shorter.
  bool withdraws;
  sb_vec centre;
  /// Where the centre is cast from, as a move. That is zero unless the centre starts buried.
  sb_vec centre_from;
} resolution;

/// The plane of a hit, given how far along its normal the shape goes before it touches.
static sb_plane plane_of(const resolution *job, const sb_hit *hit, const sb_solid *solid,
                         double depth) {
  double gap = SB_STAND_OFF * (job->tolerance + sb_placed_slack(&solid->placed));
  double thickness = sb_placed_thickness(job->placed, hit->normal);
  return (sb_plane){sb_contact_at_hit(hit, thickness <= gap ? depth + gap : depth), solid->id};
}

/// Where the centre meets a solid, or starts inside one.
typedef struct centre_hit {
  sb_hit hit;
  sb_solid solid;
} centre_hit;

static sb_placed centre_after(const resolution *job, sb_vec move) {
  return sb_placed_point(sb_add(sb_add(job->placed->position, job->centre), move));
}

/// Casts the centre between two moves.
static bool cast_centre(const resolution *job, uint32_t kinds, sb_vec from, sb_vec to,
                        centre_hit *met) {
  sb_placed point = centre_after(job, from);
  return sb_solids_cast(job->solids, kinds, &point, sb_sub(to, from), &met->hit, &met->solid);
}

/// The plane that keeps the whole shape on this side of a surface that its centre hit.
static sb_plane plane_before(const resolution *job, const centre_hit *met) {
  const sb_hit *hit = &met->hit;
  double depth = sb_dot(sb_sub(hit->point, job->placed->position), hit->normal) +
                 sb_placed_extent(job->placed, sb_negate(hit->normal));
  return plane_of(job, hit, &met->solid, depth);
}

/// Finds the surface that the centre hits from outside, between two moves.
static bool find_surface(const resolution *job, sb_vec from, sb_vec to, sb_plane *plane) {
  centre_hit met;
  if (!cast_centre(job, SB_TWO_WAY_SOLIDS, from, to, &met) || met.hit.started_inside) return false;
  *plane = plane_before(job, &met);
  return true;
}

/// A centre that starts inside one solid, `around`, meets another on its way out. That one is a
/// wall, as it is to a body under a closing door, unless the two are one piece of ground: the
/// centre only cuts its corner, or the toe of a ramp that the shape sticks out of.
static bool is_wall(const resolution *job, sb_vec move, const sb_placed *around,
                    const centre_hit *met) {
  const sb_placed *solid = &met->solid.placed;
  sb_placed end = centre_after(job, move);
  sb_hit exit;
  if (sb_point_distance(met->hit.point, around, 0) > 0 ||
      !sb_cast(&end, sb_sub(job->centre_from, move), solid, &exit) || exit.started_inside)
    return true;
  sb_placed out = sb_placed_point(exit.point);
  if (sb_penetrates(&out, around)) return true;
  double opposition = -sb_dot(exit.normal, met->hit.normal);
  double height = sb_placed_extent(job->placed, exit.normal) -
                  sb_dot(sb_sub(exit.point, job->placed->position), exit.normal);
  return opposition > (height > job->tolerance ? 1 - SB_SEAM_ANGLE : FAR_SIDE);
}

/// A set of solids, less one.
typedef struct other_solids {
  sb_solids solids;
  const sb_solids *all;
  uint32_t left_out;
  sb_solid_visitor *visit;
  void *context;
} other_solids;

static bool visit_other(void *context, const sb_solid *solid) {
  const other_solids *others = context;
  return solid->id == others->left_out || others->visit(others->context, solid);
}

static bool visit_others(const sb_solids *solids, const sb_bounds *bounds, sb_solid_visitor *visit,
                         void *context) {
  other_solids others = *(const other_solids *)solids;
  others.visit = visit;
  others.context = context;
  return others.all->visit(others.all, bounds, visit_other, &others);
}

/// Finds the first wall that the centre would cross in a move.
static bool find_wall(resolution *job, sb_vec move, centre_hit *met) {
  if (!cast_centre(job, SB_TWO_WAY_SOLIDS, job->centre_from, move, met)) return false;
  if (!met->hit.started_inside) return true;
  sb_placed around = met->solid.placed;
  if (cast_centre(job, SB_TWO_WAY_SOLIDS | SB_ONLY_AHEAD, job->centre_from, move, met)) {
    if (is_wall(job, move, &around, met)) return true;
    // Only that solid is let by: a wall may run through the very corner that the centre cuts.
    other_solids others = {{visit_others}, job->solids, .left_out = met->solid.id};
    resolution rest = *job;
    rest.solids = &others.solids;
    if (cast_centre(&rest, SB_TWO_WAY_SOLIDS | SB_ONLY_AHEAD, job->centre_from, move, met))
      return true;
  }
  job->centre_from = move;
  return false;
}

/// Finds the first surface that is in the way of a move, and returns the share that is made by
/// then. That is above 1 if there is none.
static double find_barrier(resolution *job, sb_vec move, sb_plane *barrier) {
  if (sb_max_norm(move) == 0) return SB_INFINITY;
  uint32_t kinds = job->starts_clear ? SB_ALL_SOLIDS : SB_ONE_WAY_SOLIDS;
  sb_hit hit;
  sb_solid solid;
  if (sb_solids_cast(job->solids, kinds, job->placed, move, &hit, &solid)) {
    *barrier = plane_of(job, &hit, &solid, sb_dot(move, hit.normal) * hit.t);
    if (job->starts_clear || sb_depth_after(barrier, move) > job->tolerance) return hit.t;
  }
  centre_hit met;
  if (job->starts_clear || !find_wall(job, move, &met)) return SB_INFINITY;
  *barrier = plane_before(job, &met);
  return met.hit.t;
}

/// Finds the deepest surface that a move ends in. The way out of a thin wall may be shorter on its
/// far side, but the centre says which side is the shape's own.
static bool find_overlap(const resolution *job, sb_vec move, sb_plane *overlap) {
  sb_placed moved = *job->placed;
  moved.position = sb_add(moved.position, move);
  if (!sb_solids_contact(job->solids, &moved, overlap)) return false;
  sb_vec normal = overlap->contact.normal;
  double centre_depth = overlap->contact.depth - sb_placed_extent(&moved, sb_negate(normal)) -
                        sb_dot(job->centre, normal);
  overlap->contact.depth += sb_dot(move, normal);
  if (job->withdraws) {
    sb_vec sight = sb_sub(overlap->contact.point, centre_after(job, move).position);
    find_surface(job, move, sb_along(move, sight, PAST_POINT), overlap);
  } else if (centre_depth > 0) {
    find_surface(job, move, sb_along(move, normal, centre_depth + job->tolerance), overlap);
  }
  return true;
}

/// Adds a plane, unless one that is already there says as much. Returns whether it did.
static bool add_plane(sb_planes *planes, const sb_plane *plane, double tolerance) {
  for (uint32_t i = 0; i < planes->count; i++) {
    const sb_contact *known = &planes->items[i].contact;
    if (sb_max_norm(sb_sub(known->normal, plane->contact.normal)) <= SB_ANGLE_TOLERANCE &&
        known->depth >= plane->contact.depth - tolerance)
      return false;
  }
  if (planes->count == SB_MAX_PLANES) return false;
  planes->items[planes->count++] = *plane;
  return true;
}

/// How far from the wish a move may end: enough for a sharp corner, but not for a long corridor.
static double limit_of(const resolution *job, sb_vec wish) {
  sb_bounds bounds = sb_placed_bounds(job->placed);
  double depth = 0;
  for (uint32_t i = 0; i < job->planes->count; i++)
    depth = sb_max(depth, job->planes->items[i].contact.depth);
  return sb_length(sb_sub(bounds.max, bounds.min)) + 2 * sb_length(wish) + 4 * depth;
}

/// Where a shape has no room, the deepest surface hides the others. This looks for one ahead, such
/// as the end of a corridor, which the shape must go no deeper into.
static bool find_end(const resolution *job, sb_vec move, sb_plane *end) {
  if (sb_max_norm(move) == 0) return false;
  sb_vec ahead = sb_unit(move);
  double front = sb_placed_extent(job->placed, ahead) - sb_dot(job->centre, ahead);
  if (!find_surface(job, move, sb_along(move, ahead, front), end)) return false;
  end->contact.depth = sb_min(end->contact.depth, 0);
  return true;
}

/// Returns whether the move that it finds leaves the shape clear.
static bool attempt(resolution job, sb_vec wish, double least_opening, sb_vec *safe) {
  sb_planes *planes = job.planes;
  sb_plane plane;
  job.starts_clear = !find_overlap(&job, (sb_vec){0}, &plane);
  if (!job.starts_clear) add_plane(planes, &plane, job.tolerance);
  *safe = (sb_vec){0};
  for (int round = 0; round < MOST_ROUNDS; round++) {
    sb_vec move = sb_solve_planes(planes, wish, least_opening, limit_of(&job, wish));
    double share = find_barrier(&job, move, &plane);
    if (job.starts_clear) {
      *safe = sb_scale(move, sb_min(share, 1));
      if (share > 1 || sb_depth_after(&plane, move) <= job.tolerance) break;
    } else if (share > 1) {
      *safe = move;
      if (!find_overlap(&job, move, &plane)) return true;
    }
    if (add_plane(planes, &plane, job.tolerance)) continue;
    if (job.starts_clear || !find_end(&job, *safe, &plane) ||
        !add_plane(planes, &plane, job.tolerance))
      break;
  }
  return job.starts_clear;
}

/// An end or a limb that is most of the way through a thin wall is pushed on through it, while the
/// rest of the shape is held back. This draws it out by the way that it went in, if there is room.
static bool withdraw(resolution job, uint32_t given, sb_vec wish, double least_opening,
                     sb_vec *move) {
  sb_planes *planes = job.planes;
  sb_planes afresh = *planes;
  afresh.count = given;
  job.planes = &afresh;
  job.withdraws = true;
  if (!attempt(job, wish, least_opening, move)) return false;
  *planes = afresh;
  return true;
}

sb_vec sb_resolve(const sb_solids *solids, const sb_placed *placed, sb_vec wish,
                  double least_opening, sb_planes *planes) {
  resolution job = {solids, placed, planes, sb_placed_slack(placed),
                    .centre = sb_placed_centre(placed)};
  uint32_t given = planes->count;
  sb_vec move, back;
  if (attempt(job, wish, least_opening, &move)) return move;
  if (withdraw(job, given, wish, least_opening, &back)) return back;
  return sb_goes_deeper(solids, placed, move) ? (sb_vec){0} : move;
}
