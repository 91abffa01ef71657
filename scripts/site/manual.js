// The manual's pages: the README, the files in its table of contents, and the C that they link to.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { renderMarkdown } from './markdown.js';

/**
 * @typedef {object} Chapter
 * @property {string} label
 * @property {string} route
 * @property {string} path The file or folder that a link names to reach it.
 * @property {() => string} read Its Markdown.
 */

const CONTENTS_ROW = /^\| \[(.+?)\]\((.+?\.md)\) \|/gm;
const LISTINGS = [
  { label: 'C headers', route: 'manual/c/', paths: ['c_src/sweepbox.h', 'c_src/sweepbox'] },
  { label: 'C examples', route: 'manual/examples/', paths: ['examples'] },
];

/** @param {string} root @returns {Chapter[]} */
function findChapters(root) {
  /** @param {string} path */
  const read = (path) => readFileSync(`${root}/${path}`, 'utf8');
  /** @param {string} path @returns {string[]} */
  const list = (path) =>
    statSync(`${root}/${path}`).isDirectory()
      ? readdirSync(`${root}/${path}`).flatMap((name) => list(`${path}/${name}`))
      : [`## ${path}\n\n\`\`\`c\n${read(path)}\`\`\``];
  return [
    { label: 'Overview', route: 'manual/', path: 'README.md', read: () => read('README.md') },
    ...Array.from(read('README.md').matchAll(CONTENTS_ROW), ([, label, path]) => {
      const route = `manual/${posix.basename(path, '.md').toLowerCase()}/`;
      return { label, route, path, read: () => read(path) };
    }),
    ...LISTINGS.map(({ label, route, paths }) => {
      const markdown = () => [`# ${label}`, ...paths.flatMap(list)].join('\n\n');
      return { label, route, path: paths[0], read: markdown };
    }),
  ];
}

/** @type {(from: Chapter, to: Chapter) => string} */
const linkTo = (from, to) => `${posix.relative(from.route, to.route) || '.'}/`;

/** @param {Chapter} chapter @param {Chapter[]} chapters @param {string} address */
function relink(chapter, chapters, address) {
  if (address.startsWith('#') || URL.canParse(address)) return address;
  const [file, ...anchor] = address.split('#');
  const path = posix.join(posix.dirname(chapter.path), file);
  if (path.startsWith('docs/images/')) return `/${path}`;
  const target = chapters.find((other) => other.path === path);
  if (target) return [linkTo(chapter, target), ...anchor].join('#');
  throw new Error(`${chapter.path} links to ${path}, which the README's manual does not list.`);
}

/** @param {Chapter} chapter @param {Chapter[]} chapters */
function renderChapter(chapter, chapters) {
  const { html, headings } = renderMarkdown(chapter.read(), (address) =>
    relink(chapter, chapters, address),
  );
  const pages = chapters.map((other) => {
    const state = other === chapter ? ' aria-current="page"' : '';
    return `<a href="${linkTo(chapter, other)}"${state}>${other.label}</a>`;
  });
  const sections = headings
    .filter(({ level }) => level === 2 || level === 3)
    .map(({ level, id, html }) => `<a href="#${id}" class="level-${level}">${html}</a>`);
  return `<!doctype html>
    <html lang="en">
      <head>
        <title>${chapter.label} · sweepbox</title>
        <link rel="stylesheet" href="/web/manual/manual.css">
      </head>
      <body>
        <main class="manual">
          <nav class="chapters" aria-label="Manual">${pages.join('')}</nav>
          <nav class="sections" aria-label="On this page">
            <span class="label">On this page</span>${sections.join('')}
          </nav>
          <article>${html}</article>
        </main>
      </body>
    </html>`;
}

/** @param {string} root @returns {import('./pages.js').Page[]} */
export function manualPages(root) {
  const chapters = findChapters(root);
  return chapters.map((chapter) => ({
    section: 'manual',
    route: chapter.route,
    html: () => renderChapter(chapter, chapters),
  }));
}
