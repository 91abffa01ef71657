// Chromium allows about 120 wasm memories at once, so each loop fails unless they are freed.
import { expect, test } from 'vitest';
import { ISOLATION_HEADERS } from '../../scripts/site/serve.js';
import { expectInChromium } from './browser.js';
import { run } from './commands.js';
import { writeProgram } from './consumer.js';
import { sample } from './samples.js';

// Hundreds of instances or workers take longer to make than a page is usually given.
const expectLoopToPrint = (code) =>
  expectInChromium(sample(code), { headers: ISOLATION_HEADERS, timeout: 100_000 });

test('removed bodies keep no world alive, and can still be read', () =>
  expectLoopToPrint(`
    import { box, World } from 'sweepbox';
    import { sphere, World as World3D } from 'sweepbox/3d';

    const kept = [];
    for (let scene = 0; scene < 200; scene++) {
      const world = new World();
      const hero = world.add({ shape: box(2, 2), x: scene, layer: 'hero' });
      const map = world.addTilemap({ tiles: [[7]], tileSize: 1 });
      const ball = new World3D().add({ shape: sphere(1), z: scene });
      world.step();
      for (const body of [hero, map, ball]) body.remove();
      kept.push({ hero, map, ball });
    }
    const { hero, map, ball } = kept[5];
    console.log(kept.length, hero.layer, hero.bounds.maxX, map.get(0, 0), ball.bounds.maxZ);
    // => 200 hero 6 7 6`));

test('a ParallelBroadPhase that is dropped is freed, and one that is kept is not', () =>
  expectLoopToPrint(`
    import { ParallelBroadPhase } from 'sweepbox/parallel';

    const create = () => ParallelBroadPhase.create({ capacity: 2, threads: 1 });
    const kept = await create();
    let pairs = 0;
    for (let i = 0; i < 140; i++) pairs += (await (await create()).findPairs(2)).length / 2;
    console.log(pairs, (await kept.findPairs(2)).join()); // => 140 0,1`));

test('one instance pushes circles apart for every BroadPhase', () =>
  expectLoopToPrint(`
    import { BroadPhase } from 'sweepbox';

    const kept = Array.from({ length: 100 }, () => new BroadPhase({ capacity: 2 }));
    const gaps = kept.map((broad, i) => {
      const x = [0, 1];
      broad.separateCircles(x, [0, 0], 1 + i);
      return Math.round(x[1] - x[0]);
    });
    console.log(gaps[0], gaps[99]); // => 2 200`));

test('under ulimit -v, the error names it and a remedy that works', async () => {
  const folder = writeProgram({
    'main.js': `import { World } from 'sweepbox';
      try {
        console.log(new World().bodyCount);
      } catch ({ code, message }) {
        console.log(code, message);
      }`,
  });
  const limited = (...flags) =>
    run(
      'sh',
      ['-c', 'ulimit -v 6000000; exec "$@"', 'sh', process.execPath, ...flags, 'main.js'],
      folder,
    );
  const [refusal] = await limited();
  expect(refusal).toMatch(/^CAPACITY .*ulimit -v/);
  expect(refusal).not.toMatch(/browser|Chromium/);
  expect(await limited(refusal.match(/--[\w-]+/)[0])).toEqual(['0']);
});
