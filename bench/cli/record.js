// Keeps a run in the repository, for the benchmark page and docs/claims.md to show.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { claims as claimsSection } from '../sections/claims.js';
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

/** @param {{ environment: string, rows: import('../sections/claims.js').Finding[] }} run */
export function claimsInMarkdown({ environment, rows }) {
  const { tables } = claimsSection.report(rows);
  const blocks = tables.flatMap((table) => [table.caption, markdownTable(table)]);
  return `${[`Measured on ${environment}.`, ...blocks].filter(Boolean).join('\n\n')}\n`;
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
  const page = readFileSync(resolve(root, 'docs/claims.md'), 'utf8');
  // From the rounded figures, so that the page and the manual show the same digits.
  const rows = JSON.parse(JSON.stringify(claims.rows, shorten));
  write(
    'docs/claims.md',
    page.replace(MEASURED_PART, () => claimsInMarkdown({ environment, rows })),
  );
}
