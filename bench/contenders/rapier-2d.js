import RAPIER from '@dimforge/rapier2d-simd-compat';

await RAPIER.init();

/**
 * A Rapier world of fixed boxes, stepped once so that its queries see them.
 * @param {import('../scenes/static-boxes.js').Block[]} blocks
 */
export function rapierWorldOf(blocks) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const { x, y, width, height } of blocks) {
    world.createCollider(RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y));
  }
  world.step();
  return world;
}
