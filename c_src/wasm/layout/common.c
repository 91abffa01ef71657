// The constants that are the same in every module.
#include "sweepbox.h"
#include "wasm/layout/layout.h"

SB_EXPORT(describe) void describe(void) {
  CONSTANTS(OK, INVALID_ARGUMENT, INVALID_SHAPE, REMOVED_BODY, CAPACITY, TOO_MANY_PAIRS);
  CONSTANTS(MAX_EXTENT, MAX_COORDINATE, MAX_LAYERS, ALL_LAYERS, MAX_BODIES, MAX_CONTACTS);
  CONSTANTS(MAX_COMPOUND_PARTS, MAX_COMPOUND_DEPTH, MAX_COMPOUND_NUMBERS);
  CONSTANTS(STATIC, SENSOR, FAST, ONE_WAY, DISABLED);
  CONSTANTS(FLIP_X, FLIP_Y);
  CONSTANTS(FREE, PRESENT, MOVED, CHANGE_BLOCK);
  sb_report("event_type", "enter", SB_ENTER);
  sb_report("event_type", "stay", SB_STAY);
  sb_report("event_type", "exit", SB_EXIT);
  sb_report("shape_kind", "circle", SB_SHAPE_CIRCLE);
  sb_report("shape_kind", "box", SB_SHAPE_BOX);
  sb_report("shape_kind", "capsule", SB_SHAPE_CAPSULE);
  sb_report("shape_kind", "segment", SB_SHAPE_SEGMENT);
  sb_report("shape_kind", "polygon", SB_SHAPE_POLYGON);
  sb_report("shape_kind", "tilemap", SB_SHAPE_TILEMAP);
  sb_report("shape_kind", "sphere", SB_SHAPE_SPHERE);
  sb_report("shape_kind", "cuboid", SB_SHAPE_CUBOID);
  sb_report("shape_kind", "polyline", SB_SHAPE_POLYLINE);
  sb_report("shape_kind", "ellipse", SB_SHAPE_ELLIPSE);
  sb_report("shape_kind", "compound", SB_SHAPE_COMPOUND);
}
