// A world: bodies in layers, their contacts and events, and queries over them.
//
//   sb_world *world = sb_world_create(NULL);
//   sb_body_id ball;
//   sb_world_add(world, &(sb_body_def){.shape = shape, .position = {{10, 20}}}, &ball);
//   ...
//   sb_body_set_position(world, ball, (sb_vec){{12, 20}});
//   sb_world_step(world, 1);
//   for (sb_event event; sb_world_next_event(world, &event);) react(&event);
//
// One thread may use a world at a time, queries included: they bring its index up to date.
// A call that fails leaves the world as it was. Every result, and its order, depends only on the
// world's state, which sweepbox/state.h describes, saves and restores.
#ifndef SWEEPBOX_WORLD_H
#define SWEEPBOX_WORLD_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SB_MAX_LAYERS 32U
/// The most bodies in a world. A removed body counts until its exits have been reported.
#define SB_MAX_BODIES 2097152U
/// The most contacts in one step.
#define SB_MAX_CONTACTS 4194304U
#define SB_MAX_SUBSTEPS 1024U
/// The largest coordinate, motion, scale or margin.
#define SB_MAX_COORDINATE 1e30
/// Sets of layers are masks, with bit `1 << layer` for each.
#define SB_ALL_LAYERS UINT32_MAX

typedef struct sb_world sb_world;

/// Names a body. Once that body is removed the id names no other. A zeroed id names none.
typedef struct sb_body_id {
  /// Small and dense, so it can index your own array of game objects. A new body gets the lowest
  /// that is free, and a removed body's is free once its exits have been reported.
  uint32_t index;
  uint32_t generation;
} sb_body_id;

typedef enum sb_body_flag {
  /// Never meets another static body, and costs nothing while it is idle. It may still be moved.
  SB_STATIC = 1,
  /// Has contacts and events, but never blocks, pushes or is pushed.
  SB_SENSOR = 2,
  /// Is swept from where the last step, add or teleport left it: along the path of any moves by
  /// sb_world_move_and_slide, and otherwise in a straight line. Another body's move counts too, if
  /// it is fast or has gone at most twice as far.
  SB_FAST = 4,
  /// Blocks only the mover, and only from the side that it faces.
  SB_ONE_WAY = 8,
  /// Is switched off: it keeps its id, but no step, query or mover sees it. Setting this ends its
  /// contacts, each with an exit, and clearing it starts its sweep where it is.
  SB_DISABLED = 16,
} sb_body_flag;

typedef struct sb_world_def {
  /// Bit b of `meet[a]`, or bit a of `meet[b]`, gives layers a and b contacts.
  uint32_t meet[SB_MAX_LAYERS];
  /// The gap that still counts as a contact; usually 0. A negative one demands that much overlap.
  double margin;
} sb_world_def;

/// Zeroed, but for `shape`, it is a moving body of layer 0 at the origin.
typedef struct sb_body_def {
  /// Not copied: it must last until the body is removed or given another.
  const sb_shape *shape;
  sb_vec position;
  /// All zeros is no rotation.
  sb_orientation orientation;
  /// 0 stands for 1.
  double scale;
  /// Below SB_MAX_LAYERS.
  uint32_t layer;
  /// Any of sb_body_flag and sb_flip.
  uint32_t flags;
  /// sb_world_separate shares a push in inverse proportion. 0 stands for 1, and an infinite mass is
  /// pushed only by static bodies.
  double mass;
  /// Bodies of the same group, other than 0, never meet or block each other.
  int32_t group;
  /// For a one-way body, the way that its blocking side faces in the world, of any length. Zero is
  /// the mover's `up`.
  sb_vec facing;
} sb_body_def;

/// With a NULL `def`, all layers meet and there is no margin.
/// Returns NULL if memory ran out or the margin is out of range.
sb_world *sb_world_create(const sb_world_def *def);

/// Frees the world and its bodies, but not their shapes. NULL is harmless.
void sb_world_destroy(sb_world *world);

/// Why the world last returned SB_INVALID_ARGUMENT.
sb_refusal sb_world_refusal(const sb_world *world);

/// Checks the shape, position, orientation and scale of `def` as sb_world_add does, and places that
/// shape, with its flips. `refusal` is written with SB_INVALID_ARGUMENT, and may be NULL.
sb_status sb_place(const sb_body_def *def, sb_placed *placed, sb_refusal *refusal);

/// The same for the motion of an sb_cast, which itself checks nothing.
sb_status sb_check_motion(const sb_vec *motion, sb_refusal *refusal);

// Bodies. A value that is not finite or is out of range gives SB_INVALID_ARGUMENT, and the id of a
// removed body SB_REMOVED_BODY. All of these may be called between events.

/// Fails with SB_CAPACITY past SB_MAX_BODIES, or if memory ran out.
sb_status sb_world_add(sb_world *world, const sb_body_def *def, sb_body_id *id);

/// Takes effect at once: the body has no further event but its exits. Harmless twice.
void sb_world_remove(sb_world *world, sb_body_id id);

/// Removes every body.
void sb_world_clear(sb_world *world);

uint32_t sb_world_body_count(const sb_world *world);

/// The body that has an index, or a zeroed id if there is none.
sb_body_id sb_world_body(const sb_world *world, uint32_t index);

/// Reads all that there is to a body.
sb_status sb_body_get(const sb_world *world, sb_body_id id, sb_body_def *def);

/// Replaces all of it. A change of layer ends the body's contacts, each with an exit.
sb_status sb_body_set(sb_world *world, sb_body_id id, const sb_body_def *def);

/// Cheaper than sb_body_set, for what changes every frame.
sb_status sb_body_set_position(sb_world *world, sb_body_id id, sb_vec position);
sb_status sb_body_set_orientation(sb_world *world, sb_body_id id, sb_orientation orientation);
sb_status sb_body_set_enabled(sb_world *world, sb_body_id id, bool is_enabled);

/// Moves a body without sweeping it, even if it is fast, and without carrying or pushing a mover.
/// Between events, a fast body loses the enters that the rest of its sweep would have brought.
sb_status sb_body_teleport(sb_world *world, sb_body_id id, sb_vec position);

// Steps and events.

typedef enum sb_event_type { SB_ENTER, SB_STAY, SB_EXIT } sb_event_type;

typedef struct sb_body_contact {
  sb_body_id a, b;
  /// The share of the step at which a fast body first touched; 1 for other contacts.
  double t;
  sb_contact contact;
  /// One of the two is a one-way body or tile. A map's solid tiles and its one-way tiles each have
  /// their own contact with a body.
  bool one_way;
} sb_body_contact;

typedef struct sb_event {
  sb_event_type type;
  /// The layers that the two had when they met.
  uint32_t layer_a, layer_b;
  /// For an exit, only `a`, `b` and `one_way` are set, and either body may have been removed.
  sb_body_contact pair;
} sb_event;

/// Finds the contacts, and moves no body. `substeps` is usually 1; with more, up to
/// SB_MAX_SUBSTEPS, the sweeps of fast bodies follow their rotation too. Events of the step before
/// that you did not read are dropped. Fails with SB_CAPACITY past SB_MAX_CONTACTS.
sb_status sb_world_step(sb_world *world, uint32_t substeps);

/// Takes the step's next event: enters and stays in order of `t`, then exits. Ties go by the two
/// indices. Each enter gets exactly one exit. A stay means that the two never parted: a fast body
/// that strikes anew has the exit of the earlier meeting, and at once an enter. Call it until it
/// returns false, which ends the step: a body's next sweep starts where it is then.
bool sb_world_next_event(sb_world *world, sb_event *event);

/// The same, but it leaves out `pair.contact`, which is dear for a concave shape or a tilemap.
bool sb_world_next_bare_event(sb_world *world, sb_event *event);

/// The contact of the enter or stay that was taken last. Ask before you remove either body.
void sb_world_event_contact(sb_world *world, sb_contact *contact);

/// Whether either body of that event has been removed or switched off since, if only for a moment.
bool sb_world_event_has_ended(const sb_world *world);

/// Chooses whether one type of event is reported for a pair of layers. At first all are.
sb_status sb_world_listen(sb_world *world, sb_event_type type, uint32_t layer_a, uint32_t layer_b,
                          bool wanted);

/// The same for every type and every pair of layers.
void sb_world_listen_all(sb_world *world, bool wanted);

/// Walks the last step's contacts, less those of bodies removed or switched off since. Set
/// `*cursor` to 0 first.
bool sb_world_next_contact(const sb_world *world, uint32_t *cursor, sb_body_contact *contact);

/// The same for up to `most` at a time. Returns how many it wrote.
uint32_t sb_world_next_contacts(const sb_world *world, uint32_t *cursor, sb_body_contact *contacts,
                                uint32_t most);

/// Pushes the moving bodies of `layers` out of what they meet, in up to `iterations` passes; 4 is
/// usual. It never takes one through or into a static body, and reports no events. Fails with
/// SB_CAPACITY where the bounds of more than 4 * SB_MAX_CONTACTS pairs overlap, keeping the passes
/// that it has made.
sb_status sb_world_separate(sb_world *world, uint32_t layers, uint32_t iterations);

// Queries. They see every change so far, and ignore `meet`. Each gives the number that it found
// in `*count`, and sb_world_found and sb_world_hit read them until the next query. Bodies come in
// order of index, unless a query has an order of its own, in which a tie goes to the lower index.

/// Zero what you do not set. A NULL filter admits every body.
typedef struct sb_query_filter {
  uint32_t layers;
  sb_body_id exclude;
  /// More bodies to leave out.
  const sb_body_id *others_excluded;
  uint32_t other_count;
  /// Leave out sensors; one-way bodies and tiles; and what only touches.
  bool skips_sensors, skips_one_way, skips_touching;
} sb_query_filter;

/// The bodies whose shapes hold or touch a point.
sb_status sb_world_query_point(sb_world *world, sb_vec point, const sb_query_filter *filter,
                               uint32_t *count);

/// The bodies whose shapes overlap or touch a box, which may be infinite.
sb_status sb_world_query_bounds(sb_world *world, const sb_bounds *bounds,
                                const sb_query_filter *filter, uint32_t *count);

/// The bodies whose shapes overlap or touch a placed shape.
sb_status sb_world_query_shape(sb_world *world, const sb_placed *placed,
                               const sb_query_filter *filter, uint32_t *count);

/// The `most` bodies whose surfaces are nearest a point, nearest first. `max_distance` is
/// inclusive and may be infinite.
sb_status sb_world_nearest(sb_world *world, sb_vec point, uint32_t most, double max_distance,
                           const sb_query_filter *filter, uint32_t *count);

/// The nearest surface to a point. Its distance is 0 for a point in a body, and its point and
/// normal are then those of the shortest way out.
typedef struct sb_closest {
  double distance;
  /// The normal faces out of the body. `t` is 0, and `started_inside` says that it holds the point.
  sb_hit surface;
} sb_closest;

/// sb_world_nearest for one body. If it finds one, it also writes `closest`.
sb_status sb_world_closest(sb_world *world, sb_vec point, double max_distance,
                           const sb_query_filter *filter, uint32_t *count, sb_closest *closest);

/// The first hit of a ray or, with `all`, the first hit on each body, in order. A map's solid tiles
/// and its one-way tiles have one each.
sb_status sb_world_raycast(sb_world *world, sb_vec from, sb_vec to, bool all,
                           const sb_query_filter *filter, uint32_t *count);

/// The first hit of a shape that moves along `motion`.
sb_status sb_world_cast(sb_world *world, const sb_placed *mover, sb_vec motion,
                        const sb_query_filter *filter, uint32_t *count);

/// The same for a body of this world, which never hits itself.
sb_status sb_world_cast_body(sb_world *world, sb_body_id id, sb_vec motion,
                             const sb_query_filter *filter, uint32_t *count);

/// Body `i` of the last query, for `i` below its count. Read it before you remove that body.
sb_body_id sb_world_found(const sb_world *world, uint32_t i);

/// Where the last ray or cast hit body `i`.
sb_hit sb_world_hit(const sb_world *world, uint32_t i);

/// All of those at once.
typedef struct sb_results {
  uint32_t count;
  const uint32_t *indices;
  const sb_hit *hits;
} sb_results;

/// The pointer lasts as long as the world, and always shows the last query or move.
const sb_results *sb_world_results(const sb_world *world);

#ifdef __cplusplus
}
#endif

#endif
