// Takes the README's pictures: the particle demo, and the benchmark's chart after a whole run.
import { resolve } from 'node:path';
import { visitSite } from './site/visit.js';

const LONGEST_RUN_MS = 300_000;

/** @param {string} name */
const saveAs = (name) => ({ path: resolve(import.meta.dirname, `../docs/images/${name}.png`) });

await visitSite(async (page, url) => {
  page.setDefaultTimeout(LONGEST_RUN_MS);
  await page.goto(url);
  await page.selectOption('#preset', 'mixed');
  await page.locator('#frame', { hasText: /\d{3}/ }).waitFor();
  await page.screenshot(saveAs('particles'));

  await page.goto(`${url}benchmark/`);
  await page.click('#run');
  await page.locator('#export-json:enabled').waitFor();
  await page.locator('#time-figure').screenshot(saveAs('benchmark'));
});
