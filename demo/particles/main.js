// Joins the controls, the search, the physics, the drawing and the race.
import { byId, show, showIf } from '../../web/site/dom.js';
import { colors, onThemeChange } from '../../web/site/theme.js';
import { Controls, trackDrag } from '../shared/controls.js';
import { showFailure } from '../shared/failure.js';
import { loop } from '../shared/loop.js';
import { Stage } from '../shared/stage.js';
import { createDetector } from './detectors.js';
import { drawParticles } from './draw.js';
import { broadPhaseFor, isInJs } from './methods.js';
import { drawOverlay } from './overlay.js';
import { advanceGas, advancePile, shadeByContacts, stir } from './physics.js';
import { createScene } from './presets.js';
import { Race } from './race.js';
import { markChosen } from './race-view.js';
import { clearTimes, recordTimes, showFound } from './readout.js';
import { viewOf } from './view.js';

/** The article's counts, and then some that it could not reach. */
const COUNTS = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 2e4, 5e4, 1e5, 2e5];
/** A search that takes longer than this is announced. */
const PATIENCE_MS = 500;

const count = byId('count', HTMLInputElement);
const preset = byId('preset', HTMLSelectElement);
const method = byId('method', HTMLSelectElement);
const overlay = byId('overlay', HTMLInputElement);
const threads = byId('threads', HTMLInputElement);
const stage = new Stage(byId('stage', HTMLCanvasElement));
const drag = trackDrag(stage.canvas);
const controls = new Controls({ pause: ['KeyP', 'Space'], step: ['KeyN'], stir: ['KeyS'] });
const race = new Race();

/** @type {import('./presets.js').Scene} */
let scene;
/** @type {import('./detectors.js').Detector} */
let detector;
/** @type {import('./search.js').Found | undefined} The pairs as the particles now lie. */
let found;
/** @type {Parameters<typeof stir>[1] | undefined} */
let spoon;
/** @type {number | undefined} When the search in progress began. */
let searchingSince;
let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
let stepIsDue = false;
/** A setting has changed, so the next step only looks at the particles as they lie. */
let lookIsDue = false;

const isPile = () => scene.gravity > 0;

function restart() {
  scene = createScene(preset.value, COUNTS[count.valueAsNumber]);
  count.ariaValueText = scene.count.toLocaleString('en');
  const [blue, accent, gold] = isPile()
    ? ['falling', 'sliding', 'at rest']
    : ['free', 'touching', 'touching six'];
  show({ 'count-text': scene.count, 'key-blue': blue, 'key-accent': accent, 'key-gold': gold });
  showIf(
    'method-note',
    scene.radius === scene.radii &&
      'The methods in JavaScript know one radius: they search with the largest, then filter.',
  );
  changeDetector();
}

function changeDetector() {
  threads.disabled = isInJs(method.value) || !crossOriginIsolated;
  detector?.close();
  detector = createDetector({
    method: method.value,
    count: scene.count,
    threads: threads.checked && !threads.disabled,
  });
  found = searchingSince = undefined;
  lookIsDue = true;
  showFailure();
  showIf(
    'remark',
    isPile()
      ? "separateCircles finds a pile's pairs itself, so the method runs only while it is shown."
      : !crossOriginIsolated && 'Threads need cross-origin isolation, which this host has not set.',
  );
  markChosen(method.value);
  show({ frame: scene.frame, ran: '…', tests: '…', pairs: '…' });
  clearTimes(paused);
  draw();
}

/** @param {boolean} value */
function setPaused(value) {
  paused = value;
  stepIsDue = false;
  show({ pause: paused ? 'Play' : 'Pause' });
  clearTimes(paused);
  if (!lookIsDue && searchingSince === undefined) showFound(scene.frame, found);
}

function stepOnce() {
  if (!paused) setPaused(true);
  stepIsDue = true;
}

function moveSpoon() {
  if (!drag.active && !controls.held('stir')) return undefined;
  const view = viewOf(scene, stage, overlay.checked);
  const radius = Math.min(stage.width, stage.height) / 7 / view.zoom;
  const angle = scene.frame / 30;
  const [x, y] = drag.active
    ? [
        view.x + (drag.x - stage.width / 2) / view.zoom,
        view.y + (drag.y - stage.height / 2) / view.zoom,
      ]
    : [view.x + 2 * radius * Math.cos(angle), view.y + 2 * radius * Math.sin(angle)];
  return { x, y, vx: x - (spoon?.x ?? x), vy: y - (spoon?.y ?? y), radius };
}

function draw() {
  const view = viewOf(scene, stage, overlay.checked);
  const context = stage.begin(view.x, view.y, view.zoom);
  drawParticles(context, scene, view);
  showIf('caption', overlay.checked && found && drawOverlay(context, found.ran, scene, view));
  if (!spoon) return;
  context.strokeStyle = colors.ink;
  context.lineWidth = 1.5 / view.zoom;
  context.beginPath();
  context.arc(spoon.x, spoon.y, spoon.radius, 0, 2 * Math.PI);
  context.stroke();
}

function advance() {
  stepIsDue = false;
  spoon = moveSpoon();
  if (spoon) stir(scene, spoon);
  if (isPile()) advancePile(scene, broadPhaseFor(scene.count));
  else if (found) advanceGas(scene, found.pairs);
  scene.frame++;
}

/** Responds to the last pairs, finds the next and draws them. */
async function step() {
  const start = performance.now();
  if (!lookIsDue) advance();
  lookIsDue = false;
  searchingSince = performance.now();
  const response = searchingSince - start;

  if (!isPile() || overlay.checked) {
    const asked = detector;
    const answer = await asked.find(scene).catch((/** @type {Error} */ error) => error);
    if (asked !== detector) return;
    if (answer instanceof Error) return showFailure(answer);
    found = answer;
  }
  searchingSince = undefined;

  const drawingSince = performance.now();
  if (found && !isPile()) shadeByContacts(scene, found.pairs);
  draw();
  const drawing = performance.now() - drawingSince;
  const times = { detection: found?.ms ?? 0, response, drawing };
  if (paused || recordTimes(times)) showFound(scene.frame, found);
}

count.addEventListener('input', restart);
preset.addEventListener('change', restart);
method.addEventListener('change', changeDetector);
threads.addEventListener('change', changeDetector);
overlay.addEventListener('change', () => (isPile() ? changeDetector() : draw()));
byId('restart').addEventListener('click', restart);
byId('pause').addEventListener('click', () => setPaused(!paused));
byId('step').addEventListener('click', stepOnce);
onThemeChange(draw);
new ResizeObserver(draw).observe(stage.canvas);

restart();
setPaused(paused);
loop(
  () => {
    if (controls.pressed('pause')) setPaused(!paused);
    if (controls.pressed('step')) stepOnce();
    stepIsDue ||= !paused;
  },
  // At most one step a frame: a slow method slows the particles, and never the page.
  () => {
    const waited = performance.now() - (searchingSince ?? Infinity);
    showIf(
      'waiting',
      waited > PATIENCE_MS &&
        !document.getElementById('failure') &&
        `Still searching this frame, off the main thread: ${(waited / 1000).toFixed(1)} s`,
    );
    if (searchingSince === undefined && (stepIsDue || lookIsDue)) step();
    race.follow(scene, paused);
  },
);
