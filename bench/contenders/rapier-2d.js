import RAPIER from '@dimforge/rapier2d-simd-compat';

await RAPIER.init();

/** Rapier's tolerances are set for metres, and its docs ask that pixels be scaled to those. */
export const METRES = 1 / 50;

/**
 * A Rapier world of fixed boxes, in metres, stepped once so that its queries see them.
 * @param {import('../scenes/static-boxes.js').Block[]} blocks
 */
export function rapierWorldOf(blocks) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const { x, y, width, height } of blocks) {
    const cuboid = RAPIER.ColliderDesc.cuboid((METRES * width) / 2, (METRES * height) / 2);
    world.createCollider(cuboid.setTranslation(METRES * x, METRES * y));
  }
  world.step();
  return world;
}
