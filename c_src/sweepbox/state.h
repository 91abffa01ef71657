// A world's state: reading it in place, rolling it back, and saving it as bytes.
//
// The state is the world's definition, its bodies with their indices and properties, where their
// sweeps start, what each mover stands on and which blockers have moved since its last move, and
// the last step's contacts, with which of them have had their enter. Queries, sb_world_listen and
// the way in which the state was reached have no effect on any result.
#ifndef SWEEPBOX_STATE_H
#define SWEEPBOX_STATE_H

#include "sweepbox/world.h"

#ifdef __cplusplus
extern "C" {
#endif

// The view.

typedef enum sb_presence {
  /// No body has this index.
  SB_FREE,
  SB_PRESENT,
  /// The body has been removed, and keeps its index until the running or the next step ends.
  SB_REMOVED,
} sb_presence;

/// All that there is to a body, but for its position.
typedef struct sb_body_state {
  const sb_shape *shape;
  uint32_t generation;
  /// An sb_presence. Where it is SB_FREE, the other members mean nothing.
  uint8_t presence;
  uint8_t layer, flags;
  int32_t group;
  sb_orientation orientation;
  double scale, mass;
  sb_vec facing;
  /// Of a fast body, as the last step, add or teleport left it.
  sb_orientation start_orientation;
} sb_body_state;

/// The bit of `changes` that says that a position has been written.
#define SB_MOVED 1U
/// Changes are also noted by blocks of this many indices, so that a few are quick to find.
#define SB_CHANGE_BLOCK 128U

/// A world's own arrays, for a host to which a call is dear. Each has `capacity` items, by index.
/// They move only when sb_world_add gives an index of `capacity` or more.
///
/// To move a present body, store a position that sb_body_set_position would accept, with no -0.
/// Then set SB_MOVED in `changes[index]`, and store 1 in `changed_blocks[0]` and in
/// `changed_blocks[1 + index / SB_CHANGE_BLOCK]`.
typedef struct sb_world_view {
  /// With `meet` made symmetric.
  const sb_world_def *def;
  uint32_t capacity;
  const sb_body_state *bodies;
  /// Those of `bodies` again, packed close.
  const uint32_t *generations;
  sb_vec *positions;
  uint8_t *changes;
  uint8_t *changed_blocks;
} sb_world_view;

sb_world_view sb_world_get_view(sb_world *world);

// Snapshots. These, and sb_world_to_bytes, fail with SB_BUSY until a step's events have all been
// taken.
//
// A snapshot is a block of yours, aligned to 8, that may be copied. It points to the bodies'
// shapes, so keep those while you may restore it. A tilemap is such a shape: to roll back its
// tiles, copy its sb_shape_bytes() bytes as well.

/// The size that a snapshot has now.
size_t sb_world_snapshot_bytes(const sb_world *world);

sb_status sb_world_snapshot(const sb_world *world, void *snapshot);

/// Returns to a snapshot of this world, any number of times and in any order. The ids of that time
/// work again, and later ones do not. If the shapes have moved, `shapes` gives each body's by
/// index; otherwise it is NULL.
sb_status sb_world_restore(sb_world *world, const void *snapshot, const sb_shape *const *shapes);

// Bytes. They hold the shapes and tiles too, and open on any platform and in any later version.
// Equal states give equal bytes.

/// Zeroed, or NULL, it saves the world as it is.
typedef struct sb_save_def {
  /// Bytes of your own to keep with the world, such as the names of its layers.
  const void *label;
  uint32_t label_size;
  /// NULL, or the number to save each layer under, with every number used once. It lets worlds
  /// that numbered their layers differently give equal bytes.
  const uint8_t *layer_numbers;
  /// You still have the shapes of bodies that are SB_REMOVED, and want them saved.
  bool saves_removed_shapes;
} sb_save_def;

/// The layers that any body or contact has, as a mask.
uint32_t sb_world_layers_in_use(const sb_world *world);

/// `*bytes` is yours to free(). Fails with SB_CAPACITY past 2 GiB, or if memory ran out.
sb_status sb_world_to_bytes(const sb_world *world, const sb_save_def *def, uint8_t **bytes,
                            size_t *size);

typedef struct sb_loaded {
  /// Its bodies have their old indices and new generations: sb_world_body gives their ids.
  sb_world *world;
  /// The shapes that they use. Each is yours to destroy, and the array to free().
  sb_shape **shapes;
  uint32_t shape_count;
  /// Within the bytes that were given.
  const void *label;
  uint32_t label_size;
  /// With SB_INVALID_DATA, this alone is set: a constant that completes "the bytes ...".
  const char *fault;
} sb_loaded;

sb_status sb_world_from_bytes(const void *bytes, size_t size, sb_loaded *loaded);

#ifdef __cplusplus
}
#endif

#endif
