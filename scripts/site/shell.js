// What every page of the site has around it: the head, and the masthead with its navigation.

const HOME = 'particles';
const NAVIGATION = {
  particles: 'Particles',
  platformer: 'Platformer',
  survivors: 'Survivors',
  tumble: '3D',
  benchmark: 'Benchmark',
  manual: 'Manual',
};

const HEAD = `<meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="/web/site/icon.svg">
  <link rel="stylesheet" href="/web/site/site.css">`;

/** @param {string} section */
export const routeOf = (section) => (section === HOME ? '' : `${section}/`);

/** @param {import('./pages.js').Page} page */
function masthead({ section, route }) {
  const top = route.replace(/[^/]+/g, '..') || './';
  const links = Object.entries(NAVIGATION).map(([name, label]) => {
    const state = name === section ? ' aria-current="page"' : '';
    return `<a href="${top}${routeOf(name)}"${state}>${label}</a>`;
  });
  return `<header class="masthead">
    <a class="brand" href="${top}"><img src="/web/site/icon.svg" alt="">sweepbox</a>
    <nav aria-label="Site">${links.join('')}</nav>
  </header>`;
}

/** @param {import('./pages.js').Page} page */
export function inShell(page) {
  return page
    .html()
    .replace('<head>', `$&${HEAD}`)
    .replace(/<body[^>]*>/, `$&${masthead(page)}`);
}
