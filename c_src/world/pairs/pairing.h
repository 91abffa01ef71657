// Finds the pairs of bodies whose layers meet and that are near enough to touch.
#pragma once

#include "world/bodies.h"

typedef struct sb_pairing sb_pairing;

/// Make it the first member of a struct that holds the visitor's own state.
struct sb_pairing {
  /// Gets each pair once, with a < b, in an order that depends on the indexes. They come in
  /// batches, which it may write over. Returning false ends the search as a failure.
  bool (*visit)(sb_pairing *pairing, uint32_t *pairs, uint32_t count);
  sb_world *world;
  /// For each layer of moving bodies, the layers whose moving bodies it meets (which is symmetric),
  /// and those whose static bodies it meets.
  const uint32_t *meet, *meet_static;
  double margin;
  /// As in sb_world_step, or 0 to take fast bodies only where they are.
  uint32_t substeps;
  /// Bodies with any of these flags are left out of the broad phase.
  uint32_t ignored_flags;
  /// Balls are taken to be larger by this share.
  double skin;
  /// Pairs of two idle bodies are left out.
  bool skips_idle_pairs;
};

/// False if memory ran out, or the visitor gave up. It uses the world's `rows`, and leaves in its
/// `members` the moving bodies that it considered.
bool sb_find_body_pairs(sb_pairing *pairing);
