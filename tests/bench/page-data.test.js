import { expect, test } from 'vitest';
import recordedClaims from '../../bench/results/claims.json' with { type: 'json' };
import { recordOf, toCsv, toJson } from '../../web/benchmark/export.js';
import { linkTo, readSettings, writeSettings } from '../../web/benchmark/settings.js';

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

test("a run's link holds the settings that it used, and no others", () => {
  const { settings } = readSettings('max=64&samples=3&limit=50&scene=cross&threads=true');
  expect(['article', 'scene', 'claims'].map((task) => linkTo(task, settings))).toEqual([
    '?max=64&samples=3&limit=50&run=article',
    '?samples=3&limit=50&scene=cross&threads=true&run=scene',
    '?samples=3&run=claims',
  ]);
});

const TIMINGS = [
  { name: 'auto', ms: 0.5, spread: [0.4, 0.6], tests: 9, choice: 'grid', samples: 3, answer: '4' },
  { name: 'RBush', ms: null, samples: 0, skipped: 'slow', caveat: 'is flat' },
];
const SOURCE = "Measured in this browser by sweepbox's benchmark page";

function exported(task, rows = [{ scene: 'article', n: 16, timings: TIMINGS }]) {
  const { settings } = readSettings('max=16');
  const run = { task, date: new Date(0), settings, timing: { warmups: 5 }, rows };
  return recordOf(run, { userAgent: '=A "b", c', cores: 2 }, 'https://site.test/b/?max=64#top');
}

test('CSV has a line for each time, says whose it is, and keeps text as text', () => {
  const lines = toCsv(exported('article')).split('\r\n');
  const context =
    `${SOURCE},1970-01-01T00:00:00.000Z,"'=A ""b"", c",2,max=16 samples=11 limit=1000 warmups=5,` +
    'https://site.test/b/?max=16&run=article';
  expect(lines.slice(0, 4)).toEqual([
    'scene,n,pairs,method,ms,lowMs,highMs,tests,ran,samples,skipped,caveat,source,date,browser,cores,settings,link',
    `article,16,4,auto,0.5,0.4,0.6,9,grid,3,,,${context}`,
    `article,16,4,RBush,,,,,,0,slow,is flat,${context}`,
    expect.stringMatching(
      /^article,16,,JS double loop,0.0064,,,120,,11,,,"Published by WangZi.*",,,,,$/,
    ),
  ]);
});

test("JSON says whose figures it holds, and has the article's only for its experiment", () => {
  const [article, scene] = ['article', 'scene'].map((task) => JSON.parse(toJson(exported(task))));
  expect([article.source, scene.source]).toEqual([SOURCE, SOURCE]);
  expect(article.article.source).toMatch(/^Published by WangZi.* on another machine/);
  expect(scene).not.toHaveProperty('article');
  expect(scene.settings).not.toHaveProperty('max');
});

test("the claims' CSV has a line for each part, with its bounds", () => {
  const lines = toCsv(exported('claims', recordedClaims.rows)).trim().split('\r\n');
  expect(lines).toHaveLength(1 + recordedClaims.rows.flatMap(({ parts }) => parts).length);
  expect(lines[0]).toContain('verdict,part,unit,atLeast,atMost,value,low,high,partVerdict');
  expect(lines.at(-1)).toMatch(/^S7,.*,fails,Pairs lost .*,count,,0,21686,,,fails,.*margin=/);
});
