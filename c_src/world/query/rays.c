// Casts rays in packets. Each is first cut to a few times the length at which the last packet's
// rays stopped, and the few that pass that point are then cast alone.
#include "sweepbox/arrays.h"
#include "world/query/query.h"

/// The first rays are cast alone, to show how far rays go.
#define SCOUTS 8U
/// Among bodies strewn at random, all but 3% of rays stop within this many times the mean.
#define CUT_LENGTHS 3.5
#define NO_CANDIDATE UINT32_MAX

typedef struct volley {
  sb_packet packet;
  sb_query ask;
  sb_placed point;
  const sb_ray *rays;
  /// The first hit of each ray so far.
  sb_rank firsts[SB_PACKET_RAYS];
} volley;

static double t_of(sb_rank first) {
  return sb_clamp(first.key, 0, 1) + 0.0;
}

/// Makes the query that of one of the rays.
SB_INLINE void take_up(volley *own, uint32_t ray) {
  own->point.position = own->rays[ray].from;
  own->ask.motion = own->packet.motions[ray];
  own->ask.first = own->firsts[ray];
}

SB_INLINE void try_candidate(volley *own, uint32_t candidate) {
  uint32_t ray = candidate % SB_PACKET_RAYS;
  take_up(own, ray);
  sb_visit_path(&own->ask.lookup.walk, candidate / SB_PACKET_RAYS);
  own->firsts[ray] = own->ask.first;
  float *limit = &own->packet.limits[ray];
  *limit = (float)sb_min(*limit, t_of(own->ask.first) * (1 + SB_FLOAT_SLACK) + __FLT_MIN__);
}

/// Each ray tries its earliest candidate first, which nearly always rules out the rest.
static void take_candidates(sb_packet *packet) {
  volley *own = (volley *)packet;
  const sb_world *world = own->ask.world;
  // The bits of a time, which order as it does, and in the lowest of them the candidate's place.
  uint32_t earliest[SB_PACKET_RAYS];
  __builtin_memset(earliest, 0xff, sizeof earliest);
  for (uint32_t i = 0; i < packet->count; i++) {
    uint32_t bits;
    __builtin_memcpy(&bits, &packet->times[i], sizeof bits);
    uint32_t *least = &earliest[packet->candidates[i] % SB_PACKET_RAYS];
    *least = sb_min_u32(*least, (bits & INT32_MAX & ~(SB_PACKET_CANDIDATES - 1)) | i);
  }
  uint32_t chosen[SB_PACKET_RAYS + 1] = {0};
  uint32_t bodies[SB_PACKET_RAYS + 1];
  uint32_t count = 0;
  for (uint32_t ray = 0; ray < packet->ray_count; ray++) {
    chosen[count] = earliest[ray] % SB_PACKET_CANDIDATES;
    count += earliest[ray] != NO_CANDIDATE;
  }
  for (uint32_t i = 0; i < count; i++) bodies[i] = packet->candidates[chosen[i]] / SB_PACKET_RAYS;
  sb_prefetch_bodies(world, bodies, count);
  for (uint32_t i = 0; i < count; i++) {
    try_candidate(own, packet->candidates[chosen[i]]);
    packet->times[chosen[i]] = SB_INFINITY;
  }
  for (uint32_t i = 0; i < packet->count; i++) {
    uint32_t candidate = packet->candidates[i];
    if (packet->times[i] <= packet->limits[candidate % SB_PACKET_RAYS])
      try_candidate(own, candidate);
  }
  packet->count = 0;
}

/// Casts a packet of rays, each cut to a length unless that is 0. Returns how far they went, on
/// average.
static double cast_packet(volley *own, sb_ray_columns columns, double cut) {
  sb_packet *packet = &own->packet;
  sb_query *ask = &own->ask;
  double shares[SB_PACKET_RAYS], lengths[SB_PACKET_RAYS];
  own->rays = columns.rays;
  packet->ray_count = columns.count;
  for (uint32_t i = 0; i < columns.count; i++) {
    sb_vec from = columns.rays[i].from;
    packet->motions[i] = sb_sub(columns.rays[i].to, from);
    packet->starts[i] = sb_pad_for_motion((sb_bounds){from, from}, packet->motions[i]);
    lengths[i] = sb_length(packet->motions[i]);
    shares[i] = cut > 0 ? sb_min(1, cut / lengths[i]) : -1;
    packet->limits[i] = (float)(shares[i] * (1 + SB_FLOAT_SLACK) + __FLT_MIN__);
    own->firsts[i] = SB_NO_FIRST;
  }
  if (cut > 0) {
    ask->lookup.walk.limit = 1;
    sb_look_along_packet(ask->world, packet, &ask->lookup);
    take_candidates(packet);
  }
  double sum = 0;
  for (uint32_t i = 0; i < columns.count; i++) {
    if (t_of(own->firsts[i]) > shares[i]) {
      take_up(own, i);
      ask->lookup.walk.limit = t_of(ask->first);
      sb_look_along(ask->world, &(sb_bounds){own->point.position, own->point.position}, ask->motion,
                    &ask->lookup);
      own->firsts[i] = ask->first;
    }
    columns.t[i] = t_of(own->firsts[i]);
    columns.indices[i] = (int32_t)own->firsts[i].id;
    sum += columns.t[i] * lengths[i];
  }
  return sum / columns.count;
}

sb_status sb_world_raycast_many(sb_world *world, const sb_ray_columns *columns,
                                const sb_query_filter *filter, uint32_t *culprit) {
  const sb_ray *rays = columns->rays;
  for (*culprit = 0; *culprit < columns->count; ++*culprit) {
    if (!sb_check_vector(&world->refusal, "from", rays[*culprit].from) ||
        !sb_check_vector(&world->refusal, "to", rays[*culprit].to))
      return SB_INVALID_ARGUMENT;
  }
  volley own = {.packet.take = take_candidates, .point = sb_placed_point((sb_vec){0})};
  sb_begin_query(&own.ask, world, filter, sb_visit_path, 1);
  own.ask.placed = &own.point;
  own.ask.self = SB_NO_BODY;
  own.ask.most = 1;
  double mean = 0;
  for (uint32_t first = 0, count; first < columns->count; first += count) {
    count = sb_min_u32(columns->count - first, first == 0 ? SCOUTS : SB_PACKET_RAYS);
    sb_ray_columns some = {count, rays + first, columns->t + first, columns->indices + first};
    mean = cast_packet(&own, some, CUT_LENGTHS * mean);
  }
  return sb_finish_query(&own.ask, true, 0, &(uint32_t){0});
}
