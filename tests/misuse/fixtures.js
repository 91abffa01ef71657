// A small world in either dimension, and the check that it still gives right answers.
import * as flat from 'sweepbox';
import * as solid from 'sweepbox/3d';
import { expect } from 'vitest';
import { expectSound } from './harness.js';

export const SPACES = [
  {
    name: '2D',
    ...flat,
    round: flat.circle,
    block: (size) => flat.box(size, size),
    point: (x, y) => [x, y],
    place: (x, y) => ({ x, y }),
    turn: { angle: 0.5 },
  },
  {
    name: '3D',
    ...solid,
    round: solid.sphere,
    block: (size) => solid.cuboid(size, size, size),
    point: (x, y) => [x, y, 0.25],
    place: (x, y) => ({ x, y, z: 0.25 }),
    turn: { rotation: [0, 0.6, 0, 0.8] },
  },
];

export const MEET = [
  ['hero', 'wall'],
  ['hero', 'hero'],
];
const PROPERTIES =
  'x y z angle rotation scale layer isStatic sensor fast oneWay group removed'.split(' ');

export function createWorld(space, options = { meet: MEET, layers: ['scenery'] }) {
  const { round, block, place, point } = space;
  const world = new space.World(options);
  const hero = world.add({ shape: block(4), ...place(0, 0), layer: 'hero' });
  const friend = world.add({ shape: round(2), ...place(3, 1), layer: 'hero' });
  const wall = world.add({ shape: block(10), ...place(9, 0), layer: 'wall', isStatic: true });
  const bullet = world.add({ shape: round(1), ...place(-20, 0), layer: 'hero', fast: true });
  const known = [hero, friend, wall, bullet];
  const indexOf = (body) => known.indexOf(body);
  world.on('enter', 'hero', 'wall', (_hero, _wall, contact) => expectSound(contact));
  world.step();

  const state = () => ({
    bodies: Array.from(world.bodies, (body) => PROPERTIES.map((name) => body[name])),
    masses: Array.from(world.bodies, ({ mass }) => String(mass)),
    near: world
      .queryBounds(...point(-50, -50), ...point(50, 50))
      .map(indexOf)
      .sort(),
    hits: world.raycastAll(...point(-50, 0.5), ...point(50, 0.5)).map((hit) => hit.t),
  });

  /** Whatever was accepted, the world must step, and agree with collide() on what overlaps. */
  function verify() {
    for (let i = 0; i < 2; i++) {
      world.step();
      expectSound(world.contacts);
    }
    expectSound(state());
    const bodies = [...world.bodies].filter((body) => body.shape && body.layer !== 'scenery');
    for (const [i, a] of bodies.entries()) {
      for (const b of bodies.slice(0, i)) {
        if ((a.isStatic && b.isStatic) || (a.layer === 'wall' && b.layer === 'wall')) continue;
        const found = world.contacts.some((c) => [a, b].includes(c.a) && [a, b].includes(c.b));
        expect(found, 'a contact where collide() finds one').toBe(space.collide(a, b) !== null);
      }
    }
    world.separate();
    expectSound(state());
  }

  return { world, hero, friend, wall, bullet, state, verify, anyType: ['0.data'] };
}
