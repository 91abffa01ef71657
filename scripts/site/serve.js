// Builds the site and serves it as a static host would, for tests and screenshots.
import { resolve } from 'node:path';
import { build, preview } from 'vite';

/** These give a page shared memory, and so threads, and a finer timer. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const root = resolve(import.meta.dirname, '../..');
const outDir = 'build/site';

export async function buildSite() {
  await build({ root, logLevel: 'warn', build: { outDir } });
}

/**
 * Serves the last build on a free port, from a sub-path so that an absolute link fails.
 * @param {{ isolated: boolean }} options
 */
export async function serveSite({ isolated }) {
  const server = await preview({
    root,
    configFile: false,
    appType: 'mpa',
    base: '/some/folder/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers: isolated ? ISOLATION_HEADERS : {} },
  });
  return { url: String(server.resolvedUrls?.local[0]), close: () => server.close() };
}
