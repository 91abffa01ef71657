// Takes the README's pictures: the particle demo, and the benchmark's chart after a whole run.
import { resolve } from 'node:path';
import { visitSite } from './site/visit.js';

const LONGEST_RUN_MS = 300_000;
/** Long enough for the race to time the paused frame, and for its bars to come to rest. */
const SETTLING_MS = 3000;

/** @param {string} name */
const saveAs = (name) => ({ path: resolve(import.meta.dirname, `../docs/images/${name}.png`) });

await visitSite(async (page, url) => {
  page.setDefaultTimeout(LONGEST_RUN_MS);
  await page.goto(url);
  await page.locator('#frame', { hasText: /\d{3}/ }).waitFor();
  await page.click('#pause');
  await page.waitForTimeout(SETTLING_MS);
  await page.screenshot(saveAs('particles'));

  await page.goto(`${url}benchmark/`);
  await page.click('#run');
  await page.locator('#export-json:enabled').waitFor();
  await page.locator('#time-figure').screenshot(saveAs('benchmark'));
});
