#include "world/check.h"

static double squared_length(sb_rotation r) {
#if SB_DIM == 2
  return r.cos * r.cos + r.sin * r.sin;
#else
  return r.x * r.x + r.y * r.y + r.z * r.z + r.w * r.w;
#endif
}

#if SB_DIM == 2

bool sb_check_orientation(sb_refusal *refusal, sb_orientation *orientation) {
  *orientation += 0.0;
  return sb_require(refusal, __builtin_isfinite(*orientation), "orientation", "a finite number");
}

#else

/// Adding 0 turns -0 into 0.
static sb_rotation divide(sb_rotation q, double by) {
  return (sb_rotation){q.x / by + 0.0, q.y / by + 0.0, q.z / by + 0.0, q.w / by + 0.0};
}

bool sb_check_orientation(sb_refusal *refusal, sb_orientation *orientation) {
  sb_rotation q = *orientation;
  double squared = squared_length(q);
  if (!(squared > SB_LEAST_SLACK && squared < 1 / SB_LEAST_SLACK)) {
    // The squares have lost their digits, so it is first brought to a size at which they do not.
    double largest = sb_max(sb_max_norm((sb_vec){{q.x, q.y, q.z}}), __builtin_fabs(q.w));
    q = largest == 0 && squared == 0 ? (sb_rotation){.w = 1} : divide(q, largest);
    squared = squared_length(q);
  }
  bool is_unit = __builtin_fabs(squared - 1) <= SB_NORMALISED_TOLERANCE;
  *orientation = divide(q, is_unit ? 1 : __builtin_sqrt(squared));
  return sb_require(refusal, !__builtin_isnan(squared), "orientation", "four finite numbers");
}

#endif

SB_INLINE bool check_placing(sb_refusal *refusal, const sb_shape *shape, sb_vec position,
                             double scale) {
  return sb_require(refusal, shape, "shape", "a shape") &&
         sb_check_vector(refusal, "position", position) &&
         sb_require(refusal, scale > 0 && scale <= SB_MAX_COORDINATE, "scale",
                    "a number above 0, at most 1e+30");
}

SB_INLINE bool check_pose(sb_refusal *refusal, sb_body_def *def) {
  if (def->scale == 0) def->scale = 1;
  def->position = sb_canonical(def->position);
  return check_placing(refusal, def->shape, def->position, def->scale) &&
         sb_check_orientation(refusal, &def->orientation);
}

bool sb_check_def(sb_refusal *refusal, sb_body_def *def) {
  bool stays = (def->flags & (SB_STATIC | SB_FAST)) == SB_STATIC;
  if (def->mass == 0) def->mass = 1;
  def->facing = def->flags & SB_ONE_WAY ? sb_canonical(def->facing) : (sb_vec){0};
  return check_pose(refusal, def) &&
         sb_require(refusal, def->mass > 0, "mass", "a number above 0, which may be infinite") &&
         sb_check_vector(refusal, "facing", def->facing) &&
         sb_require(refusal, def->layer < SB_MAX_LAYERS, "layer", "below SB_MAX_LAYERS") &&
         sb_require(refusal, def->flags <= SB_BODY_FLAGS, "flags", "made of sb_body_flag") &&
         sb_require(refusal, stays || def->shape->form != SB_FORM_TILEMAP, "flags",
                    "static and not fast, for a tilemap");
}

bool sb_check_placed(sb_refusal *refusal, const sb_placed *placed) {
  return check_placing(refusal, placed->shape, placed->position, placed->scale) &&
         sb_require(refusal, placed->shape->form != SB_FORM_TILEMAP, "shape", "not a tilemap") &&
         sb_require(refusal,
                    __builtin_fabs(squared_length(placed->rotation) - 1) < SB_UNIT_TOLERANCE,
                    "rotation", "of unit length");
}

sb_status sb_place(const sb_body_def *def, sb_placed *placed, sb_refusal *refusal) {
  sb_body_def valid = *def;
  if (!check_pose(refusal ? refusal : &(sb_refusal){0}, &valid)) return SB_INVALID_ARGUMENT;
  *placed = (sb_placed){valid.shape, valid.position, sb_orientation_rotation(valid.orientation),
                        valid.scale};
  return SB_OK;
}

sb_status sb_check_motion(const sb_vec *motion, sb_refusal *refusal) {
  bool is_valid = sb_check_vector(refusal ? refusal : &(sb_refusal){0}, "motion", *motion);
  return is_valid ? SB_OK : SB_INVALID_ARGUMENT;
}
