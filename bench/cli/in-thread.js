// The worker's side of node-host.js.
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { comparisonOf } from '../compare/comparison.js';
import { runWatched } from '../watchdog.js';
import { loadSection } from './node-host.js';

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const { section, selection, options, cpu, against, folders, checkpoint } = workerData;

/** The section as a version's own copy of the benchmarks has it. @param {string} folder */
async function sectionIn(folder) {
  const host = await import(pathToFileURL(`${folder}/bench/cli/node-host.js`).href);
  return host.loadSection(section);
}

await runWatched(
  against
    ? comparisonOf(await Promise.all(folders.map(sectionIn)), against)
    : await loadSection(section),
  { selection, options: { ...options, clock: cpu ? processorTime : undefined }, checkpoint },
  (message) => parentPort?.postMessage(message),
);
