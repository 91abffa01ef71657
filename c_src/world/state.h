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

/// What searches read of a body, besides its position. It is small, so that a step can go through
/// thousands without leaving the cache.
typedef struct sb_proxy {
  uint8_t layer, flags;
  /// Which of the world's indexes has it. It is SB_NO_INDEX unless the body is present and enabled.
  uint8_t index;
  /// A ball is a circle or a sphere, and so is all that is within `reach`.
  bool is_present : 1, is_ball : 1;
  /// It is a tilemap, has a group other than 0, or has a mass other than 1.
  bool is_map : 1, has_group : 1, has_mass : 1;
  /// Where it is in its index.
  uint32_t tier : 2, slot : 30;
  /// The distance from its position to its farthest point.
  double reach;
} sb_proxy;

/// An sb_placed, but for its position.
typedef struct sb_figure {
  const sb_shape *shape;
  sb_rotation rotation;
  double scale;
} sb_figure;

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
  /// It may be in a pair whose contact is deferred.
  SB_DEFERS = 64,
  /// It is no ball or it is static, so a move changes more than its position.
  SB_HAS_UPKEEP = 128,
};

typedef enum sb_pair_state {
  /// Its enter is yet to be reported.
  SB_PAIR_NEW,
  /// It has had its enter, and is owed an exit.
  SB_PAIR_ENTERED,
  /// It has had its exit, or has lost its enter.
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
  /// It is no contact after all: a teleport cut the sweep short, or a body has left play since.
  SB_CANCELLED,
} sb_onset;

/// What a body is in contact with. Saved worlds hold these numbers.
typedef enum sb_partner { SB_SOLID_PARTNER, SB_ONE_WAY_BODY, SB_ONE_WAY_OF_MAP } sb_partner;

typedef struct sb_ball {
  sb_vec centre;
  double radius;
} sb_ball;

/// What a pair holds: its contact, or what that is worked out from if anyone reads it.
typedef enum sb_pair_form { SB_WITH_CONTACT, SB_WITH_BALLS, SB_WITH_DEFERRAL } sb_pair_form;

/// Two bodies in contact, with a < b. A map's one-way tiles have a second pair, after the first.
typedef struct sb_pair {
  uint32_t a, b;
  uint8_t layer_a, layer_b;
  /// An sb_pair_state, an sb_onset and an sb_partner.
  uint8_t state, onset, partner;
  /// An sb_pair_form.
  uint8_t form;
  double t;
  union {
    sb_contact contact;
    sb_ball balls[2];
    /// Its place in the world's `deferrals`.
    uint32_t deferral;
  };
} sb_pair;

/// The two bodies of a deferred pair, as the step found them. Their shapes are not kept up to date.
typedef struct sb_deferral {
  sb_placed a, b;
} sb_deferral;

/// An event, without its contact.
typedef struct sb_log_entry {
  uint32_t a, b;
  uint8_t layer_a, layer_b;
  /// An sb_partner and an sb_event_type.
  uint8_t partner, type;
} sb_log_entry;

SB_INLINE sb_log_entry sb_event_of(const sb_pair *pair, sb_event_type type) {
  return (sb_log_entry){pair->a,       pair->b,       pair->layer_a,
                        pair->layer_b, pair->partner, (uint8_t)type};
}

/// How far the reporting of a step's events has come.
typedef enum sb_phase { SB_IDLE, SB_TOUCHES, SB_PARTINGS, SB_DEPARTURES } sb_phase;

/// The pairs that sb_world_separate has found to be near.
typedef struct sb_near_pairs {
  /// Those of plain balls, as two indices each, and the keys of the rest.
  sb_list balls, keys;
  /// The bodies that are in any, and where each was.
  sb_list bodies, listed_at;
} sb_near_pairs;

typedef struct sb_crowd_memory {
  sb_list goals, havens;
  /// The pairs within the layers that are pushed, and those with the other layers.
  sb_near_pairs among, across;
} sb_crowd_memory;

struct sb_world {
  // The state.

  sb_world_def def;
  /// By index. Every index from `end` on is free.
  sb_body_state *bodies;
  /// Where each is, and where the last step, add or teleport left it.
  sb_vec *positions, *starts;
  uint32_t end;
  /// The last step's sb_pair, in order of a and then b; and their sb_deferral.
  sb_list pairs, deferrals;
  /// The bodies that have been removed or switched off since, which has ended their contacts.
  sb_id_set severed;
  sb_history history;

  // What follows from the bodies.

  /// One block holds all the arrays that are by index, each with room for `capacity` bodies.
  void *block;
  uint32_t capacity;
  /// The indices below `end` that are SB_FREE, and those that are SB_REMOVED.
  sb_id_set free, removed;
  /// The bodies whose proxies are out of date, as sb_world_view describes.
  uint8_t *changes, *changed_blocks;
  /// Room to list those blocks.
  uint32_t *block_list;
  sb_proxy *proxies;
  sb_figure *figures;
  /// Packed close, since every event and contact needs two.
  uint32_t *generations;
  /// Not kept for balls.
  sb_bounds *bounds;
  uint8_t *marks;
  /// The bodies that may have left their start, or whose pairs may have changed since the last step
  /// found them. The rest are *idle*.
  uint32_t *displaced;
  uint32_t displaced_count;
  /// So many are displaced that all count as that, listed or not. No body is then fast.
  bool are_all_displaced;
  /// The pairs of idle bodies are those that a step would find. After a restore they may not be.
  bool can_keep_idle_pairs;
  /// As sb_world_trust_tilemaps has set it.
  bool trusts_tilemaps;
  /// How many bodies are tilemaps, and how many are fast.
  uint32_t map_count, fast_count;
  sb_index indexes[SB_INDEXES];
  /// For each kind of index, how many bodies each layer has there, and the layers that have any.
  uint32_t layer_counts[SB_INDEX_KINDS][SB_MAX_LAYERS];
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
  /// The pair of the enter or stay that was taken last.
  uint32_t event_pair;
  /// The pairs whose t is below 1, as sb_rank in order of t.
  sb_list early;
  /// As sb_log_entry: the exits of the pairs that this step did not find again; and for each type,
  /// its events so far, whether or not anyone listens for them.
  sb_list partings, logs[SB_EXIT + 1];
  /// A body has been severed or diverted, or has changed layer, since the pairs were last checked.
  bool are_pairs_in_doubt;
  bool has_cancelled_pairs;
  /// How many bodies have had their deferred contacts worked out since the last step.
  uint32_t settled_count;

  // The rest.

  /// The last generation given out. A restore leaves it, so that no id ever names two bodies.
  uint32_t generation;
  sb_refusal refusal;
  /// The last query's bodies and, for a ray or a cast, their sb_hit.
  sb_list found, hits;
  sb_results results;
  /// Working memory, kept so that a steady frame allocates nothing.
  sb_id_set chosen;
  sb_list members, rows, ranks, keys, new_pairs, obstacles;
  sb_crowd_memory crowd;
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

SB_INLINE sb_pair *sb_pair_at(const sb_world *world, uint32_t i) {
  return (sb_pair *)world->pairs.items + i;
}
