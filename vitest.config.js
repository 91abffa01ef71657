import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const SLOW = ['tests/browser/**', 'tests/package/**', 'tests/engines/**'];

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
      project('emscripten', ['tests/**/*.test.js'], {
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
