// Adds and removes at a steady population, to show that memory stays flat.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { box, circle, polygon, World } from 'sweepbox';
import { count } from '../format.js';
import { rng } from '../scenes/scenes.js';

const POPULATION = 5000;
const REPLACED_A_STEP = 500;
const SETTLING = 50_000;

/**
 * Starts a world whose bodies each have a shape of their own.
 * @returns {(replacements: number) => void} Replaces that many bodies, chosen at random, stepping as it goes.
 */
function startChurn() {
  const random = rng(13);
  const size = () => 2 + 10 * random();
  const shapes = [
    () => circle(size()),
    () => box(size(), size()),
    () => polygon([0, -size(), size(), size(), 0, 1, -size(), size()]),
  ];
  const world = new World();
  const add = (/** @type {number} */ i) =>
    world.add({
      shape: shapes[i % shapes.length](),
      x: 2000 * random(),
      y: 2000 * random(),
      isStatic: random() < 0.25,
    });
  const bodies = Array.from({ length: POPULATION }, (_, i) => add(i));
  // With handlers, the world also has to remember pairs until their exits.
  world.on('enter', 'default', 'default', () => {});
  world.on('exit', 'default', 'default', () => {});
  return (replacements) => {
    for (let i = 1; i <= replacements; i++) {
      const index = Math.floor(POPULATION * random());
      bodies[index].remove();
      bodies[index] = add(i);
      if (i % REPLACED_A_STEP === 0) world.step();
    }
  };
}

/** What is alive on the JS heap and outside it, which is where Node counts wasm memories. */
function liveBytes() {
  setFlagsFromString('--expose-gc');
  // The first collection finds dead buffers, and the second waits until they are freed.
  runInNewContext('gc(); gc()');
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/**
 * @param {boolean} [quick]
 * @returns {import('./race.js').Result}
 */
export function measureChurn(quick) {
  const replacements = quick ? 250_000 : 1_000_000;
  const churn = startChurn();
  churn(SETTLING);
  const before = liveBytes();
  churn(replacements);
  const growth = liveBytes() - before;
  // Using the world again keeps it alive through that reading.
  churn(1);
  return {
    title: `${count(replacements)} adds and removes among ${count(POPULATION)} bodies`,
    method:
      'Each body has a new shape. Memory is the JS heap and wasm together, after a full ' +
      `collection, against that after the first ${count(SETTLING)} replacements.`,
    timings: [],
    readings: [
      {
        name: 'growth for each replacement',
        value: Math.max(0, Math.floor(growth / replacements)),
        unit: 'bytes',
      },
    ],
    targets: [
      {
        text: 'memory stays flat: under a byte for each replacement',
        measured: `${growth < 0 ? '' : '+'}${count(growth / 1024)} KiB`,
        met: growth < replacements,
      },
    ],
  };
}
