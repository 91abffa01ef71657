#ifndef SB_BROAD_BOXES_BVH_H
#define SB_BROAD_BOXES_BVH_H

#include "broad/search.h"

sb_box_search sb_search_bvh;

#endif
