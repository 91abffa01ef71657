// Prints what the particle demo reports for 50,000 particles with `auto`, in each of its scenes
// or in those named as arguments.
import { visitSite } from './site/visit.js';

const FIFTY_THOUSAND = '11';
const FIGURES = ['detection-ms', 'response-ms', 'drawing-ms', 'total', 'rate'];
const READINGS = 11;
const named = process.argv.slice(2);
const presets = named.length > 0 ? named : ['gas', 'clusters', 'mixed', 'pile'];

await visitSite(async (page, url) => {
  await page.goto(url);
  await page.fill('#count', FIFTY_THOUSAND);
  const read = async (/** @type {string} */ id) =>
    Number.parseFloat((await page.innerText(`#${id}`)).replace(/[,<]/g, ''));
  /** @type {Record<string, object>} */
  const table = {};
  for (const preset of presets) {
    await page.selectOption('#preset', preset);
    // A pile is timed as it falls, and again once it has landed.
    for (const from of preset === 'pile' ? [100, 1000] : [100]) {
      while (!((await read('frame')) >= from)) await page.waitForTimeout(500);
      const readings = [];
      while (readings.length < READINGS) {
        await page.waitForTimeout(500);
        readings.push(await Promise.all(FIGURES.map(read)));
      }
      const median = readings.sort((a, b) => a[3] - b[3])[READINGS >> 1];
      const figures = FIGURES.map((id, k) => [id, median[k]]);
      table[`${preset}, from frame ${from}`] = Object.fromEntries(figures);
    }
  }
  console.log(
    `${await page.innerText('#count-text')} particles; the median of ${READINGS} readings`,
  );
  console.table(table);
});
