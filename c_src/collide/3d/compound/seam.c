#include "collide/3d/compound/seam.h"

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

bool sb_slides_over_seam(const sb_source *source, const sb_part *a, sb_vec motion, const sb_part *b,
                         const sb_hit *hit) {
  double tolerance = a->slack + b->slack;
  for (int i = 0; i < SB_FACES && !sb_is_sphere(&b->placed); i++) {
    sb_vec face = sb_face_normal(&b->placed, i);
    if (__builtin_fabs(sb_dot(face, motion)) > tolerance + 4 * sb_slack(motion, 0) ||
        !is_before(a, b, face, hit->normal))
      continue;
    // The surface that it comes from is buried in the source just under that face.
    sb_vec under = sb_along(hit->point, face, -SB_PAST_MOUTH * tolerance);
    if (!sb_is_exposed(source, under, hit->normal, tolerance)) return true;
  }
  return false;
}
