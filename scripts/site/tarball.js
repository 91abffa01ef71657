// A Vite plugin that puts the package itself on the site, as `npm pack` makes it.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };

const NAME = `${manifest.name}-${manifest.version}.tgz`;

/** @param {string} root */
function pack(root) {
  mkdirSync(`${root}/build`, { recursive: true });
  execSync('npm pack --silent --pack-destination build', { cwd: root });
  return readFileSync(`${root}/build/${NAME}`);
}

/**
 * In a page, `{tarball}` stands for the file's name.
 * @param {string} root
 * @returns {import('vite').Plugin}
 */
export const tarball = (root) => ({
  name: 'sweepbox-tarball',
  transformIndexHtml: (html) => html.replaceAll('{tarball}', NAME),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: NAME, source: pack(root) });
  },
  configureServer(server) {
    server.middlewares.use(`/${NAME}`, (_, response) => response.end(pack(root)));
  },
});
