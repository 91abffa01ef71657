// A world: a fast bullet crosses an enemy in one step, and still hits it. Link libsweepbox.a, or
// define SB_DIM=3 and link libsweepbox3d.a.
#include <stdio.h>
#include <stdlib.h>

#include "sweepbox.h"

enum { BULLETS, ENEMIES };

static void check(sb_status status) {
  if (status == SB_OK) return;
  printf("failed with status %d\n", status);
  exit(EXIT_FAILURE);
}

int main(void) {
  sb_shape *ball;
#if SB_DIM == 2
  check(sb_circle_create(1, &ball));
#else
  check(sb_sphere_create(1, &ball));
#endif

  sb_world *world = sb_world_create(&(sb_world_def){.meet[BULLETS] = 1U << ENEMIES});
  if (!world) check(SB_CAPACITY);

  const sb_body_def enemy_def = {.shape = ball, .position.x = 50, .scale = 9, .layer = ENEMIES};
  const sb_body_def bullet_def = {.shape = ball, .layer = BULLETS, .flags = SB_FAST | SB_SENSOR};
  sb_body_id enemy, bullet;
  check(sb_world_add(world, &enemy_def, &enemy));
  check(sb_world_add(world, &bullet_def, &bullet));

  check(sb_body_set_position(world, bullet, (sb_vec){.x = 100}));
  check(sb_world_step(world, 1));
  for (sb_event event; sb_world_next_event(world, &event);) {
    if (event.type != SB_ENTER) continue;
    printf("%dD hit at x = %.1f, t = %.2f\n", SB_DIM, event.pair.contact.point.x, event.pair.t);
    sb_world_remove(world, bullet);
  }

  sb_world_destroy(world);
  sb_shape_destroy(ball);
  return EXIT_SUCCESS;
}
