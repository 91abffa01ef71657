// Bundles the sections, and runs them in an isolated page of a real browser. They run on its main
// thread, as a game does, so no watchdog can stop a call there.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { build, preview } from 'vite';
import { ISOLATION_HEADERS } from '../../scripts/site/serve.js';
import config from '../../vite.config.js';
import { machine } from './node-host.js';

/** @import { Host, Request } from './node-host.js' */

const outDir = resolve(import.meta.dirname, '../../build/bench');

/** @param {Request['selection']['files']} files */
async function serveSections(files = {}) {
  const shared = { ...config, configFile: /** @type {const} */ (false), plugins: [] };
  const rolldownOptions = {
    input: resolve(import.meta.dirname, 'in-page.js'),
    output: { entryFileNames: 'in-page.js' },
  };
  await build({
    ...shared,
    logLevel: 'error',
    build: { ...config.build, outDir, rolldownOptions },
  });
  writeFileSync(`${outDir}/index.html`, '<script type="module" src="in-page.js"></script>');
  Object.values(files).forEach(({ boxes }, i) => {
    writeFileSync(`${outDir}/${i}.f32`, boxes);
  });
  const address = { host: '127.0.0.1', port: 0, headers: ISOLATION_HEADERS };
  return preview({ ...shared, build: { outDir }, preview: address });
}

/** @param {string} name */
async function launch(name) {
  if (name === 'chromium') {
    const browser = await (await import('../../scripts/site/chromium.js')).launchChromium();
    return { browser, version: `Chromium ${browser.version()}` };
  }
  const executablePath =
    process.env.FIREFOX ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    protocolTimeout: 0,
  });
  return { browser, version: (await browser.version()).replace('firefox/', 'Firefox ') };
}

/**
 * @param {string} name
 * @param {Request} request
 * @returns {Promise<Host>}
 */
export async function inBrowser(name, { selection: { files, ...selection }, options }) {
  const { browser, version } = await launch(name);
  const server = await serveSections(files).catch(async (error) => {
    await browser.close();
    throw error;
  });
  return {
    environment: `${version}, ${machine()}`,
    async run(section, onProgress) {
      // The two drivers agree on all that is used here.
      const page = /** @type {import('puppeteer-core').Page} */ (await browser.newPage());
      await page.exposeFunction('onProgress', onProgress);
      await page.goto(String(server.resolvedUrls?.local[0]));
      const request = { section, selection, options, fileNames: Object.keys(files ?? {}) };
      const outcome = await page.evaluate(`runInPage(${JSON.stringify(request)})`);
      await page.close();
      return JSON.parse(String(outcome));
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
