// What World.fromBytes takes, and what it refuses.
import { isDeepStrictEqual } from 'node:util';
import { SweepboxError } from 'sweepbox';
import { describe, expect, test } from 'vitest';
import { expectSound, refusal, withoutHanging } from '../misuse/harness.js';
import { codeOf, createRandom, SPACES } from '../world/spaces.js';
import { plain, propertiesOf, times } from './game.js';
import { readWorld, sealed, withLabel } from './reader.js';
import { readSample } from './samples.js';

const [FLAT, SOLID] = SPACES;
const faultOf = ({ World }, bytes) => refusal(() => World.fromBytes(bytes), 'INVALID_DATA').message;

/** A copy with one value replaced, and the checksum made right. `type` is as in Buffer's methods. */
function forged(bytes, type, at, value) {
  const copy = Buffer.from(bytes);
  copy[`write${type}`](value, at);
  return sealed(copy);
}

describe.each(SPACES)('$name', (space) => {
  const { World, ball, block, point, place } = space;
  const sample = World.fromBytes(readSample(space, 1)).toBytes();
  const saved = readWorld(sample);

  test('it takes any view, buffer or array of bytes, and keeps no hold on it', () => {
    const padded = new Uint8Array([7, ...sample, 7]);
    const shared = new SharedArrayBuffer(sample.length);
    new Uint8Array(shared).set(sample);
    const forms = [
      padded.subarray(1, -1),
      new DataView(padded.buffer, 1, sample.length),
      new Int8Array(padded.buffer, 1, sample.length),
      Buffer.from(Buffer.from(sample).toString('base64'), 'base64'),
      sample.slice().buffer,
      shared,
      [...sample],
    ];
    const worlds = forms.map((form) => World.fromBytes(form));
    padded.fill(0);
    for (const world of worlds) expect(world.toBytes()).toEqual(sample);
  });

  test('what is not bytes is a wrong argument', () => {
    for (const value of [undefined, null, 7, {}, [256], [0.5], new World().snapshot()]) {
      refusal(() => World.fromBytes(value), 'INVALID_ARGUMENT');
    }
    expect(refusal(() => World.fromBytes('SWBX'), 'INVALID_ARGUMENT').message).toMatch(/decode/);
  });

  test('the bytes are yours to keep, and the new world has no data and is its own', () => {
    const world = new World();
    const body = world.add({ shape: ball(1), data: 'own' });
    const bytes = world.toBytes();
    const before = bytes.slice();
    const copy = World.fromBytes(bytes);
    times(5000, () => world.add({ shape: ball(1) }));
    body.x = 5;
    world.toBytes();
    expect([bytes, bytes.buffer.byteLength]).toEqual([before, before.length]);
    expect(copy).toBeInstanceOf(World);
    expect([copy.bodyCount, copy.body(0).x, copy.body(0).data]).toEqual([1, 0, undefined]);
  });

  test('an empty world stays open to any layer', () => {
    const copy = World.fromBytes(new World().toBytes());
    for (const layer of ['a', 'b']) copy.add({ shape: ball(1), layer });
    copy.step();
    expect(copy.contacts).toHaveLength(1);
  });

  test('a world of extreme numbers opens as it was saved', () => {
    const random = createRandom(1);
    const size = () => random.pick([0, 5e-324, 1e-200, 1e-30, 1, 1e15, 1e30]);
    const signed = () => size() * random.pick([1, -1]);
    const pose = () => ({
      ...place(times(3, signed)),
      ...(space === FLAT ? { angle: signed() } : { rotation: times(4, signed) }),
      scale: size() || 1,
    });
    const shapes = [() => ball(size()), () => block(size(), size(), size())];
    if (space === FLAT) {
      shapes.push(() => space.capsule(...times(4, signed), size()));
      shapes.push(() => space.polygon([0, 0, 1, 0, 1, 1, 0.5, 0.25, 0, 1].map((at) => at * 1e-9)));
    }
    for (let round = 0; round < 60; round++) {
      const world = new World({ margin: random.pick([0, 0, signed()]) });
      for (let i = 0; i < 12; i++) {
        const body = world.add({ shape: random.pick(shapes)(), ...pose(), fast: random() < 0.3 });
        Object.assign(body, pose());
      }
      world.step({ substeps: random.pick([1, 2]) });
      const bytes = world.toBytes();
      expect(Buffer.compare(World.fromBytes(bytes).toBytes(), bytes)).toBe(0);
    }
  });

  test('every truncation is refused', () => {
    const codes = times(sample.length, (end) =>
      codeOf(() => World.fromBytes(sample.slice(0, end))),
    );
    expect(new Set(codes)).toEqual(new Set(['INVALID_DATA']));
  });

  test('every flipped byte is refused', () => {
    const flipped = (at) => sample.with(at, sample[at] ^ (1 << (at % 8)));
    const codes = times(sample.length, (at) => codeOf(() => World.fromBytes(flipped(at))));
    expect(new Set(codes)).toEqual(new Set(['INVALID_DATA']));
  });

  test('the message gives the cause', () => {
    const other = space === FLAT ? SOLID : FLAT;
    expect(faultOf(space, [])).toMatch('cut short');
    expect(faultOf(space, sample.subarray(0, -1))).toMatch('cut short');
    expect(faultOf(space, [...sample, 10])).toMatch('past the end');
    expect(faultOf(space, sample.with(200, sample[200] ^ 1))).toMatch('damaged');
    expect(faultOf(space, Buffer.from('{"bodies": []}'))).toMatch('not those of a saved world');
    expect(faultOf(space, readSample(other, 2))).toMatch(`of a ${other.name} world`);
    expect(faultOf(space, forged(sample, 'UInt16LE', 4, 5))).toMatch('later version');
  });

  const [first, , , wall] = saved.bodies.map(({ at }) => at);
  const [over, contact, lastContact] = saved.contacts.map(({ at }) => at);
  const vec = 8 * saved.dimension;
  const tile = 27 + 2 * vec;
  test.for([
    ['version 0', 'UInt16LE', 4, 0],
    ['a margin of NaN', 'DoubleLE', 12, NaN],
    ['an unknown shape', 'UInt8', saved.shapes[0].at, 12],
    ['a negative radius', 'DoubleLE', saved.shapes[0].at + 5, -1],
    ['more bodies than bytes', 'UInt32LE', first - 4, 2 ** 21],
    ['an unknown presence', 'UInt8', first, 3],
    ['a layer with no name', 'UInt8', first + 1, 5],
    ['an unknown standing', 'UInt8', over + 10, 7],
    ['a shape that is not there', 'UInt32LE', first + 4, saved.shapes.length],
    ['a body with no shape', 'UInt32LE', first + 4, 2 ** 32 - 1],
    ['a position out of range', 'DoubleLE', first + 8, 1e31],
    ['a scale of 0', 'DoubleLE', saved.bodies[4].at - 8, 0],
    ['a layer beyond the last', 'UInt8', wall + 1, 32],
    ['a contact of a body with itself', 'UInt32LE', over + 4, 0],
    ['a contact with a free id', 'UInt32LE', over + 4, 2],
    ['contacts out of order', 'UInt32LE', lastContact, 0],
    ['a t above 1', 'DoubleLE', contact + 11, 1.5],
    ['a normal that is not a unit', 'DoubleLE', contact + 19, 2],
    ['an unknown partner', 'UInt8', contact + tile + 8, 3],
    ['a tile below -1', 'Int32LE', contact + tile, -2],
    ['a meeting of a with b but not of b with a', 'UInt32LE', 20, 2],
    ...(space === FLAT
      ? [
          ['an unknown flag', 'UInt8', first + 2, 128],
          ['a tile of an unknown kind', 'UInt8', saved.shapes[4].at - 9, 5],
          ['an unknown flip', 'UInt8', saved.shapes[4].at - 1, 8],
          ['a flipped map', 'UInt8', saved.bodies[8].at + 2, 33],
          ['a map that is not static', 'UInt8', saved.bodies[8].at + 2, 0],
          ['a turned map', 'DoubleLE', saved.bodies[8].at + 24, 1],
          ['a scaled map', 'DoubleLE', saved.bodies[8].at + 32, 2],
          ['a map of two bodies', 'UInt32LE', wall + 4, 3],
        ]
      : []),
  ])('a right checksum does not excuse %s', ([, ...change]) => {
    expect(codeOf(() => World.fromBytes(forged(sample, ...change)))).toBe('INVALID_DATA');
  });

  test('a label that does not fit is refused', () => {
    const label = JSON.parse(saved.label);
    expect(World.fromBytes(withLabel(sample, saved.label)).toBytes()).toEqual(sample);
    const changes = [
      { layers: label.layers.slice(1) },
      { layers: label.layers.with(0, 'wall') },
      { layers: label.layers.with(0, 7) },
      { layers: times(33, String) },
      { open: true },
    ];
    if (space === FLAT) {
      const withMap = (change) => ({ maps: label.maps.with(0, { ...label.maps[0], ...change }) });
      const runs = [[0, 7], [0, 9], [0, 2 ** 40], [0.5, 8], [0, 0, 0, 8], null];
      changes.push({ maps: [] }, withMap({ kinds: null }), ...runs.map((ids) => withMap({ ids })));
    }
    const texts = changes.map((change) => JSON.stringify({ ...label, ...change }));
    for (const text of ['', 'null', '{}', '[', ...texts]) {
      expect(
        codeOf(() => World.fromBytes(withLabel(sample, text))),
        text,
      ).toBe('INVALID_DATA');
    }
  });

  test.for([0, -1, NaN])('a right checksum does not excuse a mass of %d', (mass) => {
    const bytes = readSample(space, 2);
    const next = readWorld(bytes).bodies[1].at;
    const at = next + 16 + vec + (space === FLAT ? 8 : 32);
    expect(World.fromBytes(forged(bytes, 'DoubleLE', at, 7)).body(1).mass).toBe(7);
    faultOf(space, forged(bytes, 'DoubleLE', at, mass));
  });

  test.for([1, 2, 3, 4])(
    'damage to version %d with a right checksum is refused or harmless',
    (version) => {
      const sample = readSample(space, version);
      const random = createRandom(Number(process.env.SEED ?? 1));
      const doubles = [NaN, Infinity, -0, 0, -1, 5e-324, 0.5, 3, 1e30, -1e30, 1e308];
      const damages = [
        (at) => forged(sample, 'UInt8', at, random.pick([0, 1, 2, 3, 4, 8, 49, 127, 255])),
        (at) => forged(sample, 'UInt8', at, sample[at] ^ (1 << Math.floor(8 * random()))),
        (at) => forged(sample, 'DoubleLE', at, random.pick(doubles)),
        (at) =>
          sealed([...sample].toSpliced(at, random.pick([0, 1, 8]), ...random.pick([[], [0]]))),
      ];
      const use = (world) => {
        const seen = [plain(world.contacts), Array.from(world.bodies, propertiesOf)];
        const snapshot = world.snapshot();
        world.step({ substeps: 2 });
        const results = [world.contacts, world.raycastAll(...point(-9), ...point(700, 12))];
        expectSound(results);
        world.separate();
        for (const body of space === FLAT ? world.bodies : []) {
          if (body.shape && Math.abs(body.x) + Math.abs(body.y) < 1e9) {
            results.push(
              codeOf(() => expectSound(world.moveAndSlide(body, 0, 1, { carry: true }))),
            );
          }
        }
        seen.push(plain(results), world.toBytes());
        world.restore(snapshot);
        return seen;
      };
      let opened = 0;
      withoutHanging(() => {
        for (let at = 12; at < sample.length - 8; at++) {
          let world;
          try {
            world = World.fromBytes(random.pick(damages)(at));
          } catch (error) {
            if (error instanceof SweepboxError && error.code === 'INVALID_DATA') continue;
            throw error;
          }
          opened++;
          const seen = use(world);
          expect(isDeepStrictEqual(use(World.fromBytes(world.toBytes())), seen), `at ${at}`).toBe(
            true,
          );
        }
      });
      expect(opened).toBeGreaterThan(version === 1 ? 100 : 30);
    },
  );
});

test('a path is bad data for a body that is not fast', () => {
  const bytes = readSample(FLAT, 2);
  const { at } = readWorld(bytes).bodies.find(({ path }) => path);
  faultOf(FLAT, forged(bytes, 'UInt8', at + 2, 0));
});

test('a polygon of too many points is bad data, not a lack of memory', () => {
  const world = new FLAT.World();
  world.add({ shape: FLAT.polygon([0, 0]) });
  const bytes = world.toBytes();
  const { at } = readWorld(bytes).shapes[0];
  const withPoints = (count) => {
    const numbers = Float64Array.from({ length: 2 * count }, (_, i) => (i % 2 ? 0 : i));
    const parts = [bytes.subarray(0, at + 5), Buffer.from(numbers.buffer), bytes.subarray(at + 21)];
    return forged(Buffer.concat(parts), 'UInt32LE', at + 1, numbers.length);
  };
  expect(FLAT.World.fromBytes(withPoints(65_536)).queryPoint(131_070, 0)).toHaveLength(1);
  faultOf(FLAT, withPoints(65_537));
});
