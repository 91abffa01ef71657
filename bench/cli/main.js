// `make bench`. Run it with --help for the sections and options.
import { writeFileSync } from 'node:fs';
import { summarise } from '../compare/comparison.js';
import { parseArguments, USAGE } from './arguments.js';
import { inNode } from './node-host.js';
import { formatOutcome, formatSummary } from './print.js';
import { createProgress } from './progress.js';
import { record } from './record.js';

/** @param {ReturnType<typeof parseArguments>} request */
async function bench(request) {
  const { browser, markdown } = request;
  const host = browser
    ? await (await import('./browser-host.js')).inBrowser(browser, request)
    : inNode(request);
  const { environment } = host;
  const progress = createProgress(process.stderr);
  /** @type {Record<string, import('../section.js').Outcome<unknown>>} */
  const outcomes = {};
  console.log(`${environment}\n`);
  try {
    for (const name of request.sections) {
      const outcome = await host.run(name, (done, label) => progress.show(name, done, label));
      progress.clear();
      if (outcome.rows.length + outcome.failures.length === 0) continue;
      outcomes[name] = outcome;
      console.log(formatOutcome(outcome, markdown));
    }
  } finally {
    await host.close?.();
  }

  const all = Object.values(outcomes);
  if (all.length === 0) {
    throw new Error(request.scene ? `No chosen section has ${request.scene}.` : 'Give a --file.');
  }
  if (request.against) console.log(summarise(outcomes));
  console.log(formatSummary(all));
  const run = { environment, options: request.options, sections: outcomes };
  if (request.json) writeFileSync(request.json, `${JSON.stringify(run, null, 2)}\n`);
  if (all.some(({ failures }) => failures.length > 0)) process.exitCode = 1;
  else if (request.record) record(environment, outcomes);
}

try {
  const request = parseArguments(process.argv.slice(2));
  if (request.help) console.log(USAGE);
  else await bench(request);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
