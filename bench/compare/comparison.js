// Turns a section of the benchmarks into one that sets two versions of sweepbox side by side.
import { count, ratio, time } from '../format.js';
import { geometricMean } from '../timing.js';
import { isWorse, MOST_RATIO, measureFigures, ratioOf } from './figures.js';

/** @import { Outcome, Section } from '../section.js' */
/** @typedef {import('./figures.js').Figure & { scene: string }} Line */

/** @param {Line} line */
const nameOf = ({ scene, name }) => `${scene}: ${name}`;

/** @param {Line} line */
function cellsOf(line) {
  const { unit, values } = line;
  const mark = unit === 'ms' ? 'SLOWER' : 'LARGER';
  return [
    nameOf(line),
    ...values.map((value) => (unit === 'ms' ? time(value) : `${count(value)} B`)),
    ratio(ratioOf(line)),
    isWorse(line) ? mark : '',
  ];
}

/** @param {Line[]} lines @param {string} against @returns {import('../report.js').Report} */
function reportOn(lines, against) {
  const head = ['figure', 'working tree', against, 'ratio', ''];
  const skipped = lines.filter((line) => line.skipped);
  return {
    tables: [{ head, body: lines.filter((line) => !line.skipped).map(cellsOf) }],
    notes: [skipped.map((line) => `Left out ${nameOf(line)} (${line.skipped}).`).join('\n')],
    failures: lines.flatMap((line) => {
      if (!line.disagreement) return [];
      const [ours, theirs] = line.disagreement;
      return `${nameOf(line)}: the working tree found ${ours}, but ${against} found ${theirs}.`;
    }),
  };
}

/**
 * @template R
 * @param {Section<R>[]} versions The same section, from the working tree and from the other version.
 * @param {string} against What to call the other version.
 * @returns {Section<Line[]>}
 */
export const comparisonOf = ([ours, theirs], against) => ({
  title: ours.title,
  method: '',
  jobs(selection) {
    const theirJobs = theirs.jobs(selection);
    return ours.jobs(selection).map((job, at) => ({
      ...job,
      async run(options) {
        const scene = job.n ? `${job.name} at ${count(job.n)}` : job.name;
        const figures = await measureFigures(ours, [job, theirJobs[at]], options);
        return figures.map(({ title, ...figure }) => ({ scene: title ?? scene, ...figure }));
      },
    }));
  },
  report: (rows) => reportOn(rows.flat(), against),
});

/**
 * The end of a comparison, which repeats the marked figures.
 * @param {Record<string, Outcome<any>>} outcomes By section.
 */
export function summarise(outcomes) {
  /** @type {(Line & { section: string })[]} */
  const lines = Object.entries(outcomes)
    .flatMap(([section, { rows }]) => rows.flat().map((line) => ({ ...line, section })))
    .filter(({ skipped }) => !skipped);
  const worse = lines.filter(isWorse);
  const mean = geometricMean(lines.filter(({ unit }) => unit === 'ms').map(ratioOf));
  return [
    `Geometric mean of the ratios of times: ${ratio(mean)}.`,
    `Figures above ${ratio(MOST_RATIO)}: ${worse.length} of ${lines.length}.`,
    ...worse.map((line) => `- ${line.section}, ${nameOf(line)}: ${ratio(ratioOf(line))}`),
  ].join('\n');
}
