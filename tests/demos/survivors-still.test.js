import { test } from 'vitest';
import { expectOrderlyCrowd } from './crowd.js';
import { standStill } from './survivors-bots.js';

test('for three minutes round a player who stands still, no enemy stacks or jumps', {
  timeout: 600_000,
}, () => {
  expectOrderlyCrowd(standStill);
});
