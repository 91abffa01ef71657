#ifndef SB_BROAD_BOXES_GRID_H
#define SB_BROAD_BOXES_GRID_H

#include "broad/search.h"

sb_box_search sb_search_grid;

#endif
