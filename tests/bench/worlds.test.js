import { expect, test } from 'vitest';
import { ALL_LOADERS } from '../../bench/worlds/index.js';
import { runRace, startChecked } from '../../bench/worlds/race.js';

const answering = (answer, more) => ({ name: `${answer}`, start: () => () => answer, ...more });
const start = (...contenders) => startChecked({ title: 'A race', contenders });

test('a race starts only if its contenders find something, and agree on it', () => {
  expect(() => start(answering(100), answering(101))).toThrow('101 answers');
  expect(() => start(answering(100), answering(NaN, { tolerance: 1 }))).toThrow('NaN answers');
  expect(() => start(answering(0), answering(0))).toThrow('0 answers');
  expect(() => start(answering(1, { reference: () => () => 2 }))).toThrow('1 answers');
  expect(start(answering(100), answering(101, { tolerance: 0.02 }))).toHaveLength(2);
});

test("a frame's preparation comes before each call, and is not timed", async () => {
  let now = 0;
  function startPrepared() {
    let frame = 0;
    const run = () => {
      now += 10;
      return frame;
    };
    const prepare = () => {
      now += 1000;
      frame++;
    };
    return Object.assign(run, { prepare });
  }
  const counting = () => {
    let frame = 0;
    return () => ++frame;
  };
  const contenders = [{ name: 'prepared', start: startPrepared, reference: counting }];
  const clock = () => now;
  const { timings } = await runRace({ title: 'A race', contenders }, { quick: true, clock });
  expect(timings[0].ms).toBeCloseTo(10);
});

test.each(Object.keys(ALL_LOADERS))('sweepbox and its peers agree on %s', async (section) => {
  const { races } = await ALL_LOADERS[section]();
  for (const race of races) {
    expect(startChecked({ ...race, checkedFrames: 2 })).toHaveLength(race.contenders.length);
  }
});
