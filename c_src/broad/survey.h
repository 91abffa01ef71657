// Estimates how a job's boxes lie, from a fixed sample of them. A survey steers the algorithms and
// never decides a pair, so a misleading sample costs only time.
#pragma once

#include "broad/search.h"

#define SB_SAMPLE_SIZE 32U

/// How the boxes lie along one axis. Outliers and huge boxes are left out.
typedef struct sb_spread {
  int axis;
  /// This stretch holds nearly all the minima. It is finite, and its length is above 0.
  float start, length;
  /// The axis's *room* is how many boxes of the mean size fit along it, or 1 where all overlap.
  float room;
} sb_spread;

typedef struct sb_survey {
  /// The axis with the most room comes first.
  sb_spread best[3];
  const float *sample[SB_SAMPLE_SIZE];
} sb_survey;

sb_survey sb_survey_job(int dim, const sb_job *job);

/// Whether few of the sampled pairs that overlap on the best axis overlap on every axis. If many
/// do, a sweep is bound by its output, and nothing else would be faster.
bool sb_sweep_mostly_misses(int dim, const sb_job *job, const sb_survey *survey);

/// Whether more of the sample lies close together on the best axis than chance would bring about.
bool sb_sample_is_crowded(int dim, const sb_survey *survey);
