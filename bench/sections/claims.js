// The two articles' claims, put to the test.
import { describeBounds, describeRange, describeValue, judge, judgePart } from '../claims/claim.js';
import { gridClaims } from '../claims/grid-article.js';
import { sweepClaims } from '../claims/sweep-article.js';
import { FEWEST_SAMPLES } from '../timing.js';

/** @import { Claim, Part, Verdict } from '../claims/claim.js' */
/**
 * @typedef {object} Finding
 * @property {string} id
 * @property {string} claim
 * @property {string} setUp
 * @property {Part[]} parts
 * @property {string} [remark]
 * @property {Verdict} verdict
 */

/**
 * @param {string} id
 * @param {Claim} claim
 * @param {import('../timing.js').RaceOptions} options
 * @returns {Promise<Finding>}
 */
export async function testClaim(id, { text, setUp, rules, measure }, options) {
  // A verdict needs every contender, however slow, and enough samples to show a spread.
  const { figures, remark } = await measure({
    ...options,
    only: undefined,
    limitMs: Number.POSITIVE_INFINITY,
    samples: options.samples && Math.max(FEWEST_SAMPLES, options.samples),
  });
  const parts = Object.entries(rules).map(([key, rule]) => judgePart(rule, figures[key]));
  return { id, claim: text, setUp, parts, remark, verdict: judge(parts) };
}

/** @type {import('../section.js').Section<Finding>} */
export const claims = {
  title: "The articles' claims",
  method: 'G is the grid article and S the sweep article. Each verdict compares JS with JS.',
  jobs: () =>
    Object.entries({ ...gridClaims, ...sweepClaims }).map(([id, claim]) => ({
      name: id,
      run: (options) => testClaim(id, claim, options),
    })),
  report: (rows) => ({
    tables: [
      {
        head: ['', 'Claim', 'Verdict', 'Set-up'],
        body: rows.map(({ id, claim, verdict, setUp, remark = '' }) => [
          id,
          claim,
          verdict,
          `${setUp} ${remark}`.trim(),
        ]),
        isProse: true,
      },
      {
        caption: 'Part by part:',
        head: ['Part', 'Must be', 'Measured', 'Range', 'Verdict'],
        body: rows.flatMap(({ id, parts }) =>
          parts.map((part) => [
            `${id}: ${part.what}`,
            ...[describeBounds, describeValue, describeRange].map((describe) => describe(part)),
            part.verdict,
          ]),
        ),
      },
    ],
  }),
};
