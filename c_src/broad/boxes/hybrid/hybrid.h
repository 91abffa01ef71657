#pragma once

#include "broad/boxes/hybrid/cut.h"

/// Unlike the other algorithms, this one also takes a job with an empty set.
sb_box_search sb_search_hybrid;

/// Makes the cut that the hybrid would, or failing that any that divides the work.
bool sb_try_any_cut(sb_search *search, const sb_job *job, sb_cut *cut, sb_arena *scratch);
