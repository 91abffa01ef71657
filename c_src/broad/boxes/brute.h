#pragma once

#include "broad/search.h"

sb_box_search sb_search_brute;

/// Whether one point is in all the boxes. If so, sb_search_clique can list their pairs.
bool sb_share_a_point(int dim, const sb_job *job);
void sb_search_clique(sb_search *search, const sb_job *job);
