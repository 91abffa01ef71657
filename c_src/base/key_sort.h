// Sorts 64-bit keys, such as those that put a world's pairs in order of their bodies.
#pragma once

#include "base/list.h"

/// Radix-sorts a list of uint64_t by all but their `ignored_bits` lowest bits. Keys that differ
/// only in those keep their order. False if memory ran out.
bool sb_sort_keys(sb_list *keys, uint32_t ignored_bits);
