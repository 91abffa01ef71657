// A Vite plugin that serves the manual, and each demo/NAME/index.html and web/NAME/index.html at
// NAME/, inside the site's shell. The particle demo is the first page.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath } from 'vite';
import { highlight } from './highlight.js';
import { manualPages } from './manual.js';
import { inShell, routeOf } from './shell.js';

/**
 * @typedef {object} Page
 * @property {string} section Its entry in the navigation.
 * @property {string} route From the top of the site: '' or 'manual/guide/'.
 * @property {() => string} html
 */

const OWN_FILE = /(<(?:script|link|img)\b[^>]*\b(?:src|href)=")(\.[^"]*)/g;
const RULES = /<section data-source="(.+?)"><\/section>/g;
const SAMPLE = /<div data-sample="(.+?)"><\/div>/g;

/**
 * Reads a page, and fills in the code that it shows: a file of rules, or a Markdown file's first
 * sample.
 * @param {string} root
 * @param {string} folder
 */
function readPage(root, folder) {
  /** @param {string} path */
  const read = (path) => readFileSync(posix.join(root, folder, path), 'utf8');
  return read('index.html')
    .replace(OWN_FILE, (_, start, path) => start + posix.join('/', folder, path))
    .replace(SAMPLE, (_, path) =>
      highlight(
        read(path)
          .split(/^```js\n/m)[1]
          .split('```')[0],
        'js',
      ),
    )
    .replace(
      RULES,
      (_, path) => `<section id="rules" class="rules">
        <h2>The rules</h2>
        <p class="note">This is <code>${posix.join(folder, path)}</code>, as it runs above.</p>
        ${highlight(read(path), 'js')}
      </section>`,
    );
}

/** @param {string} root @returns {Page[]} */
function findPages(root) {
  const written = ['demo', 'web'].flatMap((parent) =>
    readdirSync(`${root}/${parent}`)
      .filter((name) => existsSync(`${root}/${parent}/${name}/index.html`))
      .map((name) => ({
        section: name,
        route: routeOf(name),
        html: () => readPage(root, `${parent}/${name}`),
      })),
  );
  return [...written, ...manualPages(root)];
}

/**
 * @param {string} directory The repository.
 * @param {string[]} [only] The sections to build; by default, all.
 * @returns {import('vite').Plugin}
 */
export function pages(directory, only) {
  const root = normalizePath(directory);
  const built = findPages(root).filter(({ section }) => !only || only.includes(section));
  // Vite names its output after its input, so a page poses as a file at its public address.
  const byId = new Map(built.map((page) => [`${root}/${page.route}index.html`, page]));
  return {
    name: 'sweepbox-pages',
    enforce: 'pre',
    config: () => ({ build: { rolldownOptions: { input: [...byId.keys()] } } }),
    resolveId: (id) => (byId.has(id) ? id : undefined),
    load(id) {
      const page = byId.get(id);
      return page && inShell(page);
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
        const folder = pathname.replace(/\/?(index\.html)?$/, '/');
        const page = findPages(root).find(({ route }) => folder === `/${route}`);
        if (!page) return next();
        if (!pathname.startsWith(folder)) {
          return response.writeHead(302, { Location: folder + search }).end();
        }
        server.transformIndexHtml(`${folder}index.html`, inShell(page)).then((html) => {
          const headers = { ...server.config.server.headers, 'Content-Type': 'text/html' };
          response.writeHead(200, headers).end(html);
        }, next);
      });
    },
  };
}
