import { expect, test } from 'vitest';
import { gridClaims } from '../../bench/claims/grid-article.js';
import { sweepClaims } from '../../bench/claims/sweep-article.js';
import recordedClaims from '../../bench/results/claims.json' with { type: 'json' };
import { toCsv } from '../../web/benchmark/export.js';
import { readSettings, writeSettings } from '../../web/benchmark/settings.js';

test('settings survive the address, which holds only what was changed', () => {
  expect(writeSettings(readSettings('').settings)).toBe('');
  const query = 'max=64&samples=3&limit=50&scene=cross&n=500&threads=true&run=scene';
  expect(writeSettings(readSettings(query).settings)).toBe(query);
  expect(readSettings('scene=+Mixed&utm_source=mail')).toMatchObject({
    settings: { scene: 'mixed', n: 2000 },
    problems: [],
  });
});

test.for(['max=100', 'samples=0', 'samples=', 'n=1e9', 'n=2.5', 'scene=constructor', 'threads=2'])(
  '%s gets a message and the default, and starts nothing',
  (query) => {
    const { settings, problems } = readSettings(`${query}&run=article`);
    const [name, value] = query.split('=');
    expect(problems).toEqual([expect.stringContaining(`${name} is "${value}", but must be`)]);
    expect(settings).toEqual(readSettings('').settings);
  },
);

test('CSV has a line for each time, and keeps text as text', () => {
  const timings = [
    { name: 'auto', ms: 0.5, tests: 9, choice: 'grid', samples: 3, answer: '4 pairs' },
    { name: 'brute', ms: null, samples: 0, skipped: 'slow' },
  ];
  const csv = toCsv({
    date: 'today',
    browser: { userAgent: '=A "b", c', cores: 2 },
    settings: { max: 16 },
    timing: { warmups: 5 },
    rows: [{ scene: 'article', n: 16, timings }],
  });
  expect(csv.split('\r\n')).toEqual([
    'scene,n,pairs,method,ms,tests,ran,samples,skipped,date,browser,cores,settings',
    `article,16,4,auto,0.5,9,grid,3,,today,"'=A ""b"", c",2,max=16 warmups=5`,
    `article,16,4,brute,,,,0,slow,today,"'=A ""b"", c",2,max=16 warmups=5`,
    '',
  ]);
});

test('the recorded claims are the present ones', () => {
  const present = Object.entries({ ...gridClaims, ...sweepClaims });
  expect(recordedClaims.rows.map(({ id, claim }) => [id, claim])).toEqual(
    present.map(([id, { text }]) => [id, text]),
  );
});
