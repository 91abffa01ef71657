#include "collide/3d/compound/seam.h"

#include "collide/3d/cast.h"

bool sb_is_exposed(const sb_source *source, sb_vec point, sb_vec normal, double tolerance) {
  sb_placed beyond = sb_placed_point(sb_along(point, normal, SB_PAST_MOUTH * tolerance));
  return !sb_meets_source(&beyond, source);
}

/// Whether a is wholly in front of a face of b, other than the one with this normal.
static bool is_before(const sb_part *a, const sb_part *b, sb_vec face, sb_vec normal) {
  return sb_dot(face, normal) <= 1 - SB_SEAM_ANGLE &&
         sb_depth_along(&a->placed, &b->placed, face) <= 2 * (a->slack + b->slack);
}

sb_vec sb_mend_normal(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                      sb_vec point, sb_vec normal) {
  double tolerance = a->slack + b->slack;
  for (int i = 0; i < SB_FACES && !sb_is_sphere(&b->placed); i++) {
    sb_vec face = sb_face_normal(&b->placed, i);
    if ((sb_max_norm(motion) > 0 && sb_dot(face, motion) >= 0) || !is_before(a, b, face, normal))
      continue;
    if (sb_is_exposed(source, point, normal, tolerance)) break;
    if (sb_is_exposed(source, point, face, tolerance)) return face;
  }
  return normal;
}

/// Whether a runs along faces of b that end at the hit, and another part covers the corner there:
/// behind the hit and under those faces for a `side` of -1, or ahead of it and over them for 1.
static bool is_graze_covered(const sb_source *source, const sb_part *a, sb_vec motion,
                             const sb_part *b, const sb_hit *hit, double side) {
  double tolerance = a->slack + b->slack;
  sb_vec outward = {0};
  for (int i = 0; i < SB_FACES && !sb_is_sphere(&b->placed); i++) {
    sb_vec face = sb_face_normal(&b->placed, i);
    if (__builtin_fabs(sb_dot(face, motion)) <= tolerance + 4 * sb_slack(motion, 0) &&
        is_before(a, b, face, hit->normal))
      outward = sb_add(outward, face);
  }
  sb_vec beside = sb_along(hit->point, outward, side * SB_PAST_MOUTH * tolerance);
  return sb_max_norm(outward) > 0 &&
         !sb_is_exposed(source, beside, sb_scale(hit->normal, -side), tolerance);
}

bool sb_slides_over_seam(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                         const sb_hit *hit) {
  return is_graze_covered(source, a, motion, b, hit, -1);
}

bool sb_enters_seam(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                    sb_hit *hit) {
  if (!sb_parts_meet(a, b)) return false;
  // From just outside, it hits the rim of the seam.
  sb_vec step = sb_scale(sb_unit(motion), 4 * SB_PAST_MOUTH * (a->slack + b->slack));
  sb_part before = *a;
  before.placed.position = sb_sub(a->placed.position, step);
  if (!sb_cast_part(&before, sb_scale(step, 2), b, hit) || hit->started_inside) return false;
  hit->t = 0;
  return is_graze_covered(source, a, motion, b, hit, 1);
}
