#include "base/plane.h"

sb_vec sb_unit(sb_vec v) {
  double magnitude = sb_magnitude(v);
  v = sb_xy(v.x / magnitude, v.y / magnitude);
  double length = sb_length(v);
  return sb_xy(v.x / length, v.y / length);
}
