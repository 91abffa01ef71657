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
    '--format',
    'ascii',
  ]);
  // It has exited with 0. Each of the five entries must also have been looked at.
  expect(
    printed.filter((line) => /^(node16 \(from ESM\)|bundler): 🟢 (\(ESM\))?$/.test(line)).length,
  ).toBeGreaterThanOrEqual(10);
});

test('installing fetches only the XML parser, and runs nothing', () => {
  const manifest = readFileSync(join(consumer, 'node_modules/sweepbox/package.json'), 'utf8');
  const risky = /^(peerDependencies|optionalDependencies|scripts)$/;
  expect(Object.keys(JSON.parse(manifest)).filter((key) => risky.test(key))).toEqual([]);
  expect(Object.keys(JSON.parse(manifest).dependencies)).toEqual(['saxen']);
  const parser = readFileSync(join(consumer, 'node_modules/saxen/package.json'), 'utf8');
  expect(JSON.parse(parser).dependencies).toBeUndefined();
});
