#include "world/check.h"

bool sb_check_orientation(sb_refusal *refusal, sb_orientation *orientation) {
  return sb_require(refusal, sb_normalise_orientation(orientation), "orientation",
                    SB_DIM == 2 ? "a finite number" : "four finite numbers");
}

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
         sb_require(refusal, def->shape->to_mirror >= 0, "shape", "not one from sb_flipped") &&
         sb_check_orientation(refusal, &def->orientation);
}

bool sb_check_def(sb_refusal *refusal, sb_body_def *def) {
  bool stays = (def->flags & (SB_STATIC | SB_FAST | SB_FLIPS)) == SB_STATIC;
  if (def->mass == 0) def->mass = 1;
  def->facing = def->flags & SB_ONE_WAY ? sb_canonical(def->facing) : (sb_vec){0};
  return check_pose(refusal, def) &&
         sb_require(refusal, def->mass > 0, "mass", "a number above 0, which may be infinite") &&
         sb_check_vector(refusal, "facing", def->facing) &&
         sb_require(refusal, def->layer < SB_MAX_LAYERS, "layer", "below SB_MAX_LAYERS") &&
         sb_require(refusal, def->flags <= SB_BODY_FLAGS, "flags",
                    "made of sb_body_flag and sb_flip") &&
         sb_require(refusal, stays || def->shape->form != SB_FORM_TILEMAP, "flags",
                    "static, not fast and not flipped, for a tilemap");
}

bool sb_check_placed(sb_refusal *refusal, const sb_placed *placed) {
  return check_placing(refusal, placed->shape, placed->position, placed->scale) &&
         sb_require(refusal, placed->shape->form != SB_FORM_TILEMAP, "shape", "not a tilemap") &&
         sb_require(refusal,
                    __builtin_fabs(sb_squared_norm(placed->rotation) - 1) < SB_UNIT_TOLERANCE,
                    "rotation", "of unit length");
}

sb_status sb_place(const sb_body_def *def, sb_placed *placed, sb_refusal *refusal) {
  sb_body_def valid = *def;
  if (!check_pose(refusal ? refusal : &(sb_refusal){0}, &valid)) return SB_INVALID_ARGUMENT;
  *placed = (sb_placed){valid.shape, valid.position, sb_orientation_rotation(valid.orientation),
                        valid.scale};
  if (valid.flags & SB_FLIPS) *placed = sb_flipped(placed, valid.flags);
  return SB_OK;
}

sb_status sb_check_motion(const sb_vec *motion, sb_refusal *refusal) {
  bool is_valid = sb_check_vector(refusal ? refusal : &(sb_refusal){0}, "motion", *motion);
  return is_valid ? SB_OK : SB_INVALID_ARGUMENT;
}
