import { test } from 'vitest';
import { expectOrderlyCrowd } from './crowd.js';
import { runInCircles } from './survivors-bots.js';

test('for three minutes round a player who runs in circles, no enemy stacks or jumps', {
  timeout: 600_000,
}, () => {
  expectOrderlyCrowd(runInCircles);
});
