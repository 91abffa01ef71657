// A Vite plugin that serves each demo/NAME/index.html and web/NAME/index.html at NAME/, inside the
// site's chrome. The particle demo is the first page.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath } from 'vite';

const HOME = 'particles';
const NAVIGATION = {
  particles: 'Particles',
  platformer: 'Platformer',
  survivors: 'Survivors',
  tumble: '3D',
  benchmark: 'Benchmark',
};

/** @param {string} name */
const routeOf = (name) => (name === HOME ? '' : `${name}/`);

/** @param {string} root */
function findPages(root) {
  return ['demo', 'web']
    .flatMap((parent) =>
      readdirSync(`${root}/${parent}`).map((name) => ({
        name,
        folder: `/${parent}/${name}`,
        source: `${root}/${parent}/${name}/index.html`,
        // Vite names its output after its input, so a page poses as a file at its public address.
        id: `${root}/${routeOf(name)}index.html`,
      })),
    )
    .filter((page) => existsSync(page.source));
}

/** @param {string} current */
function header(current) {
  const top = current === HOME ? './' : '../';
  const links = Object.entries(NAVIGATION).map(([name, label]) => {
    const state = name === current ? ' aria-current="page"' : '';
    return `<a href="${top}${routeOf(name)}"${state}>${label}</a>`;
  });
  return `<header class="masthead">
    <a class="brand" href="${top}"><img src="/web/site/icon.svg" alt="">sweepbox</a>
    <nav aria-label="Site">${links.join('')}</nav>
  </header>`;
}

const HEAD = `<meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="/web/site/icon.svg">
  <link rel="stylesheet" href="/web/site/site.css">`;

/** @param {ReturnType<typeof findPages>[number]} page */
function render({ name, folder, source }) {
  return readFileSync(source, 'utf8')
    .replace(
      /(<(?:script|link|img)\b[^>]*\b(?:src|href)=")(\.[^"]*)/g,
      (_, start, path) => start + posix.join(folder, path),
    )
    .replace('<head>', `$&${HEAD}`)
    .replace(/<body[^>]*>/, `$&${header(name)}`);
}

/**
 * @param {string} directory The repository.
 * @param {string[]} [only] The names of the pages to build; by default, all.
 * @returns {import('vite').Plugin}
 */
export function pages(directory, only) {
  const root = normalizePath(directory);
  const built = findPages(root).filter(({ name }) => !only || only.includes(name));
  /** @param {string} id */
  const pageWithId = (id) => built.find((page) => page.id === id);
  return {
    name: 'sweepbox-pages',
    enforce: 'pre',
    config: () => ({
      build: { rolldownOptions: { input: Object.fromEntries(built.map((p) => [p.name, p.id])) } },
    }),
    resolveId: (id) => pageWithId(id)?.id,
    load(id) {
      const page = pageWithId(id);
      return page && render(page);
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
        const folder = pathname.replace(/\/?(index\.html)?$/, '/');
        const page = findPages(root).find(({ name }) => folder === `/${routeOf(name)}`);
        if (!page) return next();
        if (!pathname.startsWith(folder)) {
          return response.writeHead(302, { Location: folder + search }).end();
        }
        server.transformIndexHtml(`${page.folder}/index.html`, render(page)).then((html) => {
          const headers = { ...server.config.server.headers, 'Content-Type': 'text/html' };
          response.writeHead(200, headers).end(html);
        }, next);
      });
    },
  };
}
