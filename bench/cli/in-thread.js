// The worker's side of node-host.js.
import { parentPort, workerData } from 'node:worker_threads';
import { runSection } from '../section.js';
import { sections } from '../sections/index.js';
import { nodeSections } from './node-host.js';

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const { section, selection, options, cpu } = workerData;
const outcome = await runSection(
  await { ...sections, ...nodeSections }[section](),
  selection,
  { ...options, clock: cpu ? processorTime : undefined },
  { onProgress: (fraction, label) => parentPort?.postMessage({ fraction, label }) },
);
parentPort?.postMessage({ outcome });
