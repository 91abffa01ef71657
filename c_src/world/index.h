// The spatial index of one layer's moving bodies, or of the static bodies of all layers. Those can
// share one because they seldom make it stale, and a lookup then takes one walk for all of them.
//
// It has three tiers. A body starts in the loose one, which is an unsorted row of leaves, and is
// later built into one of two trees: a small one of recent bodies, and a large one of the rest.
// A move refits its tree. A tree is rebuilt only once lookups have spent about what that costs, and
// moves that no lookup follows only mark the index as stale.
#pragma once

#include "sweepbox/world.h"
#include "tree/tree.h"

enum { SB_LOOSE, SB_RECENT, SB_SETTLED, SB_TIERS };

typedef enum sb_index_kind { SB_STATIC_INDEX, SB_MOVING_INDEX, SB_INDEX_KINDS } sb_index_kind;

/// A world's indexes are numbered by layer for moving bodies, and then comes the static one.
enum { SB_STATICS = SB_MAX_LAYERS, SB_INDEXES, SB_NO_INDEX = SB_INDEXES };

#define SB_NO_BODY UINT32_MAX

SB_INLINE sb_index_kind sb_index_kind_of(uint32_t flags) {
  return (flags & (SB_STATIC | SB_FAST)) == SB_STATIC ? SB_STATIC_INDEX : SB_MOVING_INDEX;
}

/// The index that a present body belongs in.
SB_INLINE uint8_t sb_index_number(uint32_t flags, uint32_t layer) {
  if (flags & SB_DISABLED) return SB_NO_INDEX;
  return sb_index_kind_of(flags) == SB_STATIC_INDEX ? SB_STATICS : (uint8_t)layer;
}

typedef struct sb_tier {
  /// Its leaves hold bodies, or SB_NO_BODY. The loose tier's nodes are all leaves.
  sb_tree tree;
  /// In the static index, for each slot, the layers that may be under it. Otherwise NULL.
  uint32_t *layers;
  /// The slots in use or vacated, and the bodies among them.
  uint32_t slots, count;
  /// The nodes that lookups have visited since it was built, and how many call for a review.
  uint32_t work, review_at;
  /// How large its nodes were when it was built.
  float built_size;
  /// Its floats are relative to this, so that they are as fine at 1e9 as near zero.
  sb_vec origin;
} sb_tier;

typedef struct sb_index {
  sb_tier tiers[SB_TIERS];
  uint32_t count;
  /// How many leaves the loose tier has room for.
  uint32_t loose_capacity;
  /// How many more changes are worth applying one by one before the next lookup. At 0 the boxes
  /// are stale, and that lookup refits them all.
  uint32_t patience;
  /// A lookup must call sb_index_prepare first.
  bool needs_care;
  bool is_static;
  /// The layers in which it has ever had a body that is not convex.
  uint32_t compound_layers;
} sb_index;

/// Makes sure that this many calls of sb_index_insert have room. False if memory ran out.
bool sb_index_reserve(sb_index *index, uint32_t extra);
void sb_index_insert(sb_world *world, sb_index *index, uint32_t body);
void sb_index_remove(sb_world *world, sb_index *index, uint32_t body);
/// Follows a body whose bounds have changed. Only for an index that is not stale.
void sb_index_move(sb_world *world, sb_index *index, uint32_t body);
/// Refits and rebuilds as far as is due. Without memory for a tree it keeps what it has.
void sb_index_prepare(sb_world *world, sb_index *index);
/// Writes the index's `count` bodies.
void sb_index_members(const sb_index *index, uint32_t *bodies);
void sb_index_free(sb_index *index);

/// A point amid most of one or more bodies, whatever a few outliers do.
sb_vec sb_typical_position(const sb_world *world, const uint32_t *bodies, uint32_t count);
