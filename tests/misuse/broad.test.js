import { BroadPhase, findPairs } from 'sweepbox';
import { describe, expect } from 'vitest';
import { testBadArguments } from './harness.js';

const ALGORITHMS = ['auto', 'brute', 'grid', 'sweep', 'hybrid', 'bvh', 'interval-tree'];
const ROWS = {
  2: [0, 0, 2, 2, 1, 1, 3, 3, 8, 8, 9, 9],
  3: [0, 0, 0, 2, 2, 2, 1, 1, 1, 3, 3, 3, 8, 8, 8, 9, 9, 9],
};
const CENTRES = [0, 1, 9];

function expectPairs(pairs, count) {
  for (let i = 0; i < pairs.length; i += 2) {
    expect(pairs[i] < pairs[i + 1] && pairs[i + 1] < count, `pair ${i / 2} is of rows`).toBe(true);
  }
}

describe.each([2, 3])('%dD', (dimensions) => {
  const rows = ROWS[dimensions];

  describe.each(ALGORITHMS)('%s', (algorithm) => {
    const createFixture = () => {
      const broad = new BroadPhase({ capacity: 3, dimensions, algorithm });
      broad.boxes.set(rows);
      return {
        broad,
        // The radius.
        anyType: [`${dimensions}`],
        state: () => [broad.capacity, broad.algorithm, [...broad.boxes], [...broad.findPairs(3)]],
        verify(pairs = []) {
          expectPairs(pairs, 3);
          expect([...broad.findPairs(3)]).toEqual([0, 1]);
        },
      };
    };
    const bound =
      (name, ...args) =>
      ({ broad }) => [broad[name].bind(broad), ...args];
    const [round, ...axes] =
      dimensions === 2
        ? ['findCirclePairs', CENTRES, CENTRES]
        : ['findSpherePairs', CENTRES, CENTRES, CENTRES];

    testBadArguments(createFixture, {
      findPairs: bound('findPairs', 3),
      findPairsBetween: bound('findPairsBetween', 1, 2),
      [round]: bound(round, ...axes, [1, 1, 1], 3),
    });
    if (algorithm !== 'auto') return;
    testBadArguments(createFixture, {
      [`${round}, one radius,`]: bound(round, ...axes, 1),
      [`${round}Between`]: bound(`${round}Between`, ...axes, [1, 1, 1], 1, 2),
      reserve: bound('reserve', 5),
      'algorithm =': ({ broad }) => [
        (value) => {
          broad.algorithm = value;
        },
        'grid',
      ],
    });
  });

  testBadArguments(
    () => ({
      verify(broad) {
        broad.reserve(5);
        broad.boxes.set(rows);
        expect(broad.findPairs(1)).toHaveLength(0);
      },
    }),
    {
      'new BroadPhase': () => [
        (options) => new BroadPhase(options),
        {
          capacity: 3,
          dimensions,
          algorithm: 'grid',
          cellSize: 2,
          margin: 1,
          invalid: 'skip',
          maxPairs: 9,
        },
      ],
    },
  );

  const nested = [0, 1].map((i) => rows.slice(2 * dimensions * i, 2 * dimensions * (i + 1)));
  testBadArguments(
    () => ({ state: () => [...findPairs(ROWS[2])], verify: (pairs) => expectPairs(pairs, 5) }),
    {
      'findPairs of a flat array': () => [findPairs, rows, { dimensions }],
      'findPairs of rows': () => [findPairs, nested, { dimensions }],
    },
  );
});
