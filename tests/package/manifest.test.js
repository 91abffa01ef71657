import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run, tool } from './commands.js';
import { MANUAL } from './samples.js';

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

test('every link and picture of the installed manual is in the package', () => {
  const installed = join(consumer, 'node_modules/sweepbox');
  const targets = [...MANUAL, 'CHANGELOG.md'].flatMap((page) =>
    Array.from(
      readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g),
      ([, target]) => join(dirname(page), target),
    ),
  );
  expect(targets).toContain('docs/images/particles.png');
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
});
