// What a world is made of. Inside the library a body is the index of its records, and arguments
// are taken to be valid: api.c and the JS glue check them.
#ifndef SB_WORLD_STATE_H
#define SB_WORLD_STATE_H

#include "base/list.h"
#include "base/tolerance.h"
#include "sweepbox/broad.h"
#include "sweepbox/shapes.h"
#include "world/index.h"

#if SB_DIM == 2
#include "shape/2d/shape.h"
#endif

/// Among a body's flags: it has been removed, or the record is free.
#define SB_REMOVED 128U

/// How a body has changed. JS sets these too.
enum { SB_MOVED = 1, SB_TURNED = 2, SB_RESIZED = 4 };

/// What every step reads of a body: one cache line in 2D.
typedef struct sb_body {
  uint8_t layer;
  uint8_t flags;
  /// It is listed in `strayed`.
  bool has_strayed;
  /// Its last move took it into a one-way body, or dropped through them, so none lifts it.
  bool is_passing;
  /// The last step that found it a contact.
  uint32_t contact_step;
  /// Of a ball about its position that holds it. Negative unless it is that ball.
  double radius;
  sb_placed placed;
} sb_body;

/// The rest of a body.
typedef struct sb_body_detail {
  sb_orientation orientation;
  /// Where the last step, add or teleport left it. Kept only for fast and one-way bodies.
  sb_vec start;
  sb_orientation start_orientation;
  /// Not kept for circles and spheres.
  sb_bounds bounds;
  /// Its place in its index; once removed, the next body in the free or departed chain.
  uint32_t link;
  uint32_t generation;
} sb_body_detail;

typedef enum sb_pair_state {
  /// Its enter is yet to be reported.
  SB_PAIR_NEW,
  /// It has had its enter, and is owed an exit.
  SB_PAIR_ENTERED,
  /// It has had its exit, or lost its enter, or the next step has taken it over.
  SB_PAIR_ENDED,
  /// Ended, and one of its bodies is gone: that index may be another's by now.
  SB_PAIR_VOID,
} sb_pair_state;

/// Two bodies in contact, with a < b.
typedef struct sb_pair {
  uint32_t a, b;
  uint8_t layer_a, layer_b;
  /// An sb_pair_state.
  uint8_t state;
  /// The sb_event_type last reported for it.
  uint8_t event;
  double t;
  sb_contact contact;
} sb_pair;

/// How far the reporting of a step's events has come.
typedef enum sb_phase { SB_IDLE, SB_TOUCHES, SB_PARTINGS, SB_DEPARTURES } sb_phase;

enum { SB_STATIC_INDEX, SB_MOVING_INDEX };

struct sb_world {
  /// It holds the next five arrays, each of `capacity` items.
  void *block;
  sb_body *bodies;
  sb_body_detail *details;
  /// A count, and then the bodies whose `changes` are not 0. JS writes both, which are apart from
  /// the records so that a setter never waits for one to reach the cache.
  uint32_t *changed;
  uint8_t *changes;
  /// The fast and one-way bodies that may have left their `start`.
  uint32_t *strayed;
  uint32_t strayed_count;
  /// The records that there is room for, that have ever been used, and that hold a body now.
  uint32_t capacity, used, count;
  /// Chains of removed bodies: those free for reuse, and those that a pair may still name.
  uint32_t first_free, first_departed;

  /// Symmetric.
  uint32_t meet[SB_MAX_LAYERS];
  uint32_t listened[SB_EXIT + 1][SB_MAX_LAYERS];
  double margin;

  sb_index indexes[2][SB_MAX_LAYERS];
  /// The layers whose index of each kind holds a body.
  uint32_t occupied[2];

  /// Some body has had a shape that is not convex.
  bool has_had_compound;

  /// Lists of sb_pair: the last step's, and those of the step before.
  sb_list pairs, old_pairs;
  /// Those of `pairs` whose t is below 1, as sb_rank in order of t.
  sb_list order;
  uint32_t step;
  sb_phase phase;
  uint32_t cursor;
  /// A body has been removed or has changed layer since the pairs were last checked for that.
  bool pairs_in_doubt;

  /// The last query's bodies and, for a ray or a cast, their sb_hit.
  sb_list found, hits;

  /// Working memory, kept so that a steady frame allocates nothing.
  sb_list members, rows, words, ranks, candidates;
  sb_broad *broad;
  uint32_t broad_capacity;
  /// The mover's own. It is freed with the world.
  void *mover_scratch;
};

SB_INLINE int sb_index_kind(uint32_t flags) {
  return (flags & (SB_STATIC | SB_FAST)) == SB_STATIC ? SB_STATIC_INDEX : SB_MOVING_INDEX;
}

/// Whether a shape may have nothing inside its bounds, as a tilemap may.
SB_INLINE bool sb_may_be_empty(const sb_shape *shape) {
#if SB_DIM == 2
  return shape->kind == SB_SHAPE_TILEMAP;
#else
  (void)shape;
  return false;
#endif
}

SB_INLINE bool sb_is_convex(const sb_shape *shape) {
#if SB_DIM == 2
  return !sb_is_compound(shape);
#else
  (void)shape;
  return true;
#endif
}

/// The body that an id names, or SB_NO_BODY.
SB_INLINE uint32_t sb_find_body(const sb_world *world, sb_body_id id) {
  bool lives = id.index < world->used && world->details[id.index].generation == id.generation &&
               !(world->bodies[id.index].flags & SB_REMOVED);
  return lives ? id.index : SB_NO_BODY;
}

SB_INLINE sb_body_id sb_id_of(const sb_world *world, uint32_t body) {
  return (sb_body_id){body, world->details[body].generation};
}

// bodies.c

/// Makes the broad phase take this many rows. If memory has run out it keeps the one that it had,
/// so a world that has shed bodies can step again.
bool sb_grow_broad(sb_world *world, uint32_t rows);

/// Returns the new body, or SB_NO_BODY if there is no room. Either way the records may have moved.
/// It has no rotation and a scale of 1.
uint32_t sb_add_body(sb_world *world, const sb_shape *shape, sb_vec position, uint32_t layer,
                     uint32_t flags);

/// Returns whether the index is free at once. If not, it is when the running or next step ends.
bool sb_remove_body(sb_world *world, uint32_t body);

/// Sets the layer and flags. False, with nothing changed, if memory ran out.
bool sb_classify_body(sb_world *world, uint32_t body, uint32_t layer, uint32_t flags);

/// Moves a body, and starts its next sweep there.
void sb_teleport_body(sb_world *world, uint32_t body, sb_vec position);

/// Call it after writing a body's position (SB_MOVED), orientation (SB_TURNED), or shape or scale
/// (SB_RESIZED).
SB_INLINE void sb_mark_changed(sb_world *world, uint32_t body, uint8_t changes) {
  if (!world->changes[body]) world->changed[++world->changed[0]] = body;
  world->changes[body] |= changes;
}

/// Brings rotations, radii, bounds and indexes up to date. Call it before reading any of them.
void sb_apply_changes(sb_world *world);

/// Starts every sweep afresh, from where the bodies are.
void sb_restart_sweeps(sb_world *world);

/// Frees the indices of removed bodies, once no pair names them.
void sb_free_departed(sb_world *world);

/// More than rounding and the tolerance for touching can add to a size at a position.
SB_INLINE double sb_safe_reach(sb_vec position, double reach) {
  return reach + 4 * sb_slack(position, reach);
}

/// Holds whatever touches a ball.
SB_INLINE sb_bounds sb_ball_bounds(sb_vec centre, double radius) {
  return sb_bounds_grow((sb_bounds){centre, centre}, sb_safe_reach(centre, radius));
}

/// Holds whatever touches the body.
SB_INLINE sb_bounds sb_body_bounds(const sb_world *world, uint32_t body) {
  const sb_body *record = &world->bodies[body];
  if (record->radius < 0) return world->details[body].bounds;
  return sb_ball_bounds(record->placed.position, record->radius);
}

/// Rounds bounds outward into a row of floats that is relative to `origin`.
SB_INLINE void sb_relative_row(sb_bounds bounds, sb_vec origin, float *row) {
  bounds = (sb_bounds){sb_sub(bounds.min, origin), sb_sub(bounds.max, origin)};
  sb_bounds_to_row(&bounds, row);
}

SB_INLINE sb_rotation sb_orientation_rotation(sb_orientation orientation) {
#if SB_DIM == 2
  return sb_rotation_from_angle(orientation);
#else
  return orientation;
#endif
}

// events.c

/// Makes the pairs that a step has put in `old_pairs` the current ones, and starts reporting their
/// events. False, with nothing changed, if memory ran out.
bool sb_begin_events(sb_world *world);

/// Ends the last step, if its events have not all been taken.
void sb_drop_events(sb_world *world);

/// The pair of the next event that is listened for, or NULL once the step has ended.
const sb_pair *sb_next_event(sb_world *world);

/// Whether a pair of the last step still has both its bodies.
bool sb_pair_is_whole(const sb_world *world, const sb_pair *pair);

#endif
