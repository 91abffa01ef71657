// The race as bars, with the article's figures marked on them.
import { JS_BRUTE, JS_HASH, JS_TYPED_GRID } from '../../bench/contenders/contenders.js';
import { comparison, count, ratio, time } from '../../bench/format.js';
import { published } from '../../bench/published.js';
import { byId, show } from '../../web/site/dom.js';
import { isInJs } from './methods.js';
import { METHODS } from './round.js';

const results = byId('results');
const table = byId('lanes');

/** @param {string} name */
function addLane(name) {
  const row = byId(isInJs(name) ? 'js-lanes' : 'wasm-lanes', HTMLTableSectionElement).insertRow();
  row.className = 'lane';
  row.innerHTML = `<th scope="row">${name}</th>
    <td><div class="track"><i class="length"></i><i class="mark" role="img" hidden></i></div></td>
    <td></td><td></td>`;
  const [length, mark] = row.querySelectorAll('i');
  return { row, length, mark };
}

const lanes = new Map(METHODS.map((name) => [name, addLane(name)]));

/** Two digits are all that a live figure can hold still. @param {number} value */
const rounded = (value) => Number(value.toPrecision(2));

/** How one time compares with a rival's. @type {(rival: number, own: number) => string} */
const versus = (rival, own) =>
  comparison(rival > own ? rounded(rival / own) : 1 / rounded(own / rival));

/**
 * Fits a log scale to some times, and returns where on it a time lies.
 * @param {number[]} times
 */
function fitScale(times) {
  const [low, high] = [Math.min(...times) / 2, Math.max(...times) * 1.2].map(Math.log10);
  /** @param {number} decades */
  const percent = (decades) => `${(100 * decades) / (high - low)}%`;
  table.style.setProperty('--decade', percent(1));
  table.style.setProperty('--power-at', percent(Math.ceil(low) - low));
  return (/** @type {number} */ ms) => percent(Math.log10(ms) - low);
}

/** @param {import('./round.js').Round} round */
export function showRace({ count: n, pairs, laps }) {
  const times = Object.fromEntries(laps.map(({ name, ms }) => [name, ms]));
  const article = published.rows.find((row) => row.n === n);
  /** @type {Record<string, number>} */
  const marks = article ? { [JS_BRUTE]: article.bruteMs, [JS_HASH]: article.gridMs } : {};
  const place = fitScale([...Object.values(times), ...Object.values(marks)]);
  for (const [name, { row, length, mark }] of lanes) {
    const isEstimate = laps.some((lap) => lap.name === name && lap.isEstimate);
    row.classList.toggle('estimate', isEstimate);
    length.style.width = place(times[name]);
    row.cells[2].textContent = (isEstimate ? '≈ ' : '') + time(rounded(times[name]));
    row.cells[3].textContent = ratio(rounded(times[name] / times.auto));
    mark.hidden = !marks[name];
    if (mark.hidden) continue;
    mark.style.left = place(marks[name]);
    mark.title = `The article: ${time(marks[name])}`;
  }

  const theirBest = Math.min(times[JS_BRUTE], times[JS_HASH]);
  show({
    lead: `${count(pairs)} ${pairs === 1 ? 'pair' : 'pairs'} in ${time(rounded(times.auto))}`,
    verdict:
      `sweepbox is ${versus(theirBest, times.auto)} the better of the article's methods, and ` +
      `${versus(times[JS_TYPED_GRID], times.auto)} a grid in typed arrays.`,
    crossover:
      `At ${count(n)} the hash is ${versus(times[JS_BRUTE], times[JS_HASH])} the loop here` +
      (article
        ? `, and ${versus(article.bruteMs, article.gridMs)} the loop in the article.`
        : `. The article stops at ${count(published.rows.at(-1)?.n)}; ≈ is scaled from there.`),
  });
}

/** @param {{ isStale: boolean, isBusy: boolean }} state */
export function markRace({ isStale, isBusy }) {
  results.classList.toggle('stale', isStale);
  if (results.ariaBusy !== String(isBusy)) results.ariaBusy = String(isBusy);
}

/** Picks out the method that moves the particles. @param {string} method */
export function markChosen(method) {
  for (const [name, { row }] of lanes) row.classList.toggle('chosen', name === method);
}
