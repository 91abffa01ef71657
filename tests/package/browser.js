// Serves a folder as a static host would, and reads the console of a page in Chromium.
import { relative } from 'node:path';
import { format } from 'node:util';
import { preview } from 'vite';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/site/chromium.js';
import { writeProgram } from './consumer.js';

let launched;
afterAll(async () => (await launched)?.close());

export const pageWith = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;

/** Points a sample's imports at the installed files, as someone with no bundler would. */
export const withoutBundler = (code) =>
  code.replace(
    /from 'sweepbox(?:\/(\w+))?'/g,
    (_, entry = 'index') => `from '/node_modules/sweepbox/js/${entry}.js'`,
  );

export const BUNDLES = '/node_modules/sweepbox/bundles';

/** The same, at the one minified file of each entry. */
export const fromBundles = (code) =>
  code.replace(
    /from '(sweepbox(?:\/\w+)?)'/g,
    (_, entry) => `from '${BUNDLES}/${entry.replace('/', '-')}.min.js'`,
  );

/**
 * Opens a folder's index.html, and waits until its console, as Node would format it, reads `lines`.
 * @param options `root` is the top of the site; `headers` go with every response.
 * @returns The paths of the scripts that the page fetched.
 */
export async function expectPageToPrint(folder, lines, options = {}) {
  const { root = inject('package').consumer, headers, timeout = 30_000 } = options;
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: root },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  launched ??= launchChromium();
  const page = await (await launched).newPage();
  onTestFinished(async () => {
    await page.close();
    await server.close();
  });

  const [printed, scripts] = [[], []];
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.push(new URL(request.url()).pathname);
  });
  page.on('pageerror', (error) => printed.push(`Uncaught ${error.stack}`));
  page.on('console', (message) => printed.push(textOf(message)));
  await page.goto(
    new URL(`./${relative(root, `${folder}/index.html`)}`, server.resolvedUrls.local[0]).href,
  );
  expect(lines).not.toEqual([]);
  await expect.poll(() => Promise.all(printed), { timeout }).toEqual(lines);
  return scripts;
}

/** Runs a sample as a plain module script, with the options of `expectPageToPrint`. */
export function expectInChromium({ code, prints }, options) {
  const files = { 'main.js': withoutBundler(code), 'index.html': pageWith('./main.js') };
  return expectPageToPrint(writeProgram(files), prints, options);
}

async function textOf(message) {
  if (message.args().length === 0) return message.text();
  return format(...(await Promise.all(message.args().map((value) => value.jsonValue()))));
}
