import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf, createRandom, keyOf, SPACES, scanPairs } from './spaces.js';

const TYPES = ['enter', 'stay', 'exit'];

describe.each(SPACES)('$name events', (space) => {
  const { World, ball, point, normalOf } = space;
  const shape = ball(1);

  /** Bodies 0 and 1, of layers a and b, in contact; and a step that returns its events. */
  function createPair() {
    const world = new World();
    const a = world.add({ shape, layer: 'a', data: 0 });
    const b = world.add({ shape, x: 1, layer: 'b', data: 1 });
    const log = [];
    for (const type of TYPES) world.on(type, 'a', 'b', () => log.push(type));
    const step = () => {
      world.step();
      return log.splice(0).join(' ');
    };
    return { world, a, b, step };
  }

  test('a contact enters, stays and exits', () => {
    const { b, step } = createPair();
    expect([step(), step()]).toEqual(['enter', 'stay']);
    b.x = 9;
    expect([step(), step()]).toEqual(['exit', '']);
  });

  test('bodies come in the order that the layers were named, and the normal follows', () => {
    const { world, a, b, step } = createPair();
    const calls = [];
    const note = (first, second, contact) =>
      calls.push([first.data, second.data, contact?.a.data, contact && normalOf(contact)]);
    world.on('enter', 'a', 'b', note);
    world.on('enter', 'b', 'a', note);
    world.on('exit', 'b', 'a', note);
    step();
    a.remove();
    b.remove();
    step();
    expect(calls).toEqual([
      [0, 1, 0, point(-1)],
      [1, 0, 1, point(1)],
      [1, 0, undefined, undefined],
    ]);
  });

  test.each([
    ['removal', (body) => body.remove()],
    ['a change of layer', (body) => Object.assign(body, { layer: 'c' })],
  ])('%s exits in the running step, or else the next', (_, change) => {
    const inside = createPair();
    inside.world.on('enter', 'a', 'b', change);
    expect([inside.step(), inside.step()]).toEqual(['enter exit', '']);
    const outside = createPair();
    outside.step();
    change(outside.a);
    expect([outside.step(), outside.step()]).toEqual(['exit', '']);
  });

  test('a later handler does not get a body that an earlier one removed', () => {
    const { world, step } = createPair();
    world.on('enter', 'a', 'b', (body) => body.remove());
    world.on('enter', 'a', 'b', () => expect.unreachable());
    expect(step()).toBe('enter exit');
  });

  test('a change of shape or kind keeps a contact going', () => {
    const { a, step } = createPair();
    step();
    Object.assign(a, { shape: ball(2), isStatic: true, sensor: true, fast: true });
    expect(step()).toBe('stay');
  });

  test('unsubscribing takes effect at once, and is harmless twice', () => {
    const { world, step } = createPair();
    let calls = 0;
    const count = () => calls++;
    world.on('enter', 'a', 'b', () => [stop(), stop()]);
    const stop = world.on('enter', 'a', 'b', count);
    world.on('enter', 'a', 'b', count);
    expect([step(), calls]).toEqual(['enter', 1]);
  });

  test('after a handler throws, the rest fire and the first error is rethrown', () => {
    const world = new World();
    for (let i = 0; i < 3; i++) world.add({ shape });
    let calls = 0;
    world.on('enter', 'default', 'default', () => {
      throw new Error(`call ${++calls}`);
    });
    expect(() => world.step()).toThrow('call 1');
    world.step();
    expect([calls, world.contacts.length]).toEqual([3, 3]);
  });

  test('a handler may not step, but may grow the world and read its contacts', () => {
    const { world, step } = createPair();
    const seen = [];
    world.on('enter', 'a', 'b', () => {
      for (let i = 0; i < 20_000; i++) world.add({ shape, x: 9 + 3 * i });
      seen.push(codeOf(step), world.contacts.length);
    });
    world.on('enter', 'a', 'b', (_a, b, contact) => seen.push(b.x, contact.depth));
    expect([step(), step(), seen]).toEqual(['enter', 'stay', ['BUSY', 1, 1, 1]]);
  });

  test('bodies can be read after a handler has made an index grow', () => {
    const { world, step } = createPair();
    const walls = Array.from({ length: 20_000 }, (_, i) =>
      world.add({ shape, x: 9 + 3 * i, isStatic: true }),
    );
    const batches = [];
    world.on('stay', 'a', 'b', () => {
      for (const wall of batches.at(-1)) wall.y = 1e6;
    });
    while (walls.length > 0) {
      batches.push(walls.splice(0, 500));
      step();
      expect(batches.at(-1)[0].y).toBe(batches.length > 1 ? 1e6 : 0);
    }
  });

  test('layers that never meet take no handler', () => {
    const world = new World({ meet: [['a', 'b']] });
    expect(() => world.on('enter', 'a', 'a', () => {})).toThrow(/never meet/);
  });

  test('keep their promises, whatever handlers do', () => {
    const meet = [
      ['a', 'a'],
      ['a', 'b'],
      ['b', 'c'],
    ];
    const meets = (a, b) => meet.some((pair) => `${pair}` === `${[a.layer, b.layer].sort()}`);
    const run = (seed, meddling) => {
      const random = createRandom(seed);
      const world = new World({ meet });
      const layer = () => random.pick(['a', 'b', 'c']);
      let count = 0;
      const add = () => world.add({ shape, x: 12 * random(), layer: layer(), data: count++ });
      // The model: the pairs that have entered, each with the layers that it entered in.
      const open = new Map();
      let due = new Set();
      let fired = new Set();
      let hasExited = false;
      let relayered = new Set();
      const isWhole = ({ a, b, layers }) =>
        !a.removed && !b.removed && `${[a.layer, b.layer]}` === layers;

      function meddle(...favourites) {
        const body = random.pick([...favourites, random.pick([...world.bodies])]);
        const roll = random();
        if (!body || body.removed || roll < 0.25) add();
        else if (roll < 0.5) body.remove();
        else if (roll < 0.7) body.x = 12 * random();
        else if (roll < 0.9) relayered.add(Object.assign(body, { layer: layer() }).data);
        else if (roll < 0.99) body.isStatic = !body.isStatic;
        else world.clear();
      }
      for (const type of TYPES) {
        for (const layers of meet) {
          world.on(type, ...layers, (a, b, contact) => {
            const key = keyOf(a, b);
            const entry = `${key} ${layers} ${a.layer === b.layer || a.data < b.data}`;
            if (type === 'exit') {
              const [entered] = [...open].find(
                ([, was]) => keyOf(was.a, was.b) === key && was.layers === `${layers}`,
              );
              hasExited = open.delete(entered);
              expect(contact).toBeUndefined();
            } else {
              const pair = { a, b, layers: `${layers}` };
              expect([isWhole(pair), due.has(key), fired.has(key), hasExited]).toEqual([
                true,
                true,
                false,
                false,
              ]);
              expect(open.has(entry)).toBe(type === 'stay');
              open.set(entry, pair);
              fired.add(key);
            }
            while (random() < meddling) meddle(a, b);
          });
        }
      }

      for (let frame = 0; frame < 12; frame++) {
        while (world.bodyCount < 8) add();
        while (random() < 0.7) meddle();
        const before = [...world.bodies];
        const touch = (a, b) =>
          Math.abs(a.x - b.x) <= 2 && !(a.isStatic && b.isStatic) && meets(a, b);
        due = new Set(scanPairs(before, touch));
        [fired, relayered, hasExited] = [new Set(), new Set(), false];
        world.step();
        const openKeys = [...open.values()].map(({ a, b }) => keyOf(a, b));
        for (const pair of open.values())
          expect(isWhole(pair) && due.has(keyOf(pair.a, pair.b))).toBe(true);
        const untouched = before.filter((body) => !body.removed && !relayered.has(body.data));
        for (const key of scanPairs(untouched, (a, b) => due.has(keyOf(a, b)))) {
          expect([fired.has(key), openKeys.includes(key)]).toEqual([true, true]);
        }
      }
      world.clear();
      [meddling, due] = [0, new Set()];
      world.step();
      expect(open.size).toBe(0);
    };
    fc.assert(fc.property(fc.integer(), fc.constantFrom(0, 0.1, 0.4), run), { numRuns: 60 });
  });
});
