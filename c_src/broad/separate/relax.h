// Pushes overlapping balls apart, one pair after another, so that each push sees those before it:
// the Gauss-Seidel relaxation of position-based dynamics. Both sb_separate_rounds and a world use
// it.
//
// Finding the pairs costs more than pushing them, so they are listed with a *skin*, as in a Verlet
// list, and one list serves for several passes. A ball that leaves its skin has *strayed*.
#pragma once

#include "base/tolerance.h"

/// Balls are listed as if they were larger by this share.
#define SB_LIST_SKIN 0.3
/// That for a list that serves only once. It is enough that equal radii stay equal near the origin.
#define SB_LEAST_SKIN 0x1p-8
/// A list serves for at most this many passes once any ball has strayed.
#define SB_MOST_LIST_AGE 4U
#define SB_LARGE_CROWD 256U
/// A mass beyond this, or below its reciprocal, would overflow in a pass.
#define SB_MOST_RELAXED_MASS 1e100

/// A ball is a row of doubles: its centre, and then these. Its *mobility* is 1 / mass.
enum { SB_RADIUS, SB_MOBILITY, SB_BALL_EXTRAS };

SB_INLINE double sb_mobility(double mass) {
  return mass < SB_INFINITY ? 1 / sb_clamp(mass, 1 / SB_MOST_RELAXED_MASS, SB_MOST_RELAXED_MASS)
                            : 0;
}

/// What a pass came to: it pushed some pair; it left some that overlap, since they are on one spot.
enum { SB_PUSHED = 1, SB_FOUND_HEAP = 2 };

/// Makes one pass over pairs of rows. It leaves alone balls that only touch.
uint32_t sb_relax_balls(int dim, double *balls, const uint32_t *pairs, uint32_t count);

/// For two things on one spot: a unit direction that depends only on them, and looks random. Were
/// all such directions alike, they would string a heap out in a line.
void sb_scatter(int dim, uint32_t a, uint32_t b, double *direction);

/// Of the balls that have moved since a list was made, how many there are and how many have
/// strayed.
typedef struct sb_drift {
  uint32_t moved, strayed;
} sb_drift;

SB_INLINE void sb_note_drift(sb_drift *drift, double squared_move, double radius) {
  drift->moved += squared_move > 0;
  drift->strayed += squared_move > radius * radius * (SB_LIST_SKIN * SB_LIST_SKIN);
}

/// Whether a list that has served for `age` passes should be made again, with `left` still to make.
/// A few strays can wait, as they will seldom have met a stranger, but not once the listed pairs
/// have nothing left to do. In a large crowd even many can wait, until a list would serve twice.
SB_INLINE bool sb_is_list_stale(sb_drift drift, uint32_t age, uint32_t left, bool has_pushed) {
  if (!has_pushed || age >= SB_MOST_LIST_AGE) return drift.strayed > 0;
  return drift.strayed > drift.moved / 4 && (drift.moved < SB_LARGE_CROWD || (age > 1 && left > 1));
}
