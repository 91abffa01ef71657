import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run, tool } from './commands.js';

const { tarball, consumer } = inject('package');

test('publint finds nothing to say', async () => {
  const printed = await run(tool('publint'), ['run', tarball, '--strict']);
  expect(printed.join('\n')).toContain('All good!');
});

test('the types resolve as the code does', async () => {
  const printed = await run(tool('attw'), [
    tarball,
    '--profile',
    'esm-only',
    '--no-definitely-typed',
  ]);
  expect(printed.join('\n')).toContain('No problems found');
});

test('installing fetches and runs nothing else', () => {
  const manifest = readFileSync(join(consumer, 'node_modules/sweepbox/package.json'), 'utf8');
  const risky = /^(dependencies|peerDependencies|optionalDependencies|scripts)$/;
  expect(Object.keys(JSON.parse(manifest)).filter((key) => risky.test(key))).toEqual([]);
});
