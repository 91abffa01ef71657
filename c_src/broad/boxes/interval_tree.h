#ifndef SB_BROAD_BOXES_INTERVAL_TREE_H
#define SB_BROAD_BOXES_INTERVAL_TREE_H

#include "broad/search.h"

sb_box_search sb_search_interval_tree;

#endif
