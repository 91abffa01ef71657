// Whatever presses on a body, it stays in its room.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playCrowd, playMovers } from './rooms.js';

const RUNS = Number(process.env.RUNS ?? 25);

const forScenes = (check, numRuns = RUNS) =>
  fc.assert(fc.property(fc.noBias(fc.noShrink(fc.integer())), fc.constantFrom(0, 1e7), check), {
    numRuns,
  });

test('no move takes a body across a wall, or leaves it in one unless it is crushed', () => {
  let crushes = 0;
  const check = ({ scene, body, room, moved, frame }) => {
    if (scene.roomOf(body) !== room) expect.fail(`body ${body.id} crossed at frame ${frame}`);
    crushes += moved.crushed !== null;
    if (moved.crushed || scene.depthOf(body) < 1e-6) return;
    expect.fail(`body ${body.id} is ${scene.depthOf(body)} deep at frame ${frame}`);
  };
  forScenes((seed, offset) => void playMovers(seed, offset, { check }));
  expect(crushes).toBeGreaterThan(100);
});

test('no move depends on whether the game makes steps', () => {
  forScenes((seed, offset) => {
    expect(playMovers(seed, offset, { steps: true })).toEqual(playMovers(seed, offset, {}));
  }, RUNS / 5);
});

test.for([false, true])('separate() takes no body across a wall (machines: %s)', (hasMachines) => {
  const check = ({ scene, body, room, depth, frame }) => {
    if (scene.roomOf(body) !== room) expect.fail(`body ${body.id} crossed at frame ${frame}`);
    if (scene.depthOf(body) <= Math.max(depth, 0) + 1e-6) return;
    expect.fail(`body ${body.id} went from ${depth} to ${scene.depthOf(body)} at frame ${frame}`);
  };
  forScenes((seed, offset) => playCrowd(seed, offset, { hasMachines, check }));
});
