#include "world/pairs/first_contact.h"

/// The strides in which an overlap with a compound is sought. As shares of the motion, they are at
/// least LEAST_STRIDE, and they double up to the mover's reach or LONG_STRIDE, whichever is more.
#define LEAST_STRIDE 0x1p-40
#define LONG_STRIDE 0x1p-10

/// The contact at the first moment that two convex parts have a gap, which may be negative.
static double reach_gap(sb_placed mover, sb_vec motion, const sb_placed *target, double gap,
                        sb_contact *contact) {
  double t = sb_time_to_gap(&mover, motion, target, gap);
  if (t > 1) return t;
  mover.position = sb_along(mover.position, motion, t);
  // Rounding may leave the gap a little wider.
  if (!sb_find_contact(&mover, target, sb_max(2 * gap, 0), contact)) return SB_INFINITY;
  contact->depth = sb_max(contact->depth, -gap);
  return t;
}

double sb_first_near_miss(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                          double margin, sb_contact *contact) {
  return reach_gap(*mover, motion, target, margin, contact);
}

/// A shape can be deeper in a compound than in any one of its parts, as it is along a seam. This
/// looks for that in strides, up to a share of the motion. Each look casts afresh, so that no time
/// is spent in the open.
static double stride_to_depth(sb_placed mover, sb_vec motion, const sb_placed *target,
                              double margin, double limit, sb_contact *contact) {
  sb_vec start = mover.position;
  double length = sb_length(motion);
  double least = length > -margin ? sb_max(-1.01 * margin / length, LEAST_STRIDE) : 1;
  double reach = sb_placed_reach(&mover);
  double most = length > reach ? sb_max(reach / length, LONG_STRIDE) : 1;
  double t = 0;
  for (double stride = least; t < limit; stride = sb_min(2 * stride, most)) {
    sb_hit hit;
    double left = 1 - t;
    if (!sb_cast(&mover, sb_scale(motion, left), target, &hit)) break;
    if (hit.started_inside && sb_find_contact(&mover, target, margin, contact)) return t;
    if (t == 1) break;
    if (hit.t * left > stride) stride = least;
    t = sb_min(t + hit.t * left + stride, 1);
    mover.position = sb_along(start, motion, t);
  }
  return SB_INFINITY;
}

static double first_deep_enough(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                                double margin, sb_contact *contact) {
  if (sb_find_contact(mover, target, margin, contact)) return 0;
  // However small the margin is, it demands more than a touch.
  double gap = sb_min(margin, -4 * (sb_placed_slack(mover) + sb_placed_slack(target)));
  double t = reach_gap(*mover, motion, target, gap, contact);
  if (!sb_has_compound(mover, target)) return t;
  return sb_min(t, stride_to_depth(*mover, motion, target, margin, t, contact));
}

double sb_first_contact(const sb_placed *mover, sb_vec motion, const sb_placed *target,
                        double margin, sb_contact *contact) {
  if (margin < 0) return first_deep_enough(mover, motion, target, margin, contact);
  // Balls often start inside one another, which a contact shows far sooner than a cast does.
  bool are_balls = mover->shape->form == SB_FORM_BALL && target->shape->form == SB_FORM_BALL;
  if (are_balls && sb_find_contact(mover, target, 0, contact) && contact->depth > 0) return 0;
  sb_hit hit;
  if (!sb_cast(mover, motion, target, &hit)) return SB_INFINITY;
  if (!hit.started_inside || !sb_find_contact(mover, target, 0, contact))
    *contact = sb_contact_at_hit(&hit, 0);
  return hit.t;
}
