import { describe, expect, test } from 'vitest';
import { codeOf, contactKeys, createRandom, idsOf, openWorld, SPACES } from './spaces.js';

/** Takes an instance's memory in blocks that it never touches, down to blocks of `least` bytes. */
function exhaust(exports, least) {
  const blocks = [];
  for (let bytes = 2 ** 28; bytes >= least; bytes /= 2) {
    for (let block = exports.malloc(bytes); block; block = exports.malloc(bytes)) {
      blocks.push(block);
    }
  }
  return blocks;
}

describe.each(SPACES)('$name memory', (space) => {
  const { World, ball, block, point, place } = space;

  /** Memory may grow in the first tenth of the frames, and then no more. */
  function expectFlat(exports, frames, frame) {
    for (let i = 0; i < frames / 10; i++) frame(i);
    const settled = exports.memory.buffer.byteLength;
    for (let i = frames / 10; i < frames; i++) frame(i);
    expect(exports.memory.buffer.byteLength).toBeLessThanOrEqual(settled + 65536);
  }

  // These are the same code in both dimensions, and take a few seconds each.
  const slowTest = test.runIf(space.name === '2D');

  slowTest('stays flat over a million adds and removes, each with a new shape', () => {
    const random = createRandom(1);
    const { world, exports } = openWorld(space);
    const bodies = new Array(1000);
    expectFlat(exports, 1_000_000, (i) => {
      bodies[i % 1000]?.remove();
      const shape = i % 2 ? space.ball(1) : space.block(1, 2, 3);
      const [x, y] = [200 * random(), 200 * random()];
      bodies[i % 1000] = world.add({ shape, x, y, isStatic: i % 3 === 0 });
      if (i % 2000 === 0) world.step();
    });
    expect(world.bodyCount).toBe(1000);
  });

  slowTest('stays flat over 100,000 frames of everything', () => {
    const random = createRandom(2);
    const { world, exports } = openWorld(space);
    const add = () =>
      world.add({
        ...space.randomPlaced(random, 15),
        fast: random() < 0.3,
        isStatic: random() < 0.3,
      });
    const bodies = Array.from({ length: 10 }, add);
    let open = 0;
    world.on('enter', 'default', 'default', () => open++);
    world.on('exit', 'default', 'default', () => open--);
    expectFlat(exports, 100_000, (i) => {
      bodies[i % 10].remove();
      bodies[i % 10] = add();
      random.pick(bodies).x = 15 * random();
      world.step();
      if (i % 16 === 0) world.separate({ iterations: 1 });
      if (i % 4 === 0) world.cast({ shape: ball(random()) }, ...point(15, 15, 15));
    });
    expect(open).toBe(world.contacts.length);
  });

  test('running out is a CAPACITY error that loses nothing', () => {
    const { world, exports } = openWorld(space);
    const shape = ball(1);
    const log = [];
    for (const type of ['enter', 'exit'])
      world.on(type, 'default', 'default', () => log.push(type));
    // A world's arrays double from a smaller power of two, so this many bodies fill them.
    const count = 1024;
    const bodies = Array.from({ length: count }, (_, data) =>
      world.add({ shape, x: Math.max(3 * data, 2), data }),
    );
    world.step();
    const blocks = exhaust(exports, 8);
    // This renews the world's views, which the test's own allocations have detached.
    world.separate({ iterations: 0 });
    expect(codeOf(() => world.queryBounds(...point(-9, -9, -9), ...point(999, 9, 9)))).toBe(
      'CAPACITY',
    );
    for (const body of bodies) body.x = 0;
    const calls = [
      () => world.add({ shape }),
      () => world.add({ shape: block(1, 1) }),
      () => Object.assign(bodies[0], { shape: block(1, 1) }),
      () => Object.assign(bodies[0], { isStatic: true }),
      () => world.queryShape({ shape: ball(2) }),
      () => world.raycastAll(...point(-5), ...point(5)),
      () => world.nearest(...point()),
      () => world.separate(),
      () => world.step(),
    ];
    expect(calls.map(codeOf)).toEqual(calls.map(() => 'CAPACITY'));
    expect([contactKeys(world), world.bodyCount, bodies[0].isStatic]).toEqual([
      ['0-1'],
      count,
      false,
    ]);

    // What is freed lies at the top of memory, so this also tries the highest addresses.
    for (const address of blocks.filter(
      (at) => at >>> 0 > 0.8 * exports.memory.buffer.byteLength,
    )) {
      exports.free(address);
    }
    for (const body of bodies) body.x = Math.max(3 * body.data, 2);
    for (let i = 0; i < 999; i++)
      world.add({ shape: block(1, 1), x: 3 * i, y: 9, data: count + i });
    bodies[count - 1].shape = ball(2);
    world.step();
    expect([contactKeys(world), log]).toEqual([
      ['0-1', '1022-1023'],
      ['enter', 'enter'],
    ]);
    expect(idsOf(world.queryShape({ shape: ball(3), x: -2 }))).toEqual([0]);
    expect(world.raycast(...point(-5), ...point(5)).body).toBe(bodies[0]);
  });

  slowTest('a world takes 2,097,152 bodies, and refuses more', () => {
    const world = new World();
    const shape = ball(1);
    let last;
    for (let i = 0; i < 2 ** 21; i++)
      last = world.add({ shape, x: 3 * (i % 2048), y: 3 * (i >> 11) });
    expect(() => world.add({ shape })).toThrow(/at most 2097152 bodies/);
    last.remove();
    world.add({ shape, ...place([-2]) });
    world.step();
    expect(world.contacts).toHaveLength(1);
  });

  slowTest('a step refuses over 4,194,304 contacts', () => {
    const world = new World();
    const shape = ball(1);
    const bodies = Array.from({ length: 50_000 }, () => world.add({ shape }));
    expect(() => world.step()).toThrow(/more than 4194304 contacts/);
    for (const body of bodies.slice(3)) body.remove();
    world.step();
    expect(world.contacts).toHaveLength(3);
  });
});
