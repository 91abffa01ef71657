#pragma once

#include "broad/survey.h"

/// Sorts a job along an axis and finds its pairs, unless that would take more than `max_tests`.
bool sb_try_binned_sweep(sb_search *search, const sb_job *job, const sb_spread *along,
                         double max_tests, sb_arena scratch);
