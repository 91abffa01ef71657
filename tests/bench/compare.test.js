import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatOutcome } from '../../bench/cli/print.js';
import { comparisonOf, summarise } from '../../bench/compare/comparison.js';
import { runSection } from '../../bench/section.js';
import { race } from '../../bench/timing.js';

/** Compares two pretend versions, on a clock that moves only when they call `spend`. */
function compare(createSection, options) {
  let now = 0;
  const spend = (ms) => {
    now += ms;
  };
  const versions = [0, 1].map((version) => createSection(version, spend));
  const timing = { clock: () => now, batchMs: 1, warmups: 0, samples: 3, ...options };
  return runSection(comparisonOf(versions, 'v1'), {}, timing);
}

const sectionOf = (run, more) => ({ title: 'Test', jobs: () => [{ name: 'job', run }], ...more });
const racing = (...contenders) => sectionOf((options) => race(contenders, options));
const own = (name, run, more) => ({ name, isOwn: true, run, ...more });

test('only what is more than 10% slower is marked, and peers are not run', async () => {
  const outcome = await compare((version, spend) =>
    racing(
      own('slower', () => spend([111, 100][version])),
      own('close', () => spend([109, 100][version])),
      own('faster', () => spend([50, 100][version])),
      own('new', expect.unreachable, { skip: [undefined, 'it is absent'][version] }),
      { name: 'peer', run: expect.unreachable },
    ),
  );
  expect(outcome.failures).toEqual([]);
  expect(outcome.tables[0].body).toEqual([
    ['job: slower', '111 ms', '100 ms', '1.11×', 'SLOWER'],
    ['job: close', '109 ms', '100 ms', '1.09×', ''],
    ['job: faster', '50 ms', '100 ms', '0.5×', ''],
  ]);
  expect(formatOutcome(outcome)).toContain('Left out job: new (it is absent).');
  expect(summarise({ test: outcome })).toMatch(
    /0\.846×\.\n.*: 1 of 3\.\n- test, job: slower: 1\.11×$/,
  );
});

test('the versions take turns, and a passing disturbance marks nothing', async () => {
  const calls = [];
  const { tables } = await compare((version, spend) =>
    racing(own('a', () => spend(calls.push(version) <= 8 && version === 0 ? 20 : 10))),
  );
  expect(calls.slice(2, 8).join('')).toBe('011001');
  expect(tables[0].body).toEqual([['job: a', '10 ms', '10 ms', '1×', '']]);
});

test('answers may differ by rounding and no more, and are timed either way', async () => {
  const { failures, tables } = await compare((version, spend) =>
    racing(
      own('rounded', () => spend(1), { answer: () => [1, [0.3, 0.1 + 0.2][version]] }),
      own('wrong', () => spend(1), { answer: () => [1, [1e6, 1e6 + 1][version]] }),
    ),
  );
  expect(failures).toEqual([
    'job: wrong: the working tree found 1,1000000, but v1 found 1,1000001.',
  ]);
  expect(tables[0].body).toHaveLength(2);
});

test.for([0, 1])('when version %i fails, the other cleans up', async (failing) => {
  const closed = [];
  const { failures } = await compare((version) =>
    sectionOf(async (options) => {
      try {
        if (version === failing) throw new Error('It broke.');
        await race([], options);
      } finally {
        closed.push(version);
      }
    }),
  );
  expect(failures).toEqual(['job: It broke.']);
  await expect.poll(() => closed).toHaveLength(2);
});

test('figures that need no race are sampled in turn', async () => {
  const values = [3, 2, 90, 2, 3, 1];
  const { tables } = await compare(() =>
    sectionOf(async () => values.shift(), {
      samplesItself: true,
      readings: (value) => [{ name: 'memory', value, unit: 'bytes' }],
    }),
  );
  expect(tables[0].body).toEqual([['job: memory', '3 B', '2 B', '1.5×', 'LARGER']]);
});

function against(other, args) {
  const command = ['bench/cli/main.js', '--quick', '--samples', '1', '--against', other];
  return spawnSync(process.execPath, [...command, ...args.split(' ')], { encoding: 'utf8' });
}

test('the command compares with a commit', () => {
  const { status, stdout, stderr } = against('HEAD', 'article --n 64 --only auto,grid');
  expect(status, stderr).toBe(0);
  expect(stdout.match(/^article at 64: \w+(?= .*×)/gm)).toEqual([
    'article at 64: auto',
    'article at 64: grid',
  ]);
});

/** A checkout whose `entry` is today's, with a change that the statement `patch` makes. */
function checkoutWith(entry, patch) {
  const folder = mkdtempSync(join(tmpdir(), 'sweepbox-compare-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('js', join(folder, 'js'), { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const original = `'../${manifest.exports[entry].default}'`;
  manifest.exports[entry] = './js/patched.js';
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(
    join(folder, 'js/patched.js'),
    `import * as api from ${original}; export * from ${original}; ${patch};`,
  );
  return folder;
}

test("the command runs a folder's own code, and fails if that answers differently", () => {
  const folder = checkoutWith('./broad', 'api.BroadPhase.prototype.findPairs = () => []');
  const { status, stdout } = against(folder, 'suite worlds --scene mixed,movers --only auto');
  expect(stdout.match(/^FAILED .*/gm)).toEqual([
    expect.stringMatching(/mixed at 2,000: auto: .* found 25539 pairs.* found 0 pairs/),
  ]);
  expect(stdout).toMatch(/^1,000 characters .*: sweepbox .*×/m);
  expect(stdout).not.toContain('Rapier');
  expect(status).toBe(1);
});

test('a race is left out if the other version lacks its API', () => {
  const folder = checkoutWith(
    '.',
    'for (let p = api.World.prototype; p; p = Object.getPrototypeOf(p)) delete p.snapshot',
  );
  const { status, stdout } = against(folder, 'worlds --scene rollback');
  expect(stdout).toMatch(/^Left out Rollback .*no world\.snapshot/m);
  expect(status).toBe(0);
});

test('what is neither a commit nor a checkout is named', () => {
  const { status, stderr } = against('no-such-version', 'article');
  expect(stderr).toContain('"no-such-version", but must be a commit of sweepbox or a folder');
  expect(status).toBe(1);
});
