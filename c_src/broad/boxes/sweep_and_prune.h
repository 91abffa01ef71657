#ifndef SB_BROAD_BOXES_SWEEP_AND_PRUNE_H
#define SB_BROAD_BOXES_SWEEP_AND_PRUNE_H

#include "broad/search.h"

sb_box_search sb_search_sweep_and_prune;

#endif
