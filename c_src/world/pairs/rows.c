#include "world/pairs/rows.h"

/// More than the three roundings to floats that a bound of a ball goes through.
#define ROUNDING 0x1p-22F

bool sb_enlist(sb_world *world, const sb_index *index, uint32_t layers) {
  sb_list *members = &world->members;
  if (!sb_list_reserve(members, sizeof(uint32_t), members->count + index->count)) return false;
  uint32_t *bodies = (uint32_t *)members->items + members->count;
  sb_index_members(index, bodies);
  bool sifts = index->is_static && layers != world->occupied[SB_STATIC_INDEX];
  uint32_t kept = sifts ? 0 : index->count;
  for (uint32_t i = kept; i < index->count; i++) {
    uint32_t body = bodies[kept] = bodies[i];
    kept += (layers >> world->proxies[body].layer) & 1;
  }
  members->count += kept;
  return true;
}

bool sb_enlist_displaced(sb_world *world, uint32_t layers) {
  sb_list *members = &world->members;
  if (!sb_list_reserve(members, sizeof(uint32_t), members->count + world->displaced_count))
    return false;
  for (uint32_t i = 0; i < world->displaced_count; i++) {
    uint32_t index = world->proxies[world->displaced[i]].index;
    if (index < SB_STATICS && ((layers >> index) & 1))
      ((uint32_t *)members->items)[members->count++] = world->displaced[i];
  }
  return true;
}

/// Writes the row of a ball that is swept from `start`, with far less work than rounding its
/// bounds. One pad covers both the tolerance and the rounding to floats. `least_pad` is the part of
/// the tolerance that comes from the origin's distance.
SB_INLINE void write_ball_row(sb_vec centre, sb_vec start, double radius, double least_pad,
                              float *row) {
#if SB_DIM == 2
  v128_t ends[] = {wasm_f64x2_make(centre.x, centre.y), wasm_f64x2_make(start.x, start.y)};
  v128_t size = wasm_f64x2_add(wasm_f64x2_abs(ends[0]), wasm_f64x2_abs(ends[1]));
  size = wasm_f64x2_add(size, wasm_i64x2_shuffle(size, size, 1, 0));
  v128_t reach = wasm_f64x2_add(wasm_f64x2_mul(size, wasm_f64x2_splat(0x1p-23)),
                                wasm_f64x2_splat(radius * (1 + 0x1p-23) + least_pad));
  v128_t low =
      wasm_f32x4_demote_f64x2_zero(wasm_f64x2_sub(wasm_f64x2_pmin(ends[0], ends[1]), reach));
  v128_t high =
      wasm_f32x4_demote_f64x2_zero(wasm_f64x2_add(wasm_f64x2_pmax(ends[0], ends[1]), reach));
  wasm_v128_store(row, wasm_i64x2_shuffle(low, high, 0, 2));
#else
  double size = radius;
  SB_EACH_AXIS(axis) size += __builtin_fabs(centre.at[axis]) + __builtin_fabs(start.at[axis]);
  double reach = radius + size * 0x1p-23 + least_pad;
  SB_EACH_AXIS(axis) {
    row[axis] = (float)(sb_min(centre.at[axis], start.at[axis]) - reach);
    row[SB_DIM + axis] = (float)(sb_max(centre.at[axis], start.at[axis]) + reach);
  }
#endif
}

/// Writes the row of any body but a ball that is taken where it is.
static SB_NOINLINE void write_other_row(const sb_row_frame *frame, uint32_t body, double least_pad,
                                        float *row) {
  const sb_pairing *pairing = frame->pairing;
  const sb_world *world = pairing->world;
  const sb_proxy *proxy = &world->proxies[body];
  double pad = sb_max(pairing->margin * 0.5, 0);
  if (pairing->substeps == 0 || !(proxy->flags & SB_FAST)) {
    sb_bounds_to_row(sb_bounds_grow(world->bounds[body], pad), frame->origin, row);
    return;
  }
  pad += sb_drift_allowance(world, body,
                            sb_max(frame->drifts[SB_STATIC_INDEX], frame->drifts[SB_MOVING_INDEX]));
  if (proxy->is_ball && !(world->marks[body] & SB_HAS_PATH))
    write_ball_row(sb_sub(world->positions[body], frame->origin),
                   sb_sub(world->starts[body], frame->origin), proxy->reach + pad, least_pad, row);
  else
    sb_bounds_to_row(sb_bounds_grow(sb_swept_bounds(world, body, pairing->substeps), pad),
                     frame->origin, row);
}

/// What rows of balls share. A radius is `reach * growth + pad`.
typedef struct ball_rows {
  /// ROUNDING, and the signs that make a row of a centre and a reach. Engines would build a
  /// constant anew for each row.
  v128_t rounding, signs;
  sb_vec origin;
  double growth, pad;
  uint32_t unusual_flags;
} ball_rows;

/// Writes the rows of members for as long as they are balls that are taken where they are, and
/// returns how many those were. It makes no call, so that engines keep its numbers in registers.
static SB_NOINLINE uint32_t write_ball_rows(const sb_world *world, const ball_rows *shared,
                                            const uint32_t *members, uint32_t count, float *row) {
  const ball_rows own = *shared;
  const sb_proxy *proxies = world->proxies;
  const sb_vec *positions = world->positions;
  const uint32_t *next = members;
  for (const uint32_t *end = members + count; next < end; next++, row += SB_ROW) {
    const sb_proxy *proxy = &proxies[*next];
    if (!proxy->is_ball || (proxy->flags & own.unusual_flags)) break;
    double radius = proxy->reach * own.growth + own.pad;
#if SB_DIM == 2
    v128_t centre =
        wasm_f64x2_sub(wasm_v128_load(&positions[*next]), wasm_v128_load(&shared->origin));
    centre = wasm_f32x4_demote_f64x2_zero(centre);
    centre = wasm_i64x2_shuffle(centre, centre, 0, 0);
    v128_t size = wasm_f32x4_abs(centre);
    size = wasm_f32x4_add(size, wasm_i32x4_shuffle(size, size, 1, 0, 3, 2));
    v128_t reach =
        wasm_f32x4_add(wasm_f32x4_mul(size, shared->rounding), wasm_f32x4_splat((float)radius));
    wasm_v128_store(row, wasm_f32x4_add(centre, wasm_v128_xor(reach, shared->signs)));
#else
    sb_vec centre = sb_sub(positions[*next], own.origin);
    write_ball_row(centre, centre, radius, 0, row);
#endif
  }
  return (uint32_t)(next - members);
}

static bool reserve_rows(sb_world *world, uint32_t count) {
  return sb_list_reserve(&world->rows, sizeof(float[SB_ROW]), count + SB_LANES);
}

bool sb_write_rows(const sb_row_frame *frame, uint32_t first, uint32_t end, uint32_t *kept_end) {
  const sb_pairing *pairing = frame->pairing;
  sb_world *world = pairing->world;
  if (!reserve_rows(world, world->members.count)) return false;
  uint32_t *members = world->members.items;
  float *rows = world->rows.items;
  double least_pad = 4 * sb_slack(frame->origin, 0) + __FLT_MIN__;
  ball_rows balls = {wasm_f32x4_splat(ROUNDING),
                     wasm_f32x4_make(-0.0F, -0.0F, 0, 0),
                     frame->origin,
                     (1 + pairing->skin) * (1 + ROUNDING),
                     (sb_max(pairing->margin * 0.5, 0) + least_pad) * (1 + ROUNDING),
                     pairing->ignored_flags | (pairing->substeps > 0 ? SB_FAST : 0)};
  uint32_t kept = *kept_end;
  for (uint32_t at = first; at < end;) {
    const sb_proxy *proxy = &world->proxies[members[at]];
    uint32_t count = 1;
    if (proxy->flags & pairing->ignored_flags) {
      at++;
      continue;
    }
    if (proxy->is_ball && !(proxy->flags & balls.unusual_flags))
      count = write_ball_rows(world, &balls, members + at, end - at, rows + kept * SB_ROW);
    else
      write_other_row(frame, members[at], least_pad, rows + kept * SB_ROW);
    for (uint32_t i = 0; kept < at && i < count; i++) members[kept + i] = members[at + i];
    kept += count;
    at += count;
  }
  *kept_end = kept;
  return true;
}

bool sb_copy_rows(sb_world *world, uint32_t first, uint32_t count) {
  uint32_t at = world->members.count;
  if (!sb_list_reserve(&world->members, sizeof(uint32_t), at + count) ||
      !reserve_rows(world, at + count))
    return false;
  uint32_t *members = world->members.items;
  float *rows = world->rows.items;
  __builtin_memcpy(members + at, members + first, count * sizeof *members);
  __builtin_memcpy(rows + at * SB_ROW, rows + first * SB_ROW, count * sizeof(float[SB_ROW]));
  world->members.count += count;
  return true;
}
