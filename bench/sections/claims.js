// The two articles' claims, put to the test.
import { gridClaims } from '../claims/grid-article.js';
import { sweepClaims } from '../claims/sweep-article.js';

/** @typedef {{ id: string, claim: string, measured: string, verdict: string }} Finding */

/** @type {import('../section.js').Section<Finding>} */
export const claims = {
  title: "The articles' claims",
  method: 'G is the grid article and S the sweep article. Each verdict compares JS with JS.',
  jobs: () =>
    Object.entries({ ...gridClaims, ...sweepClaims }).map(([id, { text, measure }]) => ({
      name: id,
      async run(options) {
        // A verdict needs every contender, however slow.
        const everyone = { ...options, only: undefined, limitMs: Number.POSITIVE_INFINITY };
        return { id, claim: text, ...(await measure(everyone)) };
      },
    })),
  report: (rows) => ({
    tables: [
      {
        head: ['', 'Claim', 'Measured', 'Verdict'],
        body: rows.map(({ id, claim, measured, verdict }) => [id, claim, measured, verdict]),
        isProse: true,
      },
    ],
  }),
};
