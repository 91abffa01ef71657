// The one push-out: the nearest place where a shape overlaps no part of a source.
#pragma once

#include "collide/source.h"

typedef struct sb_push {
  /// Of unit length.
  sb_vec direction;
  double distance;
} sb_push;

typedef struct sb_push_def {
  const sb_placed *placed;
  const sb_source *source;
  /// The way out of the one part that it is deepest in. No way out of all of them is shorter.
  sb_push least;
  /// No longer push is wanted.
  double limit;
  /// Of unit length. Where this way is as short as any, it is taken.
  sb_vec preferred;
  /// It is for the mover, whose thin parts have a skin and which counts less overlap as a touch.
  bool is_for_mover;
} sb_push_def;

/// The distance is infinite if there is no push within the limit. After the push the shape touches
/// the source, unless so many parts overlapped that it only parts their bounds.
sb_push sb_push_out(const sb_push_def *def);

/// The push to the nearest exposed face, whether or not the shape is free there. It is far cheaper.
/// The distance is infinite if that push would neither follow the face's normal nor free the shape.
sb_push sb_push_to_surface(const sb_push_def *def);
