// Keeps a run in the repository, for the benchmark page and docs/claims.md to show.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { markdownTable } from './print.js';

const root = resolve(import.meta.dirname, '../..');
const MEASURED_PART = /(?<=<!-- recorded -->\n)[\s\S]*(?=<!-- \/recorded -->)/;

/** @type {(key: string, value: unknown) => unknown} */
const shorten = (_, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

/** @param {string} path @param {string} text */
function write(path, text) {
  writeFileSync(resolve(root, path), text);
  console.log(`Wrote ${path}.`);
}

/**
 * @param {string} environment
 * @param {Record<string, import('../section.js').Outcome<unknown>>} outcomes
 */
export function record(environment, { article, claims }) {
  for (const [name, outcome] of Object.entries({ article, claims })) {
    if (!outcome) continue;
    const rows = outcome.rows.map((row) => JSON.stringify(row, shorten)).join(',\n');
    const json = `{"environment":${JSON.stringify(environment)},"rows":[\n${rows}\n]}\n`;
    write(`bench/results/${name}.json`, json);
  }
  if (!claims) return;
  const measured = `Measured on ${environment}.\n\n${markdownTable(claims.tables[0])}\n`;
  const page = readFileSync(resolve(root, 'docs/claims.md'), 'utf8');
  write(
    'docs/claims.md',
    page.replace(MEASURED_PART, () => measured),
  );
}
