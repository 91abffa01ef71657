import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { pages } from './scripts/site/pages.js';
import { ISOLATION_HEADERS } from './scripts/site/serve.js';
import { tarball } from './scripts/site/tarball.js';

const root = import.meta.dirname;

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  publicDir: false,
  // PAGES=particles,benchmark builds only those, which is quicker while working on one.
  plugins: [pages(root, process.env.PAGES?.split(',')), tarball(root)],
  resolve: {
    alias: [
      { find: /^sweepbox$/, replacement: resolve(root, 'js/index.js') },
      { find: /^sweepbox\/([\w-]+)$/, replacement: resolve(root, 'js/$1.js') },
      { find: /^buffer$/, replacement: resolve(root, 'bench/contenders/no-buffer.cjs') },
    ],
  },
  optimizeDeps: { entries: ['{demo,web}/*/index.html'] },
  server: { headers: ISOLATION_HEADERS, watch: { ignored: ['**/build/**'] } },
  worker: {
    format: 'es',
    // A dependency of box-intersect starts with a directive that means nothing.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  build: {
    target: 'es2023',
    assetsInlineLimit: 0,
    // Packing the tarball takes much of a short build, which is no fault.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
