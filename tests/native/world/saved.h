// Saved worlds, as the fuzzers make, compare and free them.
#pragma once

#include <string.h>

#include "check.h"
#include "sweepbox/shapes.h"
#include "sweepbox/state.h"

typedef struct saved {
  uint8_t *bytes;
  size_t size;
} saved;

static saved save(const sb_world *world, const sb_save_def *def) {
  saved result;
  CHECK(sb_world_to_bytes(world, def, &result.bytes, &result.size) == SB_OK);
  return result;
}

static sb_loaded copy_of(const sb_world *world) {
  saved own = save(world, NULL);
  sb_loaded copy;
  CHECK(sb_world_from_bytes(own.bytes, own.size, &copy) == SB_OK);
  free(own.bytes);
  return copy;
}

static void check_same_state(const sb_world *a, const sb_world *b) {
  saved first = save(a, NULL);
  saved second = save(b, NULL);
  CHECK(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
  free(first.bytes);
  free(second.bytes);
}

/// The block is yours to free().
static void *snapshot_of(const sb_world *world) {
  void *snapshot = malloc(sb_world_snapshot_bytes(world));
  CHECK(snapshot && sb_world_snapshot(world, snapshot) == SB_OK);
  return snapshot;
}

static void free_loaded(const sb_loaded *loaded) {
  sb_world_destroy(loaded->world);
  for (uint32_t i = 0; i < loaded->shape_count; i++) sb_shape_destroy(loaded->shapes[i]);
  free((void *)loaded->shapes);
}
