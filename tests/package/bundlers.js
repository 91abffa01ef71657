// Production builds of a folder's main.js into its dist/, with each bundler's default settings.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import { expect } from 'vitest';
import webpack from 'webpack';
import { pageWith } from './browser.js';
import { run, tool, USERS_MODULES } from './commands.js';

const addPage = (folder) => writeFileSync(join(folder, 'index.html'), pageWith('./main.js'));

export const BUNDLERS = {
  async vite(folder) {
    addPage(folder);
    // Warnings go to stderr, and at this level nothing else is printed.
    const command = '"$0" build --logLevel warn 2>&1';
    expect(await run('sh', ['-c', command, tool('vite')], folder)).toEqual([]);
  },

  async webpack(folder) {
    const options = { context: folder, entry: './main.js', mode: 'production', performance: false };
    const stats = await promisify(webpack)({ ...options, output: { path: join(folder, 'dist') } });
    expect(stats.toJson('errors-warnings')).toMatchObject({ errors: [], warnings: [] });
    addPage(join(folder, 'dist'));
  },

  async parcel(folder) {
    addPage(folder);
    // Parcel takes the folder with the lockfile for the project's root, and keeps its cache there.
    writeFileSync(join(folder, 'package-lock.json'), '{}');
    const command = '"$0" build index.html --log-level warn --no-autoinstall --dist-dir dist 2>&1';
    const parcel = join(USERS_MODULES, '.bin/parcel');
    expect(await run('sh', ['-c', command, parcel], folder, { PARCEL_WORKERS: '0' })).toEqual([]);
  },

  async esbuild(folder) {
    const { warnings } = await esbuild.build({
      absWorkingDir: folder,
      entryPoints: ['*.js'],
      bundle: true,
      minify: true,
      format: 'esm',
      outdir: 'dist',
    });
    expect(warnings).toEqual([]);
    addPage(join(folder, 'dist'));
  },
};
