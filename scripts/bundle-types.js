// Writes js/generated/types from the declarations that tsc has put in build/types. It keeps only
// what an entry's exports reach, so no internal type is shipped.
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { ENTRIES } from './entries.js';

const bundle = await rollup({
  input: Object.fromEntries(ENTRIES.map(({ name }) => [name, `build/types/${name}.d.ts`])),
  plugins: [dts()],
  treeshake: { moduleSideEffects: false },
  onwarn({ message }) {
    // The package's `./types/*` export is how a user's own declarations name these types.
    if (!message.includes('TS2742')) throw new Error(message);
  },
});
await bundle.write({
  dir: 'js/generated/types',
  preserveModules: true,
  entryFileNames: ({ name }) => `${name.replace(/\.d$/, '')}.d.ts`,
});
