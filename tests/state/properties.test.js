// However a run is disturbed, it gives the same bits as the straight run.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, SPACES } from '../world/spaces.js';
import { Game, operationsOf, times } from './game.js';

const OPERATIONS = 40;
const RUNS = Number(process.env.RUNS ?? 8);

const seeds = fc.noShrink(fc.noBias(fc.integer()));
const oneOf = (values) => fc.noBias(fc.constantFrom(...values));
const setups = fc.record({
  seed: seeds,
  offset: oneOf([0, 0, -14, 1e7, 1e12]),
  margin: oneOf([0, 0, 0.5, -0.25]),
  isOpen: fc.boolean(),
  isGridded: oneOf([true, true, false]),
});

/** Follows a script, and checks each result against the straight run's. */
class Replay {
  /** How many of the operations have been played. */
  at = 0;
  /** The snapshots of the present world, each with its `at`. */
  saved = [];

  constructor(space, setup, script) {
    const straight = new Game(space, setup);
    this.script = script;
    this.records = [straight.view(), ...script.map((operation) => straight.play(operation))];
    this.game = Game.renumbered(space, setup);
  }

  #compare(actual, expected) {
    // The first test is for speed, and the second for its report.
    if (!isDeepStrictEqual(actual, expected)) expect(actual, `at ${this.at}`).toEqual(expected);
  }

  checkView() {
    const { result: _, ...view } = this.records[this.at];
    this.#compare(this.game.view(), view);
  }

  advance(count) {
    for (const operation of this.script.slice(this.at, this.at + count)) {
      this.#compare(this.game.play(operation), this.records[++this.at]);
    }
  }

  save() {
    this.saved.push({ at: this.at, snapshot: this.game.world.snapshot() });
    return this.saved.at(-1);
  }

  restore({ at, snapshot }) {
    this.game.world.restore(snapshot);
    this.at = at;
  }
}

const DISTURBANCES = {
  queries: ({ game }, random) => times(random.pick([1, 30, 300]), () => game.ask(random)),
  subscription: ({ game }, random) => game.listen(random),
  /** Plays other operations, and takes them back. */
  detour(replay, random) {
    const { game } = replay;
    const before = replay.save();
    for (let left = random.pick([1, 3, 8]); left > 0; left--) {
      game.play({ name: random.pick(operationsOf(game.space)), seed: 2 ** 31 * random() });
    }
    if (random() < 0.1) game.world.clear();
    replay.restore(before);
  },
  /** Goes to any snapshot, which may be of a later point. */
  jump(replay, random) {
    replay.save();
    replay.restore(random.pick(replay.saved));
  },
  bytes(replay) {
    replay.game.reload();
    replay.saved = [];
  },
};

describe.each(SPACES)('$name', (space) => {
  const operations = fc.record({ name: oneOf(operationsOf(space)), seed: seeds });
  const scripts = fc.array(operations, { minLength: OPERATIONS, maxLength: OPERATIONS });

  test.for([
    ['queries and subscriptions', ['queries', 'queries', 'subscription']],
    ['rollbacks', ['detour', 'detour', 'jump']],
    ['trips through bytes', ['bytes']],
    ['all of those', Object.keys(DISTURBANCES)],
  ])('%s change no result', ([, names]) => {
    const stops = fc.record({ name: oneOf(names), seed: seeds, stride: oneOf([0, 1, 2, 3, 5]) });
    const property = fc.property(
      setups,
      scripts,
      fc.array(stops, { minLength: 16, maxLength: 16 }),
      (setup, script, route) => {
        const replay = new Replay(space, setup, script);
        for (const { name, seed, stride } of route) {
          DISTURBANCES[name](replay, createRandom(seed));
          replay.checkView();
          replay.advance(stride);
        }
        replay.advance(OPERATIONS);
      },
    );
    fc.assert(property, { numRuns: RUNS, endOnFailure: true });
  });

  test('the worlds are crowded, and their steps fire every type of event', () => {
    const game = new Game(space, { seed: 1, offset: 0, margin: 0, isOpen: false, isGridded: true });
    const frames = times(5, (seed) => game.play({ name: 'frame', seed }));
    const events = frames.flatMap(({ result }) => result[1]);
    for (const type of ['enter', 'stay', 'exit']) {
      expect(events.filter((event) => event?.[0] === type).length, type).toBeGreaterThan(20);
    }
    const { contacts } = game.world;
    expect(contacts.filter(({ depth }) => depth === 0).length).toBeGreaterThan(10);
    expect(contacts.filter(({ t }) => t > 0 && t < 1).length).toBeGreaterThan(0);
  });
});
