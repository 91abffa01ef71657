// Cheap statistics of a job, from a sample. They steer the algorithms, and never decide a pair.
#ifndef SB_BROAD_SURVEY_H
#define SB_BROAD_SURVEY_H

#include "broad/search.h"

#define SB_SAMPLE_SIZE 32U

/// How the boxes lie along one axis. Outliers and huge boxes are left out.
typedef struct sb_spread {
  int axis;
  /// The stretch that holds nearly all the minima. Both are finite, and `length` is above 0.
  float start, length;
  /// How many boxes of the mean size fit along it; 1 where all overlap.
  float room;
} sb_spread;

typedef struct sb_survey {
  /// The axis with the most room comes first.
  sb_spread best[3];
  const float *sample[SB_SAMPLE_SIZE];
} sb_survey;

void sb_survey_job(int dim, const sb_job *job, sb_survey *survey);

/// Of the sampled pairs that overlap on the best axis, the share that overlap on all.
float sb_survey_hit_rate(int dim, const sb_job *job, const sb_survey *survey);

#endif
