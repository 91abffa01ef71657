// A body that fits nowhere near has no short way out, so its contact must be with a surface that it
// really presses on, and never with the far side of a wall.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, capsule, circle, polygon, segment, World } from '../../js/index.js';

const KINDS = {
  1: 'solid',
  2: [0, 16, 16, 0, 16, 16],
  3: [0, 0, 16, 16, 0, 16],
  4: [0, 8, 16, 8, 16, 16, 0, 16],
};
const ELL = polygon([-9, -9, 2, -9, 2, -2, 9, -2, 9, 9, -9, 9]);
const BOOT = polygon([-9, -9, 2, -9, 2, 2, 9, 2, 9, 9, -9, 9]);
const STAR = polygon(
  Array.from({ length: 10 }, (_, i) =>
    [Math.cos, Math.sin].map((of) => of((i * Math.PI) / 5) * (i % 2 ? 6 : 15)),
  ),
);

function wedge(rows, placed, origin = 0) {
  const world = new World();
  const body = world.add(placed);
  const tiles = rows.map((row) => [...row].map(Number));
  const map = world.addTilemap({ tiles, tileSize: 16, kinds: KINDS, x: origin, y: origin });
  world.step();
  return { world, body, map, contact: world.contacts[0] };
}

test.each([
  [
    'a diamond at the foot of a slope',
    ['111111', '000000', '000000', '000200', '111100'],
    { shape: box(36, 36), x: 48, y: 40, angle: Math.PI / 4 },
    18 * Math.SQRT2 - 24,
  ],
  [
    'a circle past the top of a slope',
    ['010', '000', '210'],
    { shape: circle(9), x: 20, y: 24 },
    1,
  ],
  ['a concave body', ['003100', '001000', '000100'], { shape: ELL, x: 56, y: 24 }, 1],
  [
    'a circle that reaches through a floor and a ceiling',
    [...'11000011'].map((tile) => tile.repeat(21)),
    { shape: circle(70), x: 168, y: 65 },
    39,
  ],
])('%s is as deep as the surface that it presses on', (_, rows, placed, depth) => {
  const { world, body, contact } = wedge(rows, placed);
  expect(contact.depth).toBeCloseTo(depth, 9);
  world.separate();
  expect(Math.hypot(body.x - placed.x, body.y - placed.y)).toBeLessThanOrEqual(depth + 1e-9);
});

test('a wedged star with the tip of a tile in a nook is no deeper than it has grown', () => {
  const rows = ['111111', '102301', '100201', '113031', '110031', '111111'];
  const placed = { shape: STAR, x: 52, y: 68, angle: Math.PI / 4 };
  const { map, contact } = wedge(rows, placed);
  expect(map.tilesIn({ ...placed, scale: 13 / 15 })).toEqual([]);
  expect(contact.depth).toBeLessThanOrEqual(2);
});

test('a concave body with a corner in the angle of a wall and a roof is not pushed through the roof', () => {
  const rows = ['111111', '130201', '100011', '100101', '100211', '111111'];
  const [x, scale, turn] = [31.84, 1.95, 0.0123];
  const { contact } = wedge(rows, { shape: BOOT, x, y: 49.2, angle: Math.PI + turn, scale });
  const leftmost = x - scale * (9 * Math.cos(turn) - 2 * Math.sin(turn));
  expect(contact).toMatchObject({ normalX: 1, depth: expect.closeTo(16 - leftmost, 9) });
});

test.each([25.1, 25.3, 26.7])('a circle at y = %d in a tight corridor names the floor', (y) => {
  const { contact } = wedge(['111', '000', '210'], { shape: circle(8), x: 20, y });
  expect([contact.normalY, contact.column, contact.row]).toEqual([-1, 1, 2]);
});

test.each([0, 0.1, 1 / 3])('a line along a seam of a map at %d is as deep as beside it', (at) => {
  const rows = [...'11100111'].map((tile) => tile.repeat(40));
  const line = { shape: segment(0, -17.5, 0, 17.5), x: 160 + at, y: 62.5 + at };
  const { contact } = wedge(rows, line, at);
  expect(contact.depth).toBeCloseTo(3, 9);
  expect(contact.normalY).toBe(1);
});

test.each([0, 1000, -1000])('a body buried in a map at %d finds half a face of a tile', (at) => {
  const rows = ['111111', '111111', '111111', '111140', '111111', '111111', '111111'];
  const { contact } = wedge(rows, { shape: box(2, 2), x: at + 46, y: at + 52 }, at);
  expect(contact).toMatchObject({ normalX: 1, normalY: 0, depth: expect.closeTo(19, 9) });
});

test('a body that would be free if it were 2 thinner is at most that deep', () => {
  const row = fc.string({ unit: fc.constantFrom(...'00000123'), minLength: 4, maxLength: 4 });
  const place = fc.integer({ min: 4, max: 20 }).map((quarter) => 4 * quarter);
  const shapes = [(r) => circle(r), (r) => capsule(0, -6, 0, 6, r), (r) => box(2 * r, 2 * r + 8)];
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 4, maxLength: 4 }),
      fc.record({ x: place, y: place, angle: fc.constantFrom(0, Math.PI / 4, 1) }),
      fc.constantFrom(...shapes),
      (room, pose, ofSize) => {
        const rows = ['111111', ...room.map((inside) => `1${inside}1`), '111111'];
        const { world, body, map } = wedge(rows, { shape: ofSize(1), ...pose });
        fc.pre(map.tilesIn(body).length === 0);
        let size = 1;
        while (map.tilesIn({ shape: ofSize(size + 1), ...pose }).length === 0) size++;
        body.shape = ofSize(size + 2);
        world.step();
        const [{ depth, column, row }] = world.contacts;
        // A box that grows by 2 all round reaches farthest at its corners.
        expect(depth).toBeLessThanOrEqual(2 * Math.SQRT2 + 1e-9);
        expect(map.tilesIn(body)).toContainEqual(expect.objectContaining({ column, row }));
      },
    ),
    { numRuns: 1000 },
  );
});
