// Lays results out for a terminal, or as Markdown.

/** @import { Table, Target } from '../report.js' */
/** @typedef {import('../section.js').Outcome<unknown>} Outcome */

/** @param {Table} table */
export function markdownTable({ head, body, isProse }) {
  const rule = head.map((_, column) => (column === 0 || isProse ? '---' : '--:'));
  return [head, rule, ...body]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** @param {Table} table */
function plainTable({ head, body, isProse }) {
  if (isProse) return body.map((cells) => cells.join('\n    ')).join('\n');
  const lines = [head, ...body];
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  /** @param {string} cell @param {number} column */
  const pad = (cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]));
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd()).join('\n');
}

/** @param {Target} target */
const targetLine = ({ what, goal, measured, met }) =>
  `${met ? 'met   ' : 'MISSED'}  ${what} (${goal}): ${measured}`;

/** @param {Outcome} outcome @param {boolean} [isMarkdown] */
export function formatOutcome(outcome, isMarkdown) {
  const { title, method, tables, notes = [], targets = [], failures } = outcome;
  const verdicts = [...targets.map(targetLine), ...failures.map((text) => `FAILED  ${text}`)];
  const layOut = isMarkdown ? markdownTable : plainTable;
  const paragraphs = [
    `## ${title}`,
    method,
    ...tables.flatMap((table) => [table.caption, table.body.length > 0 && layOut(table)]),
    ...notes,
    verdicts.map((line) => (isMarkdown ? `- ${line}` : line)).join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** @param {Outcome[]} outcomes */
export function formatSummary(outcomes) {
  const targets = outcomes.flatMap((outcome) => outcome.targets ?? []);
  const failed = outcomes.flatMap(({ failures }) => failures).length;
  const met = targets.filter((target) => target.met).length;
  return [
    targets.length > 0 && `Targets met: ${met} of ${targets.length}.`,
    failed > 0 ? `Races that failed: ${failed}.` : 'No answers disagreed.',
  ]
    .filter(Boolean)
    .join(' ');
}
