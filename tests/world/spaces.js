// What lets one test run in both dimensions, and the scenes that the tests share.
import { vi } from 'vitest';
import * as solid from '../../js/3d.js';
import * as flat from '../../js/index.js';

/** A seeded source of numbers in [0, 1), with helpers. */
export function createRandom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
  random.between = (low, high) => low + (high - low) * random();
  random.pick = (items) => items[Math.floor(random() * items.length)];
  return random;
}

/** Half the sides of each block, or the radius of each ball: for distanceTo(). */
const sizes = new WeakMap();
const sized = (shape, size) => {
  sizes.set(shape, size);
  return shape;
};

const cross = ([a, b, c], [d, e, f]) => [b * f - c * e, c * d - a * f, a * e - b * d];

function createSpace(name, entry, axes, parts) {
  const space = {
    name,
    ...entry,
    axes,
    ...parts,
    /** Coordinates as arguments, and as properties. In 3D, z is 0 unless given. */
    point: (...values) => axes.map((_, i) => values[i] ?? 0),
    place: (values) => Object.fromEntries(axes.map((axis, i) => [axis, values[i] ?? 0])),
    positionOf: (body) => axes.map((axis) => body[axis]),
    normalOf: (contact) => axes.map((axis) => contact[`normal${axis.toUpperCase()}`]),
    randomPoint: (random, side, offset = 0) => axes.map(() => offset + side * random()),
    randomPlaced(random, side, offset = 0) {
      const size = () => random.between(0.5, 6);
      return {
        shape: random() < 0.5 ? space.ball(size() / 2) : space.block(size(), size(), size()),
        ...space.place(space.randomPoint(random, side, offset)),
        ...(random() < 0.5 ? space.randomTurn(random) : {}),
        scale: random.pick([1, 1, 0.5, 2]),
      };
    },
    /** From a point to a ball or block, with no product code. */
    distanceTo(point, body) {
      const size = sizes.get(body.shape);
      const offset = axes.map((axis, i) => point[i] - body[axis]);
      if (typeof size === 'number') return Math.max(Math.hypot(...offset) - size * body.scale, 0);
      const local = space.unturn(offset, body);
      return Math.hypot(...local.map((at, i) => Math.max(Math.abs(at) - size[i] * body.scale, 0)));
    },
  };
  return space;
}

export const SPACES = [
  createSpace('2D', flat, ['x', 'y'], {
    side: 100,
    ball: (radius) => sized(flat.circle(radius), radius),
    block: (width, height) => sized(flat.box(width, height), [width / 2, height / 2]),
    turn: (angle) => ({ angle }),
    randomTurn: (random) => ({ angle: random.between(-7, 7) }),
    unturn: ([x, y], { angle }) => [
      x * Math.cos(angle) + y * Math.sin(angle),
      y * Math.cos(angle) - x * Math.sin(angle),
    ],
  }),
  createSpace('3D', solid, ['x', 'y', 'z'], {
    side: 35,
    ball: (radius) => sized(solid.sphere(radius), radius),
    block: (width, height, depth = 1000) =>
      sized(solid.cuboid(width, height, depth), [width / 2, height / 2, depth / 2]),
    turn: (angle) => ({ rotation: [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)] }),
    randomTurn: (random) => ({ rotation: [0, 0, 0, 0].map(() => random.between(-1, 1)) }),
    unturn(offset, { rotation: [x, y, z, w] }) {
      const once = cross([-x, -y, -z], offset);
      const twice = cross([-x, -y, -z], once);
      return offset.map((value, i) => value + 2 * (w * once[i] + twice[i]));
    },
  }),
];

/** For bodies whose `data` is a number. */
export const idsOf = (bodies) => Array.from(bodies, (body) => body.data).sort((a, b) => a - b);
export const keyOf = (a, b) => `${Math.min(a.data, b.data)}-${Math.max(a.data, b.data)}`;
export const contactKeys = (world) => world.contacts.map(({ a, b }) => keyOf(a, b)).sort();

/** The keys of the pairs that pass a test, by trying them all. */
export function scanPairs(bodies, test) {
  const keys = [];
  for (let i = 0; i < bodies.length; i++) {
    for (let j = 0; j < i; j++)
      if (test(bodies[i], bodies[j])) keys.push(keyOf(bodies[i], bodies[j]));
  }
  return keys.sort();
}

/** The code of the error that a call throws. */
export function codeOf(call) {
  try {
    call();
  } catch (error) {
    return error.code ?? error;
  }
  return 'nothing was thrown';
}

/** A new world, and the exports of its wasm instance. */
export function openWorld(space, options) {
  const { Instance } = WebAssembly;
  let exports;
  const spy = vi.spyOn(WebAssembly, 'Instance').mockImplementation(
    class {
      constructor(...args) {
        exports = new Instance(...args).exports;
        this.exports = exports;
      }
    },
  );
  const world = new space.World(options);
  spy.mockRestore();
  return { world, exports };
}
