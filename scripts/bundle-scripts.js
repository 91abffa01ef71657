// Writes bundles/, with one minified module for each entry, and a classic script of the main one.
import { readFileSync } from 'node:fs';
import { build } from 'rolldown';
import { ENTRIES } from './entries.js';

/** @param {string} folder */
const licenceIn = (folder) => readFileSync(`${folder}/LICENSE`, 'utf8').trim();

/** @type {(names: string[], output?: import('rolldown').OutputOptions) => Promise<unknown>} */
function write(names, output) {
  const entries = ENTRIES.filter(({ name }) => names.includes(name));
  return build({
    input: Object.fromEntries(entries.map(({ name, bundle }) => [bundle, `js/${name}.js`])),
    preserveEntrySignatures: 'allow-extension',
    transform: { target: 'es2022' },
    output: {
      dir: 'bundles',
      entryFileNames: '[name].min.js',
      minify: true,
      postBanner: ({ name }) =>
        name === 'sweepbox-tiled'
          ? `/*! sweepbox, MIT licence. Includes saxen:\n\n${licenceIn('node_modules/saxen')}\n*/`
          : '/*! sweepbox, MIT licence */',
      ...output,
    },
  });
}

// The Tiled loader imports the main file, since its shapes must be those that a World knows.
await write(['index', 'tiled']);
for (const name of ['broad', '3d', 'parallel']) await write([name]);
await write(['index'], {
  format: 'iife',
  name: 'sweepbox',
  entryFileNames: '[name].global.min.js',
});
