import { expect, test } from 'vitest';
import { ISOLATION_HEADERS } from '../../scripts/site/serve.js';
import { expectInChromium } from './browser.js';
import { sample } from './samples.js';

test.for([
  ['isolated', ISOLATION_HEADERS, [1, 2, 3, 8]],
  ['not isolated', {}, [1, 1, 1, 1]],
])('a page that is %s gets the single thread’s pairs', ([, headers, threads]) => {
  const program = sample(`
    import { BroadPhase } from 'sweepbox/broad';
    import { ParallelBroadPhase } from 'sweepbox/parallel';

    const capacity = 60_000;
    const single = new BroadPhase({ capacity });
    for (let i = 0; i < capacity; i++) {
      const [x, y] = [(i * 7919) % 4001, (i * i) % 3989];
      single.boxes.set([x, y, x + (i % 60), y + 30], 4 * i);
    }
    const asText = (pairs) => new BigUint64Array(pairs.slice().buffer).sort().join();
    const expected = asText(single.findPairs(capacity));
    for (const threads of [1, 2, 3, 8]) {
      const broad = await ParallelBroadPhase.create({ capacity, threads });
      broad.boxes.set(single.boxes);
      const pairs = await broad.findPairs(capacity);
      console.log(broad.threads, pairs.length > 4 * capacity, asText(pairs) === expected);
      broad.close();
    }
    ${threads.map((count) => `// => ${count} true true`).join('\n')}`);
  expect(program.prints).toHaveLength(4);
  return expectInChromium(program, { headers });
});

test('a worker that fails to start rejects the call', () => {
  const program = sample(`
    import { ParallelBroadPhase } from 'sweepbox/parallel';

    URL.createObjectURL = () => 'data:text/javascript,throw new Error()';
    await ParallelBroadPhase.create({ capacity: 1 }).catch((error) => console.log(error.code));
    // => UNSUPPORTED`);
  return expectInChromium(program, { headers: ISOLATION_HEADERS });
});
