#include "shape/2d/outline/sweep_line.h"

sb_side *sb_front_take_below(sb_side **front, sb_vec point, bool inclusive) {
  sb_side *below = NULL;
  sb_side **below_end = &below;
  for (sb_side *side = *front; side;) {
    if (sb_turn(side->left, side->right, point) + inclusive > 0) {
      *below_end = side;
      below_end = &side->higher;
      side = side->higher;
    } else {
      *front = side;
      front = &side->lower;
      side = side->lower;
    }
  }
  *below_end = *front = NULL;
  return below;
}

sb_side *sb_front_join(sb_side *lower, sb_side *higher) {
  sb_side *joined = NULL;
  sb_side **link = &joined;
  while (lower && higher) {
    if (lower->priority > higher->priority) {
      *link = lower;
      link = &lower->higher;
      lower = lower->higher;
    } else {
      *link = higher;
      link = &higher->lower;
      higher = higher->lower;
    }
  }
  *link = lower ? lower : higher;
  return joined;
}

sb_side *sb_front_take_lowest(sb_side **front) {
  while ((*front)->lower) front = &(*front)->lower;
  sb_side *lowest = *front;
  *front = lowest->higher;
  lowest->higher = NULL;
  return lowest;
}

sb_side *sb_front_lowest(sb_side *front) {
  while (front && front->lower) front = front->lower;
  return front;
}

sb_side *sb_front_highest(sb_side *front) {
  while (front && front->higher) front = front->higher;
  return front;
}
