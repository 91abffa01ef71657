// What the writer and the reader of a world's bytes share. docs/format.md describes the format.
#pragma once

#include "shape/shape.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Numbers are copied as they are.");

/// "SWBX".
#define SB_FORMAT_MAGIC 0x58425753U
/// Raise it for any change, and go on reading every earlier version.
#define SB_FORMAT_VERSION 4U
/// The magic, the version, the dimension and the length.
#define SB_FORMAT_HEAD_BYTES 12U
#define SB_FORMAT_NO_SHAPE UINT32_MAX

/// The fields that follow a body's scale, in order. Each is left out where it says nothing.
enum {
  SB_SAVES_MASS = 1,
  SB_SAVES_GROUP = 2,
  SB_SAVES_FACING = 4,
  SB_SAVES_START = 8,
  SB_SAVES_PATH = 16,
  SB_SAVES_SEEN = 32,
  SB_SAVES_SHIFT = 64,
  SB_SAVES_SETTLING = 128,
  /// Those that only a 2D world has.
  SB_SAVES_HISTORY = SB_SAVES_PATH | SB_SAVES_SEEN | SB_SAVES_SHIFT | SB_SAVES_SETTLING,
};

/// The bits of a pair's standing: it is owed an exit; and it is no contact any more.
enum { SB_SAVED_ENTERED = 1, SB_SAVED_OVER = 2 };

/// The bytes that each tile of a map takes.
SB_INLINE uint32_t sb_tile_bytes(uint32_t kind_count) {
  return kind_count <= UINT8_MAX ? 1 : 2;
}

/// The CRC-32 of zlib and PNG.
uint32_t sb_crc32(const uint8_t *bytes, size_t size);
