// A JS stack overflow can strike inside wasm, and skips the code that gives C's stack back. These run
// in plain Node, since Vitest's imports swallow an overflow.
import { expect, test } from 'vitest';
import { printedByNode } from './consumer.js';

const PRELUDE = `
  import { BroadPhase, box, collide, polygon, World } from 'sweepbox';
  import { collide as collide3D, compound, cuboid } from 'sweepbox/3d';

  const NOTCH = [0, 0, 9, 0, 9, 9, 6, 9, 6, 3, 3, 3, 3, 9, 0, 9];
  const [notch, square] = [{ shape: polygon(NOTCH) }, { shape: box(2, 2), x: 4.5 }];
  const [post, cube] = [compound([cuboid(2, 2, 2), cuboid(1, 9, 1)]), cuboid(2, 2, 2)];
  const world = new World();
  world.add(notch);
  const broad = new BroadPhase({ capacity: 500 });
  for (let i = 0; i < 500; i++) broad.boxes.set([i, 0, i + 1, 1], 4 * i);

  /** Makes the call at each of the last depths of the stack, until one has room for it. */
  let overflows = 0;
  function dive(call) {
    try {
      dive(call);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      overflows++;
      call();
    }
  }`;

test.for([
  ['collide(notch, square).depth', 1],
  ['polygon(NOTCH).points.length', 8],
  ['world.cast({ ...square, y: 20 }, 0, -32).t', 0.5],
  ['broad.findPairs(500).length / 2', 499],
  ['collide3D({ shape: post }, { shape: cube, x: 1 }).depth', 1],
])('%s is right after many overflows', async ([call, expected]) => {
  const [overflows, result] = await printedByNode(`${PRELUDE}
    const call = () => ${call};
    call();
    for (let i = 0; i < 100; i++) dive(call);
    console.log(overflows);
    console.log(call());`);
  expect(Number(overflows)).toBeGreaterThan(200);
  expect(Number(result)).toBeCloseTo(expected, 9);
});
