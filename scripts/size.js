// Prints what each way of importing sweepbox adds to a bundle, minified and gzipped with its wasm.
// Fails if one is over its budget, or holds a file that it has no use for.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** The Tiled loader and its XML parser, which no other entry may hold. */
const TILED = /js\/tiled|node_modules/;

const BUNDLES = [
  {
    name: 'BroadPhase',
    source: "export { BroadPhase } from 'sweepbox'",
    budgetKB: 35,
    foreign: /world|geometry|parallel/,
  },
  {
    name: '2D World and shapes',
    source: `export { World, box, capsule, circle, compound, ellipse, polygon, polyline, segment }
      from 'sweepbox'`,
    budgetKB: 165,
    foreign: /3d|parallel|generated\/broad/,
  },
  { name: 'All of sweepbox', source: "export * from 'sweepbox'", foreign: /3d|parallel/ },
  { name: 'sweepbox/3d', source: "export * from 'sweepbox/3d'", foreign: /2d|parallel/ },
  { name: 'sweepbox/parallel', source: "export * from 'sweepbox/parallel'", foreign: /world/ },
  {
    name: '2D World and Tiled',
    source: "export { World } from 'sweepbox'; export * from 'sweepbox/tiled'",
    foreign: /3d|parallel|generated\/broad/,
    hasTiled: true,
  },
];

/** @param {string} contents */
async function measure(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('..', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return {
    kilobytes: gzipSync(outputFiles[0].contents).length / 1000,
    files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  };
}

for (const { name, source, budgetKB, foreign, hasTiled } of BUNDLES) {
  const { kilobytes, files } = await measure(source);
  const faults = files
    .filter((file) => foreign.test(file) || (!hasTiled && TILED.test(file)))
    .map((file) => `it holds ${file}`);
  if (budgetKB && kilobytes > budgetKB) faults.push('it is over budget');

  const budget = budgetKB ? ` of ${budgetKB}` : '';
  console.log(`${name.padEnd(20)} ${kilobytes.toFixed(1).padStart(5)} KB${budget}`);
  for (const fault of faults) console.error(`  FAILED: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
