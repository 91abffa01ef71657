#include "shape/2d/outline/sweep_line.h"

sb_side *sb_sweep_line_take_below(sb_side **line, sb_vec point, bool inclusive) {
  sb_side *below = NULL;
  sb_side **below_end = &below;
  for (sb_side *side = *line; side;) {
    if (sb_turn(side->left, side->right, point) + inclusive > 0) {
      *below_end = side;
      below_end = &side->higher;
      side = side->higher;
    } else {
      *line = side;
      line = &side->lower;
      side = side->lower;
    }
  }
  *below_end = *line = NULL;
  return below;
}

sb_side *sb_sweep_line_join(sb_side *lower, sb_side *higher) {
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

sb_side *sb_sweep_line_take_lowest(sb_side **line) {
  while ((*line)->lower) line = &(*line)->lower;
  sb_side *lowest = *line;
  *line = lowest->higher;
  lowest->higher = NULL;
  return lowest;
}

sb_side *sb_sweep_line_lowest(sb_side *line) {
  while (line && line->lower) line = line->lower;
  return line;
}

sb_side *sb_sweep_line_highest(sb_side *line) {
  while (line && line->higher) line = line->higher;
  return line;
}
