// What a world is made of. Inside the library a body is its index, and arguments are valid.
//
// The first part of a world is its *state*, which decides every result. All the rest is a cache of
// that or working memory, and could be dropped between calls without changing any result.
#pragma once

#include "base/id_set.h"
#include "base/key_sort.h"
#include "shape/shape.h"
#include "sweepbox/broad.h"
#include "sweepbox/state.h"
#include "world/index.h"
#include "world/tracks.h"

_Static_assert(SB_MAX_BODIES == SB_MAX_IDS, "A set of ids must take any body.");

/// What searches read of a body, gathered into one cache line in 2D.
typedef struct sb_proxy {
  uint8_t layer, flags;
  /// The shape is a circle or a sphere, and so is all that is within `reach`.
  bool is_ball;
  /// It is a tilemap, has a group other than 0, or has a mass other than 1.
  bool is_map : 1, has_group : 1, has_mass : 1;
  /// Whether it is in an index, as it is while the body is present, and where.
  uint32_t is_indexed : 1, tier : 2, slot : 29;
  /// The distance from its position to its farthest point.
  double reach;
  sb_placed placed;
} sb_proxy;

/// The bits of a body's marks.
enum {
  /// It is listed in the world's `displaced`; and it is fast, and has turned since it was.
  SB_DISPLACED = 1,
  SB_REORIENTED = 2,
  /// It is fast, and has a path.
  SB_HAS_PATH = 4,
  /// It is fast, and has been teleported since this step's events began.
  SB_DIVERTED = 8,
  /// It is listed in the `stirred` of the world's history.
  SB_STIRRED = 16,
  /// The running query or move leaves it out.
  SB_EXCLUDED = 32,
};

typedef enum sb_pair_state {
  /// Its enter is yet to be reported.
  SB_PAIR_NEW,
  /// It has had its enter, and is owed an exit.
  SB_PAIR_ENTERED,
  /// It has had its exit, or has lost its enter, or the next step has taken it over.
  SB_PAIR_ENDED,
  /// It is owed the exit of an earlier meeting, and is then new.
  SB_PAIR_RENEWED,
} sb_pair_state;

/// How a pair came to be in contact in a step.
typedef enum sb_onset {
  /// It may have been all along.
  SB_LASTING,
  /// A fast body began on the surface of a compound, and at once struck it.
  SB_STRUCK,
  /// A fast body's first touch came after the start.
  SB_FRESH,
  /// It never did: a teleport cut the sweep short.
  SB_CANCELLED,
} sb_onset;

/// What a body is in contact with. Saved worlds hold these numbers.
typedef enum sb_partner { SB_SOLID_PARTNER, SB_ONE_WAY_BODY, SB_ONE_WAY_OF_MAP } sb_partner;

/// Two bodies in contact, with a < b. A map's one-way tiles have a second pair, after the first.
typedef struct sb_pair {
  uint32_t a, b;
  uint8_t layer_a, layer_b;
  /// An sb_pair_state, an sb_onset and an sb_partner.
  uint8_t state, onset, partner;
  double t;
  sb_contact contact;
} sb_pair;

/// The pairs of one step. The `items` lie in the order in which they were found, which depends on
/// the indexes, so they are only ever reached through the `keys`, which are sorted.
typedef struct sb_pairs {
  sb_list items, keys;
} sb_pairs;

/// How far the reporting of a step's events has come.
typedef enum sb_phase { SB_IDLE, SB_TOUCHES, SB_PARTINGS, SB_DEPARTURES } sb_phase;

struct sb_world {
  // The state.

  sb_world_def def;
  /// By index. Every index from `end` on is free.
  sb_body_state *bodies;
  /// Where each is, and where the last step, add or teleport left it.
  sb_vec *positions, *starts;
  uint32_t end;
  sb_pairs pairs;
  sb_history history;

  // What follows from the bodies.

  /// One block holds all the arrays that are by index, each with room for `capacity` bodies.
  void *block;
  uint32_t capacity;
  /// The indices below `end` that are SB_FREE, and those that are SB_REMOVED.
  sb_id_set free, removed;
  /// The bodies whose proxies are out of date, as sb_world_view describes.
  uint8_t *changes;
  uint32_t *changed;
  sb_proxy *proxies;
  /// Packed close, since every event and contact needs two.
  uint32_t *generations;
  /// Not kept for balls.
  sb_bounds *bounds;
  uint8_t *marks;
  /// The bodies that may have left their start.
  uint32_t *displaced;
  uint32_t displaced_count;
  sb_index indexes[SB_INDEX_KINDS][SB_MAX_LAYERS];
  /// The layers whose index of each kind holds a body.
  uint32_t occupied[SB_INDEX_KINDS];
  /// The layers that may have a static body among the moving ones, as they do if it is fast.
  uint32_t fast_static_layers;

  /// Whether `pairs` names each body. It is worked out when a removal first needs it.
  bool is_paired_current;
  bool *paired;

  // The reporting of events.

  uint32_t listened[SB_EXIT + 1][SB_MAX_LAYERS];
  sb_phase phase;
  uint32_t cursor;
  /// The pairs of the step before the last.
  sb_pairs old_pairs;
  /// The pairs whose t is below 1, as sb_rank in order of t.
  sb_list early;
  /// A body has been removed or diverted, or has changed layer, since the pairs were last checked.
  bool are_pairs_in_doubt;
  bool has_cancelled_pairs;

  // The rest.

  /// The last generation given out. A restore leaves it, so that no id ever names two bodies.
  uint32_t generation;
  sb_refusal refusal;
  /// The last query's bodies and, for a ray or a cast, their sb_hit.
  sb_list found, hits;
  sb_results results;
  /// Working memory, kept so that a steady frame allocates nothing.
  sb_id_set chosen;
  sb_list members, rows, ranks, candidates, goals, obstacles;
  sb_broad *broad;
  uint32_t broad_capacity;
};

/// Ends a query or a move, by showing what it has found. Returns how many that is.
SB_INLINE uint32_t sb_show_results(sb_world *world) {
  world->results = (sb_results){world->found.count, world->found.items, world->hits.items};
  return world->found.count;
}

/// The key of a pair holds its two bodies, above this many bits that are the caller's to use.
#define SB_KEY_SPARE_BITS 22
#define SB_KEY_BODY_BITS 21

_Static_assert(SB_MAX_BODIES == 1U << SB_KEY_BODY_BITS, "A key must hold two bodies.");
_Static_assert(SB_MAX_CONTACTS == 1U << SB_KEY_SPARE_BITS, "A key must hold a pair's place.");

SB_INLINE uint64_t sb_pair_key(uint32_t a, uint32_t b, uint32_t spare) {
  return ((uint64_t)a << SB_KEY_BODY_BITS | b) << SB_KEY_SPARE_BITS | spare;
}

SB_INLINE uint32_t sb_key_a(uint64_t key) {
  return (uint32_t)(key >> (SB_KEY_SPARE_BITS + SB_KEY_BODY_BITS));
}

SB_INLINE uint32_t sb_key_b(uint64_t key) {
  return (uint32_t)(key >> SB_KEY_SPARE_BITS) % SB_MAX_BODIES;
}

SB_INLINE uint64_t sb_key_at(const sb_pairs *pairs, uint32_t i) {
  return ((const uint64_t *)pairs->keys.items)[i];
}

/// Pair `i`, in order of a and then b.
SB_INLINE sb_pair *sb_pair_at(const sb_pairs *pairs, uint32_t i) {
  return (sb_pair *)pairs->items.items + sb_key_at(pairs, i) % SB_MAX_CONTACTS;
}

SB_INLINE bool sb_pairs_reserve(sb_pairs *pairs, uint32_t count) {
  return sb_list_reserve(&pairs->items, sizeof(sb_pair), count) &&
         sb_list_reserve(&pairs->keys, sizeof(uint64_t), count);
}

/// Where the next pair is to be written, once there is room for it.
SB_INLINE sb_pair *sb_next_pair(const sb_pairs *pairs) {
  return (sb_pair *)pairs->items.items + pairs->items.count;
}

/// Adds the pair that has been written there.
SB_INLINE void sb_keep_pair(sb_pairs *pairs) {
  const sb_pair *pair = sb_next_pair(pairs);
  uint64_t key = sb_pair_key(pair->a, pair->b, pairs->items.count++);
  ((uint64_t *)pairs->keys.items)[pairs->keys.count++] = key;
}
