import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const SLOW = ['tests/browser/**', 'tests/package/**', 'tests/engines/**'];

/** The unit tests that `make check` leaves to `make test`. */
const LARGE = [
  'tests/bench/worlds.test.js',
  'tests/broad/scenes.test.js',
  'tests/demos/survivors-moving.test.js',
  'tests/demos/survivors-still.test.js',
  'tests/misuse/limits.test.js',
  'tests/world/memory.test.js',
];

// Emscripten compiles the same source, so it can differ only in arithmetic, memory and exports. The
// pinned hash shows any difference in a result, and the others call each part against its oracle.
const EMSCRIPTEN_SAMPLE = [
  'tests/determinism/determinism.test.js',
  'tests/broad/errors.test.js',
  'tests/broad/find-pairs.test.js',
  'tests/geometry-2d/collide.test.js',
  'tests/geometry-2d/polygon.test.js',
  'tests/geometry-3d/cast.test.js',
  'tests/geometry-3d/collide.test.js',
  'tests/misuse/scarcity.test.js',
  'tests/mover/tilemap.test.js',
  'tests/state/format.test.js',
  'tests/world/events.test.js',
  'tests/world/queries.test.js',
];

// A renamed file must not drop out of the sample unnoticed.
const lost = EMSCRIPTEN_SAMPLE.find((path) => !existsSync(resolve(import.meta.dirname, path)));
if (lost) throw new Error(`${lost} does not exist: update EMSCRIPTEN_SAMPLE in vitest.config.js.`);

/** @param {string} name @param {string[]} include @param {object} [more] */
const project = (name, include, more) => ({
  test: { name, include, testTimeout: 120_000, hookTimeout: 180_000, ...more },
});
const unit = { exclude: SLOW, setupFiles: ['tests/setup.js'] };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('unit', ['tests/**/*.test.js'], unit),
      project('quick', ['tests/**/*.test.js'], { ...unit, exclude: [...SLOW, ...LARGE] }),
      project('emscripten', process.env.UNSAMPLED ? ['tests/**/*.test.js'] : EMSCRIPTEN_SAMPLE, {
        ...unit,
        alias: [
          {
            find: /^.*\/generated\/(broad|world2d|world3d)\.js$/,
            replacement: resolve('build/emscripten/$1.js'),
          },
        ],
      }),
      project('browser', ['tests/browser/**/*.test.js'], {
        fileParallelism: false,
        globalSetup: ['tests/browser/global-setup.js'],
        expect: { poll: { timeout: 30_000 } },
      }),
      project('package', ['tests/package/**/*.test.js'], {
        globalSetup: ['tests/package/global-setup.js'],
      }),
      project('engines', ['tests/engines/**/*.test.js']),
    ],
  },
});
