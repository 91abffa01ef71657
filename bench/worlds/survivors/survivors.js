// The survivors scene in sweepbox, and its race.
import { circle, World } from 'sweepbox';
import { follow, pointOf } from '../../scenes/swarm.js';
import { survivorsByHand } from './grid.js';
import { inCheck2d, inCheck2dWithLooseBullets, inMatter } from './peers.js';
import {
  BULLET_RADIUS,
  BULLETS,
  ENEMIES,
  ENEMY_RADIUS,
  Survivors,
  sweptByBruteForce,
} from './scene.js';

const MEET = [
  ['bullet', 'enemy'],
  ['enemy', 'enemy'],
];

/**
 * As an ECS would: bullets are pooled, and a body's id is its row in the game's arrays.
 * @returns {import('../race.js').Frame}
 */
export function throughArrays() {
  const scene = new Survivors();
  const world = new World({ meet: MEET });
  const [enemy, bullet] = [circle(ENEMY_RADIUS), circle(BULLET_RADIUS)];
  for (let i = 0; i < ENEMIES; i++) world.add({ shape: enemy, layer: 'enemy' });
  const bullets = Array.from({ length: BULLETS }, () =>
    world.add({ shape: bullet, layer: 'bullet', sensor: true }),
  );
  const ids = Uint32Array.from(world.bodies, ({ id }) => id);
  const x = new Float64Array(ids.length);
  const y = new Float64Array(ids.length);
  /** @type {(swarm: import('../../scenes/swarm.js').Swarm, first: number) => void} */
  const toColumns = ({ positions, count }, first) => {
    for (let i = 0; i < count; i++) {
      x[first + i] = positions[2 * i];
      y[first + i] = positions[2 * i + 1];
    }
  };
  /** @param {number} i */
  const reuse = (i) => {
    bullets[i].enabled = false;
    bullets[i].enabled = true;
  };
  return () => {
    scene.advance(reuse);
    toColumns(scene.enemies, 0);
    toColumns(scene.bullets, ENEMIES);
    world.setPositions(ids, x, y);
    world.step();
    const hits = world.pairs('enter', 'bullet', 'enemy');
    for (let i = 0; i < hits.length; i += 2)
      scene.enter(scene.bulletIds[hits[i] - ENEMIES], hits[i + 1]);
    const bumps = world.pairs('enter', 'enemy', 'enemy');
    for (let i = 0; i < bumps.length; i += 2) scene.enter(bumps[i], bumps[i + 1]);
    return scene.answer;
  };
}

/** @param {boolean} fast */
function inSweepbox(fast) {
  const scene = new Survivors();
  const world = new World({ meet: MEET });
  const enemyShape = circle(ENEMY_RADIUS);
  const shape = circle(BULLET_RADIUS);
  const shoot = (/** @type {number} */ i) => {
    const { x, y } = pointOf(scene.bullets, i);
    return world.add({
      shape,
      x,
      y,
      layer: 'bullet',
      sensor: true,
      fast,
      data: scene.bulletIds[i],
    });
  };
  const enemies = Array.from({ length: ENEMIES }, (_, i) =>
    world.add({ shape: enemyShape, ...pointOf(scene.enemies, i), layer: 'enemy', data: i }),
  );
  const bullets = Array.from({ length: BULLETS }, (_, i) => shoot(i));
  world.on('enter', 'bullet', 'enemy', (a, b) => scene.enter(a.data, b.data));
  world.on('enter', 'enemy', 'enemy', (a, b) => scene.enter(a.data, b.data));
  return () => {
    scene.advance((i) => {
      bullets[i].remove();
      bullets[i] = shoot(i);
    });
    follow(enemies, scene.enemies);
    follow(bullets, scene.bullets);
    world.step();
    return scene.answer;
  };
}

/** @type {import('../race.js').Race[]} */
export const races = [
  {
    title: 'Survivors: 2,000 enemies, 5,000 bullets, 250 replaced a frame, enter events',
    method:
      'check2d has groups and tuned padding, and searches from the enemies only; loose bullets stay ' +
      'out of its tree, and search it themselves. Matter runs its detector alone, and its circles ' +
      'are polygons. The grid is written for this scene, and keeps everything in typed arrays.',
    contenders: [
      { name: 'sweepbox', start: () => inSweepbox(false) },
      {
        name: 'sweepbox, fast bullets',
        isOwn: true,
        start: () => inSweepbox(true),
        reference: sweptByBruteForce,
        allowance: 2,
      },
      { name: 'hand-written grid', start: survivorsByHand, lead: 0.6 },
      { name: 'check2d', start: inCheck2d, lead: 20 },
      { name: 'check2d, loose bullets', start: inCheck2dWithLooseBullets, lead: 20 },
      { name: 'Matter', start: inMatter, tolerance: 0.08 },
    ],
  },
  {
    title: 'Survivors through setPositions, enabled and pairs',
    method: "The time includes copying the scene's positions into an array for each axis.",
    skip: 'setPositions' in World.prototype ? undefined : 'it has no setPositions',
    contenders: [
      { name: 'sweepbox', start: throughArrays },
      { name: 'hand-written grid', start: survivorsByHand, lead: 1 },
    ],
  },
];
