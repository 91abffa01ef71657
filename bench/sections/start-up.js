// What the first use of sweepbox costs, in a new process each time.
import { execFileSync } from 'node:child_process';
import { time } from '../format.js';
import { median } from '../timing.js';

const STEPS = ['import', 'create', 'first use'];

/** Each gives an entry, the code that makes its object, and that of the first use. */
const USES = {
  BroadPhase: [
    'sweepbox/broad',
    'const broad = new lib.BroadPhase({ capacity: 1000 })',
    'broad.findCirclePairs(xs, xs, 1)',
  ],
  World: [
    'sweepbox',
    'const world = new lib.World(), shape = lib.circle(1)',
    'for (const x of xs) world.add({ shape, x }); world.step()',
  ],
  '3D World': [
    'sweepbox/3d',
    'const world = new lib.World(), shape = lib.sphere(1)',
    'for (const x of xs) world.add({ shape, x }); world.step()',
  ],
};

/** @param {string[]} use @returns {number[]} The time of each of its three steps. */
function coldStart([entry, create, firstUse]) {
  const program = `
    const xs = Array.from({ length: 1000 }, (_, i) => i);
    const marks = [performance.now()];
    const lib = await import('${entry}'); marks.push(performance.now());
    ${create}; marks.push(performance.now());
    ${firstUse}; marks.push(performance.now());
    console.log(JSON.stringify(marks.slice(1).map((mark, i) => mark - marks[i])));`;
  const args = ['--input-type=module', '--eval', program];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: import.meta.dirname }).toString());
}

/** @type {import('../section.js').Section<{ name: string, ms: number[] }>} */
export const startUp = {
  title: 'Start-up',
  method: 'Medians of new processes, unbundled. Creating compiles the wasm; 1,000 objects follow.',
  jobs: () =>
    Object.entries(USES).map(([name, use]) => ({
      name,
      async run({ samples = 11 }) {
        const runs = Array.from({ length: samples }, () => coldStart(use));
        return { name, ms: use.map((_, step) => median(runs.map((times) => times[step]))) };
      },
    })),
  samplesItself: true,
  readings: ({ ms }) => STEPS.map((name, step) => ({ name, value: ms[step], unit: 'ms' })),
  report: (rows) => ({
    tables: [
      {
        head: ['class', ...STEPS],
        body: rows.map(({ name, ms }) => [name, ...ms.map(time)]),
      },
    ],
  }),
};
