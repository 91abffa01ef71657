import { expect, test } from 'vitest';
import { ROOT, run } from '../package/commands.js';

test('`make bench` runs world races in a browser, without the one that needs Node', async () => {
  const args = 'bench/cli/main.js worlds --browser chromium --quick --scene calls,churn'.split(' ');
  const printed = (await run(process.execPath, args, ROOT)).join('\n');
  expect(printed).toContain('SAT.js');
  expect(printed).not.toContain('FAILED');
});
