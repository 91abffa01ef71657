// Under ThreadSanitizer: a team finds the pairs that one thread does, with no race.
#include <pthread.h>

#include "broad/threads/team.h"
#include "check.h"
#include "scenes.h"

#define COUNT 20001U
#define ROOM 1000000U

typedef struct helper {
  pthread_t id;
  sb_team *team;
  uint32_t thread;
} helper;

static void *help(void *context) {
  const helper *own = context;
  sb_pool_help(&own->team->pool, own->thread);
  return NULL;
}

typedef struct trial {
  int dim;
  scene_kind kind;
  const float *boxes;
  sb_algorithm algorithm;
} trial;

static sb_status search(sb_broad *broad, trial own, sb_pair_sink *sink, void *context) {
  sb_broad_options options = {
      .algorithm = own.algorithm, .margin = own.kind == ISLANDS, .sink = sink, .context = context};
  return own.kind == STICKS
             ? sb_broad_find_pairs_between(broad, own.boxes, 9000, COUNT - 9000, &options)
             : sb_broad_find_pairs(broad, own.boxes, COUNT, &options);
}

static void check_team(trial own, uint32_t threads) {
  int dim = own.dim;
  static uint32_t pairs[2 * ROOM];
  void *block = malloc(sb_broad_bytes(dim, COUNT));
  void *members = malloc(sb_team_bytes(dim, COUNT, threads));
  CHECK(block && members);
  sb_broad *broad = sb_broad_init(block, dim, COUNT);
  uint64_t expected = 0;
  CHECK(search(broad, own, add_to_digest, &expected) == SB_OK);

  sb_team team;
  helper helpers[SB_MAX_THREADS];
  sb_team_init(&team, broad, threads, members);
  sb_team_begin(&team, pairs, ROOM);
  for (uint32_t thread = 1; thread < threads; thread++) {
    helpers[thread] = (helper){.team = &team, .thread = thread};
    CHECK(pthread_create(&helpers[thread].id, NULL, help, &helpers[thread]) == 0);
  }
  CHECK(search(broad, own, sb_team_collect, &team) == SB_OK);
  sb_pool_close(&team.pool);

  uint64_t found = 0;
  CHECK(sb_broad_last_stats(broad)->pairs == team.written && team.written <= ROOM);
  add_to_digest(&found, pairs, (uint32_t)team.written);
  CHECK(found == expected && found != 0);
  for (uint32_t thread = 1; thread < threads; thread++) pthread_join(helpers[thread].id, NULL);
  free(members);
  free(block);
}

int main(void) {
  static float boxes[6 * COUNT];
  const uint32_t team_sizes[] = {1, 2, 3, 8};
  for (int dim = 2; dim <= 3; dim++)
    for (scene_kind kind = EVEN; kind < SCENE_KINDS; kind++) {
      make_scene(kind, dim, COUNT, boxes);
      for (int i = 0; i < 4; i++) check_team((trial){dim, kind, boxes, SB_AUTO}, team_sizes[i]);
      // These share their probes, where the hybrid shares its strips.
      const sb_algorithm named[SCENE_KINDS] = {
          [EVEN] = SB_SWEEP, [ISLANDS] = SB_BVH, [STICKS] = SB_BVH, [HUGE_AND_TINY] = SB_GRID};
      check_team((trial){dim, kind, boxes, named[kind]}, 3);
    }
}
