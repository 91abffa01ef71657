// Valid values from both ends of the range, many at once, in sequences of calls.
import fc from 'fast-check';
import { box, capsule, circle, polygon, SweepboxError, segment } from 'sweepbox';
import { cuboid, sphere } from 'sweepbox/3d';
import { test } from 'vitest';
import { SPACES } from './fixtures.js';
import { expectSound, withoutHanging } from './harness.js';

const SIZES = [5e-324, 1e-300, 1e-160, 1e-30, 1e-9, 0.5, 1, 1, 3, 3, 1e9, 1e19, 1e30];
const positive = fc.constantFrom(...SIZES);
const size = fc.constantFrom(0, ...SIZES);
const number = fc.constantFrom(0, 0, 0, ...SIZES, ...SIZES.map((value) => -value));
const call = (factory, ...args) => fc.tuple(...args).map((values) => () => factory(...values));
const notched = (w, h) => polygon([0, 0, w, 0, w / 2, h / 4, w / 2, h]);

const SHAPES = {
  '2D': fc.oneof(
    call(circle, size),
    call(box, size, size),
    call(capsule, number, number, number, number, size),
    call(segment, number, number, number, number),
    call(notched, size, size),
  ),
  '3D': fc.oneof(call(sphere, size), call(cuboid, size, size, size)),
};

const place = ({ createShape, ...rest }) => ({ shape: createShape(), ...rest });

/** Each action is a function of the world and one of its bodies. */
function actionsIn({ name }) {
  const isFlat = name === '2D';
  const vector = fc.tuple(...Array(isFlat ? 2 : 3).fill(number));
  const pose = {
    x: number,
    y: number,
    scale: fc.oneof(fc.constant(1), positive),
    ...(isFlat
      ? { angle: number }
      : { z: number, rotation: fc.tuple(number, number, number, positive) }),
  };
  const placed = fc.record({ createShape: SHAPES[name], ...pose });
  const flags = fc.record({ isStatic: fc.boolean(), fast: fc.boolean() });
  const action = (act, ...args) => fc.tuple(fc.constant(act), fc.nat(), ...args);
  const add = action((world, _, at, kind) => world.add({ ...place(at), ...kind }), placed, flags);
  const common = [
    add,
    add,
    action(
      (_, body, changes) => Object.assign(body, changes),
      fc.record(pose, { requiredKeys: [] }),
    ),
    action((world, _, substeps) => world.step({ substeps }), fc.constantFrom(1, 4)),
    action((world) => world.separate()),
    action((world, _, at) => world.queryShape(place(at)), placed),
    action((world, _, at) => world.nearest(...at, { count: 3 }), vector),
    action((world, _, from, to) => world.raycastAll(...from, ...to), vector, vector),
    action((world, _, at, by) => world.cast(place(at), ...by), placed, vector),
  ];
  if (!isFlat) return fc.oneof(...common);
  const addTilemap = (world, _, [x, y], tileSize) =>
    world.addTilemap({
      tiles: [1, 2, 0, 3],
      columns: 2,
      x,
      y,
      tileSize,
      kinds: { 1: 'solid', 2: 'one-way', 3: [0, 0, tileSize, 0, 0, tileSize] },
    });
  return fc.oneof(
    ...common,
    action(addTilemap, vector, positive),
    action((world, body, by, snap) => world.moveAndSlide(body, ...by, { snap }), vector, size),
  );
}

test.each(SPACES)('a $name world stays sound', (space) => {
  const margins = fc.oneof(fc.constant(0), number);
  const play = (margin, actions) => {
    const world = new space.World({ margin });
    world.add({ shape: space.round(1) });
    for (const [act, index, ...args] of actions) {
      const bodies = [...world.bodies];
      try {
        expectSound(act(world, bodies[index % bodies.length], ...args));
      } catch (error) {
        if (!(error instanceof SweepboxError)) throw error;
      }
      expectSound(world.contacts);
      // A body must remain fit to be passed back in.
      for (const body of bodies) if (body.shape) expectSound(space.collide(body, bodies[0]));
    }
  };
  const property = fc.property(
    margins,
    fc.array(actionsIn(space), { minLength: 4, maxLength: 24, size: 'max' }),
    play,
  );
  withoutHanging(() => fc.assert(property, { numRuns: 300 }), 'A sequence');
});
