// The structs and constants of the C API that js/shapes and js/world use, in one dimension.
#include "sweepbox.h"
#include "wasm/layout/layout.h"

#define CONTACT_BATCH 64

/// JS keeps one of these in each instance, for the arguments and results of its calls.
typedef struct sb_stage {
  sb_body_def def;
  sb_body_id id;
  sb_placed placed, target;
  sb_orientation orientation;
  sb_vec vector, motion;
  sb_bounds bounds;
  sb_query_filter filter;
  sb_body_columns body_columns;
  sb_ray_columns ray_columns;
  sb_recipe recipe;
  sb_refusal refusal;
  sb_hit hit;
  sb_contact contact;
  sb_gap gap;
  sb_manifold manifold;
  sb_closest closest;
  sb_body_contact contacts[CONTACT_BATCH];
  /// Apart from the rest, since it must last while its handlers make other calls.
  sb_event event;
  sb_world_def world_def;
  sb_world_view view;
  sb_save_def save_def;
  uint8_t layer_numbers[SB_MAX_LAYERS];
  sb_loaded loaded;
  void *pointer;
  uint32_t count;
#if SB_DIM == 2
  sb_crossing crossing;
  sb_move_def move_def;
  sb_move move;
#endif
} sb_stage;

static void describe_stage(void) {
  SIZE(stage);
  OFFSETS(stage, def, id, placed, target, orientation, vector);
  OFFSETS(stage, motion, bounds, filter, recipe, refusal, hit);
  OFFSETS(stage, contact, contacts, event, world_def, view, save_def);
  OFFSETS(stage, layer_numbers, loaded, pointer, count, body_columns, ray_columns);
  OFFSETS(stage, gap, manifold, closest);
#if SB_DIM == 3
  CONSTANT(SB_, FLIP_Z);
#else
  OFFSETS(stage, crossing, move_def, move);
  OFFSETS(crossing, first, second);
  OFFSETS(move_def, up, max_slope, snap, drop_through);
  OFFSETS(move_def, carry, step_height, has_layers, layers);
  OFFSETS(move, hit_count, floor, wall, ceiling, is_crushed, crush);
  CONSTANTS(MAX_POLYGON_POINTS, MAX_MOVER_PARTS, MAX_TILES, MAX_TILE_KINDS);
  CONSTANTS(TILE_FLIP_X, TILE_FLIP_Y, TILE_FLIP_DIAGONAL);
#endif
}

SB_EXPORT(describe) void describe(void) {
  describe_stage();
  OFFSETS(body_def, shape, position, orientation, scale, layer, flags);
  OFFSETS(body_def, mass, group, facing);
  SIZE(body_id);
  OFFSETS(body_id, index, generation);
  SIZE(body_state);
  OFFSETS(body_state, shape, presence, layer, flags, orientation);
  OFFSETS(body_state, scale, mass, group, facing);
  OFFSETS(bounds, min, max);
  OFFSETS(query_filter, layers, exclude, others_excluded, other_count);
  OFFSETS(query_filter, skips_sensors, skips_one_way, skips_touching);
  OFFSETS(body_columns, count, indices, position, orientations);
  OFFSETS(ray_columns, count, rays, t, indices);
  OFFSETS(recipe, kind, count, numbers);
  OFFSETS(refusal, argument, axis, expected);
  OFFSETS(contact, normal, point, depth, tile, part_a, part_b);
  OFFSETS(gap, distance, on_a, on_b);
  OFFSETS(manifold, normal, count, points);
  SIZE(manifold_point);
  OFFSETS(manifold_point, point, depth);
  OFFSETS(closest, distance, surface);
  SIZE(hit);
  OFFSETS(hit, normal, point, t, tile, started_inside, one_way);
  OFFSETS(hit, part, mover_part);
  sb_report(NULL, "contact_batch", CONTACT_BATCH);
  SIZE(body_contact);
  OFFSETS(body_contact, a, b, t, contact, one_way);
  OFFSETS(event, type, layer_a, layer_b, pair);
  OFFSETS(results, indices, hits);
  OFFSETS(world_def, meet, margin);
  OFFSETS(world_view, def, capacity, bodies, generations);
  OFFSETS(world_view, positions, changes, changed_blocks);
  OFFSETS(save_def, label, label_size, layer_numbers, saves_removed_shapes);
  OFFSETS(loaded, world, shapes, shape_count, label, label_size, fault);
}
