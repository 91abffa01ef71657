// The structs and constants of the C API that js/shapes and js/world use, in one dimension.
#include "sweepbox.h"
#include "wasm/layout/layout.h"

/// JS keeps one of these in each instance, for the arguments and results of its calls.
typedef struct sb_stage {
  sb_body_def def;
  sb_body_id id;
  sb_placed placed, target;
  sb_orientation orientation;
  sb_vec vector, motion;
  sb_bounds bounds;
  sb_query_filter filter;
  sb_recipe recipe;
  sb_refusal refusal;
  sb_hit hit;
  sb_body_contact contact;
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
  OFFSET(stage, def);
  OFFSET(stage, id);
  OFFSET(stage, placed);
  OFFSET(stage, target);
  OFFSET(stage, orientation);
  OFFSET(stage, vector);
  OFFSET(stage, motion);
  OFFSET(stage, bounds);
  OFFSET(stage, filter);
  OFFSET(stage, recipe);
  OFFSET(stage, refusal);
  OFFSET(stage, hit);
  OFFSET(stage, contact);
  OFFSET(stage, event);
  OFFSET(stage, world_def);
  OFFSET(stage, view);
  OFFSET(stage, save_def);
  OFFSET(stage, layer_numbers);
  OFFSET(stage, loaded);
  OFFSET(stage, pointer);
  OFFSET(stage, count);
#if SB_DIM == 2
  OFFSET(stage, crossing);
  OFFSET(stage, move_def);
  OFFSET(stage, move);
  OFFSET(crossing, first);
  OFFSET(crossing, second);
  OFFSET(move_def, up);
  OFFSET(move_def, max_slope);
  OFFSET(move_def, snap);
  OFFSET(move_def, drop_through);
  OFFSET(move, hit_count);
  OFFSET(move, floor);
  OFFSET(move, wall);
  OFFSET(move, ceiling);
  CONSTANT(MAX_POLYGON_POINTS);
  CONSTANT(MAX_MOVER_PARTS);
  CONSTANT(MAX_TILES);
  CONSTANT(MAX_TILE_KINDS);
#endif
}

SB_EXPORT(describe) void describe(void) {
  describe_stage();
  OFFSET(body_def, shape);
  OFFSET(body_def, position);
  OFFSET(body_def, orientation);
  OFFSET(body_def, scale);
  OFFSET(body_def, layer);
  OFFSET(body_def, flags);
  OFFSET(body_id, index);
  OFFSET(body_id, generation);
  SIZE(body_state);
  OFFSET(body_state, shape);
  OFFSET(body_state, generation);
  OFFSET(body_state, presence);
  OFFSET(body_state, layer);
  OFFSET(body_state, flags);
  OFFSET(body_state, orientation);
  OFFSET(body_state, scale);
  OFFSET(bounds, min);
  OFFSET(bounds, max);
  OFFSET(query_filter, layers);
  OFFSET(query_filter, exclude);
  OFFSET(recipe, kind);
  OFFSET(recipe, count);
  OFFSET(recipe, numbers);
  OFFSET(refusal, argument);
  OFFSET(refusal, axis);
  OFFSET(refusal, expected);
  OFFSET(contact, normal);
  OFFSET(contact, point);
  OFFSET(contact, depth);
  OFFSET(contact, tile);
  SIZE(hit);
  OFFSET(hit, normal);
  OFFSET(hit, point);
  OFFSET(hit, t);
  OFFSET(hit, tile);
  OFFSET(hit, started_inside);
  OFFSET(body_contact, a);
  OFFSET(body_contact, b);
  OFFSET(body_contact, t);
  OFFSET(body_contact, contact);
  OFFSET(event, type);
  OFFSET(event, layer_a);
  OFFSET(event, layer_b);
  OFFSET(event, pair);
  OFFSET(world_def, meet);
  OFFSET(world_def, margin);
  OFFSET(world_view, def);
  OFFSET(world_view, capacity);
  OFFSET(world_view, bodies);
  OFFSET(world_view, positions);
  OFFSET(world_view, changes);
  OFFSET(world_view, changed);
  OFFSET(save_def, label);
  OFFSET(save_def, label_size);
  OFFSET(save_def, layer_numbers);
  OFFSET(save_def, saves_removed_shapes);
  OFFSET(loaded, world);
  OFFSET(loaded, shapes);
  OFFSET(loaded, shape_count);
  OFFSET(loaded, label);
  OFFSET(loaded, label_size);
  OFFSET(loaded, fault);
}
