// A world's state: roll it back, then save it as bytes and open those as a second world. Link
// libsweepbox.a, or define SB_DIM=3 and link libsweepbox3d.a.
#include <stdio.h>
#include <stdlib.h>

#include "sweepbox.h"

static void check(sb_status status) {
  if (status == SB_OK) return;
  printf("failed with status %d\n", status);
  exit(EXIT_FAILURE);
}

static double x_of(const sb_world *world, sb_body_id body) {
  sb_body_def def;
  check(sb_body_get(world, body, &def));
  return def.position.x;
}

int main(void) {
  sb_shape *ball;
#if SB_DIM == 2
  check(sb_circle_create(1, &ball));
#else
  check(sb_sphere_create(1, &ball));
#endif

  sb_world *world = sb_world_create(NULL);
  if (!world) check(SB_CAPACITY);
  sb_body_id hero;
  check(sb_world_add(world, &(sb_body_def){.shape = ball, .position.x = 1}, &hero));

  void *snapshot = malloc(sb_world_snapshot_bytes(world));
  if (!snapshot) check(SB_CAPACITY);
  check(sb_world_snapshot(world, snapshot));
  check(sb_body_set_position(world, hero, (sb_vec){.x = 9}));
  printf("%dD x = %.0f, ", SB_DIM, x_of(world, hero));
  check(sb_world_restore(world, snapshot, NULL));
  printf("rolled back to %.0f, ", x_of(world, hero));
  free(snapshot);

  uint8_t *bytes;
  size_t size;
  sb_loaded copy;
  check(sb_world_to_bytes(world, NULL, &bytes, &size));
  check(sb_world_from_bytes(bytes, size, &copy));
  free(bytes);
  // A body keeps its index in the copy, but has a new id there.
  printf("loaded as %.0f\n", x_of(copy.world, sb_world_body(copy.world, hero.index)));

  sb_world_destroy(copy.world);
  for (uint32_t i = 0; i < copy.shape_count; i++) sb_shape_destroy(copy.shapes[i]);
  free((void *)copy.shapes);
  sb_world_destroy(world);
  sb_shape_destroy(ball);
  return EXIT_SUCCESS;
}
