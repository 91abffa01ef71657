// A baseline that finds the wrong pairs would make every ratio to it meaningless.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ArraySet, NeighboursOnly, TreeSet } from '../../bench/claims/active-sets.js';
import { allPairs, boxesOf, searcher } from '../../bench/claims/boxes.js';
import { cellSearch, loopOverCell, sweepCell } from '../../bench/claims/cells.js';
import { eventSweep, repairing, sortingAfresh } from '../../bench/claims/event-sweep.js';
import { formatOutcome } from '../../bench/cli/print.js';
import { baselines, pairsOf } from '../../bench/contenders/baselines.js';
import { peers } from '../../bench/contenders/peers.js';
import { boxScene, scenes } from '../../bench/scenes/scenes.js';
import { runSection } from '../../bench/section.js';
import { suite } from '../../bench/sections/boxes.js';

function keysOf(pairs) {
  const keys = [];
  for (let i = 0; i < pairs.length; i += 2) keys.push([pairs[i], pairs[i + 1]].sort().join());
  return keys.sort();
}

function expectedKeys(n, touch) {
  const pairs = [];
  for (let a = 0; a < n; a++) for (let b = a + 1; b < n; b++) if (touch(a, b)) pairs.push(a, b);
  return keysOf(pairs);
}

function overlapIn({ dim, boxes }) {
  const reaches = (a, b, axis) => boxes[2 * dim * a + axis] <= boxes[2 * dim * b + dim + axis];
  return (a, b) => [0, 1, 2].slice(0, dim).every((k) => reaches(a, b, k) && reaches(b, a, k));
}

const found = (search, boxes) => keysOf(searcher('', search, [boxes]).run());
const row = fc
  .tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }), fc.nat(7), fc.nat(7))
  .map(([x, y, width, height]) => [x, y, x + width, y + height]);
const smallScene = fc
  .array(row, { maxLength: 40, size: 'max' })
  .map((rows) => boxScene(2, rows.length, (i) => rows[i]));

test.for(Object.keys(baselines))('%s finds the circles that touch', (name) => {
  const scene = scenes.uniform(400);
  const c = scene.circles;
  const touch = (a, b) => Math.hypot(c[3 * a] - c[3 * b], c[3 * a + 1] - c[3 * b + 1]) <= 20;
  expect(keysOf(pairsOf(baselines[name](scene)))).toEqual(expectedKeys(400, touch));
});

test.for(['mixed', 'cubes'])('the peers find the boxes that overlap in %s', async (name) => {
  const scene = scenes[name](300);
  for (const { run } of await peers([scene])) {
    expect(keysOf(run())).toEqual(expectedKeys(300, overlapIn(scene)));
  }
});

test('the JS sweeps and grids find the boxes that overlap or touch', () => {
  fc.assert(
    fc.property(smallScene, (scene) => {
      const boxes = boxesOf(scene);
      const mirrored = boxes.map((box) => ({ ...box, minX: -box.maxX, maxX: -box.minX }));
      for (const search of [
        allPairs,
        eventSweep(sortingAfresh(boxes), new ArraySet()),
        eventSweep(repairing(mirrored), new TreeSet()),
        cellSearch(3, loopOverCell),
        cellSearch(5, sweepCell),
        cellSearch(Number.POSITIVE_INFINITY, sweepCell),
      ]) {
        expect(found(search, boxes)).toEqual(expectedKeys(scene.n, overlapIn(scene)));
      }
    }),
  );
});

test('static boxes pair with movers, and not with each other', () => {
  fc.assert(
    fc.property(smallScene, fc.constantFrom(loopOverCell, sweepCell), (scene, searchCell) => {
      const boxes = boxesOf(scene);
      const expected = expectedKeys(scene.n, (a, b) => a < 10 && overlapIn(scene)(a, b));
      expect(found(cellSearch(4, searchCell, boxes.slice(10)), boxes.slice(0, 10))).toEqual(
        expected,
      );
    }),
  );
});

test('testing only neighbours loses a pair among three boxes', () => {
  const boxes = boxesOf(boxScene(2, 3, (i) => [i, i, i + 5, i + 5]));
  const search = eventSweep(sortingAfresh(boxes), new NeighboursOnly());
  expect(found(search, boxes)).toEqual(['0,1', '1,2']);
});

test('the two R-trees say that they index two axes, in 3D alone', async () => {
  const options = { warmups: 0, samples: 1, calls: 1 };
  const selection = { scenes: ['cubes', 'uniform'], counts: [50] };
  expect(formatOutcome(await runSection(suite, selection, options)).match(/^On .*/gm)).toEqual([
    'On cubes, Flatbush indexes x and y only, and tests z on each candidate.',
    'On cubes, RBush indexes x and y only, and tests z on each candidate.',
  ]);
});
