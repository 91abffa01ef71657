import { describe, test } from 'vitest';
import { ISOLATION_HEADERS } from '../../scripts/site/serve.js';
import { expectPageToPrint, pageWith, withoutBundler } from './browser.js';
import { BUNDLERS } from './bundlers.js';
import { writeProgram } from './consumer.js';
import {
  BODIES_3D,
  parallelSample,
  README_PAIRS,
  README_WORLD,
  sample,
  TILED_MAP,
} from './samples.js';

const START_WORKER = "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });";
const policy = (sources) => ({ 'Content-Security-Policy': `script-src 'self' ${sources}` });

describe.for(Object.entries(BUNDLERS))('a production build by %s', ([, bundle]) => {
  async function expectBundleToPrint(files, lines, headers) {
    const folder = writeProgram(files);
    await bundle(folder);
    await expectPageToPrint(`${folder}/dist`, lines, { root: `${folder}/dist`, headers });
  }

  test("runs the README's first example", () =>
    expectBundleToPrint({ 'main.js': README_PAIRS.code }, README_PAIRS.prints));

  test('runs both worlds, and the first example in a worker', () =>
    expectBundleToPrint(
      {
        'main.js': `import './2d.js'; import './3d.js'; ${START_WORKER}`,
        '2d.js': README_WORLD.code,
        '3d.js': BODIES_3D.code,
        'worker.js': README_PAIRS.code,
      },
      [README_WORLD, BODIES_3D, README_PAIRS].flatMap(({ prints }) => prints),
    ));

  test('adds a Tiled map', () =>
    expectBundleToPrint({ 'main.js': TILED_MAP.code }, TILED_MAP.prints));

  test('runs ParallelBroadPhase on two threads', () => {
    const { code, prints } = parallelSample(2);
    return expectBundleToPrint({ 'main.js': code }, prints, ISOLATION_HEADERS);
  });
});

describe('a plain module script', () => {
  function expectScriptToPrint({ code, prints }, headers, { inWorker = false } = {}) {
    const script = withoutBundler(code);
    const files = inWorker
      ? { 'main.js': START_WORKER, 'worker.js': script }
      : { 'main.js': script };
    const folder = writeProgram({ ...files, 'index.html': pageWith('./main.js') });
    return expectPageToPrint(folder, prints, { headers });
  }

  test.for([
    ["the README's first example", README_PAIRS],
    ['the 2D world', README_WORLD],
    ['the 3D world', BODIES_3D],
    ['ParallelBroadPhase on one thread, with no special header', parallelSample(1)],
  ])('runs %s', ([, program]) => expectScriptToPrint(program));

  test('runs ParallelBroadPhase on two threads when isolated', () =>
    expectScriptToPrint(parallelSample(2), ISOLATION_HEADERS));

  test('adds a Tiled map, given an import map for the XML parser', () => {
    const imports = { saxen: '/node_modules/saxen/dist/index.js' };
    const importMap = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
    const folder = writeProgram({
      'main.js': withoutBundler(TILED_MAP.code),
      'index.html': pageWith('./main.js').replace('<script', `${importMap}<script`),
    });
    return expectPageToPrint(folder, TILED_MAP.prints);
  });

  test('runs in a worker', () => expectScriptToPrint(README_PAIRS, {}, { inWorker: true }));

  test("needs no more of a CSP than 'wasm-unsafe-eval'", async () => {
    for (const program of [README_PAIRS, README_WORLD, BODIES_3D, parallelSample(1)]) {
      await expectScriptToPrint(program, policy("'wasm-unsafe-eval'"));
    }
  });

  test('needs blob: in worker-src as well for threads', () =>
    expectScriptToPrint(parallelSample(2), {
      ...ISOLATION_HEADERS,
      ...policy("'wasm-unsafe-eval'; worker-src blob:"),
    }));

  test("names 'wasm-unsafe-eval' under a CSP that lacks it", () => {
    const program = sample(`
      import { BroadPhase, circle, SweepboxError, World } from 'sweepbox';

      const useWorld = () => new World().add({ shape: circle(1) });
      for (const use of [() => new BroadPhase({ capacity: 1 }), useWorld]) {
        try {
          use();
        } catch (error) {
          const hasRemedy = error.message.includes("'wasm-unsafe-eval' in script-src");
          console.log(error instanceof SweepboxError, error.code, hasRemedy);
        }
      }
      // => true UNSUPPORTED true
      // => true UNSUPPORTED true`);
    return expectScriptToPrint(program, policy(''));
  });

  test("gets CAPACITY when the browser's instances run out, and loses nothing", () => {
    const program = sample(`
      import { BroadPhase, circle, World } from 'sweepbox';

      const [broad, world] = [new BroadPhase({ capacity: 2 }), new World()];
      broad.boxes.set([0, 0, 2, 2, 1, 1, 3, 3]);
      for (const x of [0, 1]) world.add({ shape: circle(1), x });

      const held = [];
      for (const make of [() => new BroadPhase({ capacity: 1 }), () => new World()]) {
        try {
          while (held.length < 20_000) held.push(make());
        } catch (error) {
          console.log(error.name, error.code);
        }
      }
      // => SweepboxError CAPACITY
      // => SweepboxError CAPACITY

      world.step();
      console.log(broad.findPairs(2).join(), world.contacts.length, held.length > 50);
      // => 0,1 1 true`);
    return expectScriptToPrint(program);
  });
});
