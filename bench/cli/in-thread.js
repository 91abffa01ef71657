// The worker's side of node-host.js.
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { comparisonOf } from '../compare/comparison.js';
import { runSection } from '../section.js';
import { loadSection } from './node-host.js';

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const { section, selection, options, cpu, against, folders } = workerData;

/** The section as a version's own copy of the benchmarks has it. @param {string} folder */
async function sectionIn(folder) {
  const host = await import(pathToFileURL(`${folder}/bench/cli/node-host.js`).href);
  return host.loadSection(section);
}

const outcome = await runSection(
  against
    ? comparisonOf(await Promise.all(folders.map(sectionIn)), against)
    : await loadSection(section),
  selection,
  { ...options, clock: cpu ? processorTime : undefined },
  { onProgress: (fraction, label) => parentPort?.postMessage({ fraction, label }) },
);
parentPort?.postMessage({ outcome });
