#pragma once

#include "broad/search.h"

sb_box_search sb_search_interval_tree;
