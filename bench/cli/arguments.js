import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ALGORITHMS, JS_BASELINES, PEERS, THREADED } from '../contenders/contenders.js';
import { parseBoxFile } from '../scenes/box-file.js';
import { sections } from '../sections/index.js';
import { nodeSections } from './node-host.js';

export const USAGE = `Usage: make bench ARGS='[section…] [option…]'

Sections (by default, all):
  article    The grid article's experiment, with its published figures
  suite      Ten scenes, against Flatbush, box-intersect and RBush
  hard       Scenes built to break an assumption
  moving     Frames that follow from each other
  between    findPairsBetween
  scale      Time and memory up to a million boxes
  output     Coincident boxes
  parallel   Threads, and the share that stays serial
  claims     What the two articles claim
  worlds     Steps, casts and queries, against other engines
  crowds     Pushing circles apart, against d3-force and a hand-written grid
  cliffs     Awkward inputs, beside easy ones
  garbage    Bytes allocated in a steady frame (Node only)
  start-up   From import to the first pairs (Node only)

Options:
  --scene A,B      Only these scenes, claims or world races
  --n 1000,5000    Other counts
  --only A,B       Only these contenders, such as auto,grid,Flatbush
  --file PATH      Race your own boxes: raw float32 rows of minima then maxima, in a file named
                   NAME.2d.f32 or NAME.3d.f32, or a folder of such files. May be repeated
  --threads N      For the parallel section
  --samples N      Timed batches (11)
  --quick          Fewer and shorter batches
  --cpu            Count processor time, which a busy machine disturbs less (Node, one thread)
  --browser NAME   Run in chromium or firefox. A slow call is then waited for, not stopped after 5 s
  --against WHAT   Time sweepbox alone, beside a commit of it or a folder that holds a checkout,
                   and mark the figures that are more than 10% worse (Node only)
  --markdown       Print the tables as Markdown
  --json FILE      Also write every figure to a file
  --record         Write the article and claims runs to the benchmark page and docs/claims.md`;

const BROWSERS = ['chromium', 'firefox'];
const CONTENDERS = [...ALGORITHMS, ...JS_BASELINES, ...PEERS, THREADED];
const RECORDED = ['article', 'claims'];
const MOST_ROWS = 4_194_304;
/** A comparison has two contenders for each of some 500 figures. */
const COMPARING = { warmups: 3, batchMs: 3, budgetMs: 200 };
const QUICK = { warmups: 2, samples: 5, batchMs: 2, budgetMs: 100 };

/** @param {string} text */
const list = (text) => text.split(',').map((item) => item.trim());

/** @param {string} option @param {string} text @param {number} most */
function wholeNumber(option, text, most) {
  const value = Number(text);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`--${option} is "${text}", but must be a whole number from 1 to ${most}.`);
}

/** @param {string} kind @param {string} name @param {string[]} known */
function checkName(kind, name, known) {
  if (known.includes(name)) return;
  throw new Error(`"${name}" is not a ${kind}. Choose from ${known.join(', ')}.`);
}

/** @param {string} path */
function boxFilesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith('.f32'));
  if (names.length === 0) throw new Error(`${path} holds no .f32 file.`);
  return names.map((name) => join(path, name));
}

/** @param {string} path */
function readBoxFile(path) {
  const name = basename(path);
  return /** @type {const} */ ([name.slice(0, -4), parseBoxFile(name, readFileSync(path))]);
}

/** @param {string[]} args */
export function parseArguments(args) {
  const text = /** @type {const} */ ({ type: 'string' });
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...{ scene: text, n: text, only: text, threads: text, samples: text },
      ...{ browser: text, against: text, json: text, file: { ...text, multiple: true } },
      ...{ quick: flag, cpu: flag, markdown: flag, record: flag, help: flag },
    },
  });
  const { scene, n, only, threads, samples, browser, file, record, against } = values;
  if (against === '') throw new Error('--against is empty: give a commit or a folder.');
  if (against && (browser || record)) {
    throw new Error('--against runs in Node and records nothing: drop --browser and --record.');
  }
  if (browser) checkName('browser', browser, BROWSERS);
  if (browser && values.cpu) throw new Error('--cpu works only in Node: drop it or --browser.');
  if (record && (browser || scene || n || only)) {
    throw new Error('--record needs a whole run in Node: drop --browser, --scene, --n and --only.');
  }
  const known = Object.keys({ ...sections, ...(browser ? {} : nodeSections) });
  for (const name of positionals)
    checkName(browser ? 'section for browsers' : 'section', name, known);
  const named = [...new Set([...positionals, ...(file ? ['files'] : [])])];

  /** @type {import('../section.js').Selection} */
  const selection = {
    scenes: scene ? list(scene) : undefined,
    counts: n ? list(n).map((item) => wholeNumber('n', item, MOST_ROWS)) : undefined,
    threads: threads ? wholeNumber('threads', threads, 64) : undefined,
    quick: values.quick,
    files: Object.fromEntries((file ?? []).flatMap(boxFilesAt).map(readBoxFile)),
  };
  selection.counts?.sort((a, b) => a - b);
  /** @type {import('../timing.js').RaceOptions} */
  const options = { warmups: 5, samples: 11, budgetMs: 1000 };
  Object.assign(options, against && COMPARING, values.quick && QUICK);
  if (samples) options.samples = wholeNumber('samples', samples, 1000);
  if (only) options.only = list(only);
  for (const name of options.only ?? []) checkName('contender', name, CONTENDERS);
  const byDefault = record ? RECORDED : known;
  return { ...values, sections: named.length > 0 ? named : byDefault, selection, options };
}
