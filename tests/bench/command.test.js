import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseArguments } from '../../bench/cli/arguments.js';
import { HASH_NEVER_RETURNS } from './faults.js';

const folder = mkdtempSync(join(tmpdir(), 'sweepbox-bench-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(name, numbers) {
  writeFileSync(join(folder, name), Float32Array.from(numbers));
  return join(folder, name);
}

function bench(...args) {
  const command = ['bench/cli/main.js', '--quick', '--samples', '1', ...args];
  return spawnSync(process.execPath, command, { encoding: 'utf8' });
}

test("races the user's file beside a section, and writes JSON", () => {
  const file = fileWith('level.2d.f32', [0, 0, 2, 2, 1, 1, 3, 3, 2, 2, 4, 4, 9, 9, 9, 9]);
  const json = join(folder, 'run.json');
  const { status, stdout, stderr } = bench('article', '--n', '16', '--file', file, '--json', json);
  expect(status, stderr).toBe(0);
  expect(stderr).toContain('article at 16');
  expect(stdout).toMatch(/^level\.2d +4 +3 /m);
  expect(stdout).toMatch(/^(met|MISSED) +16 and 32 circles/m);
  const { sections } = JSON.parse(readFileSync(json, 'utf8'));
  expect(Object.keys(sections)).toEqual(['article', 'files']);
  expect(sections.article.rows[0].timings).toHaveLength(10);
});

test('a call that never returns is stopped, and the rest of the race is reported', () => {
  const fault = join(folder, 'fault.cjs');
  writeFileSync(fault, HASH_NEVER_RETURNS);
  const command = ['--require', fault, 'bench/cli/main.js', 'article', '--quick', '--n', '16'];
  const options = { encoding: 'utf8', timeout: 100_000 };
  const { status, stdout } = spawnSync(process.execPath, command, options);
  expect(stdout).toContain('Skipped JS hash on article at 16 (a call was stopped after 5 s).');
  expect(stdout).toContain("At 16 circles, sweepbox's default, auto, took");
  expect(status).toBe(0);
});

test('a file with a bad row fails, and the row is named', () => {
  const { status, stdout } = bench('--file', fileWith('bad.2d.f32', [0, 0, 1, 1, 5, 0, 1, 1]));
  expect(stdout).toMatch(/^FAILED .*row 1/im);
  expect(status).toBe(1);
});

test('a scene that no section has is an error', () => {
  const { status, stderr } = bench('suite', '--scene', 'nowhere');
  expect(stderr).toContain('nowhere');
  expect(status).toBe(1);
});

test.for([
  [['sweet'], /"sweet" is not a section. Choose from article, /],
  [['--n', '10,1.5'], /--n is "1.5", but must be a whole number/],
  [['--only', 'atuo'], /"atuo" is not a contender/],
  [['--browser', 'mosaic'], /Choose from chromium, firefox/],
  [['garbage', '--browser', 'firefox'], /not a section for browsers/],
  [['--against', 'HEAD', '--record'], /--against runs in Node and records nothing/],
  [['--record', '--n', '16'], /--record needs a whole run/],
  [['--file', fileWith('boxes.f32', [0])], /must be named NAME.2d.f32/],
  [['--file', fileWith('short.3d.f32', [0, 0, 1, 1])], /16 bytes: it must hold rows of 24/],
])('refuses %j', ([args, message]) => {
  expect(() => parseArguments(args)).toThrow(message);
});
