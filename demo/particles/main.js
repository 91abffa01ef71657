// Joins the controls, the search, the physics and the drawing.
import { byId, show, showIf } from '../../web/site/dom.js';
import { colors, onThemeChange } from '../../web/site/theme.js';
import { Controls, trackDrag } from '../shared/controls.js';
import { loop } from '../shared/loop.js';
import { Stage } from '../shared/stage.js';
import { createDetector } from './detectors.js';
import { drawParticles } from './draw.js';
import { drawOverlay } from './overlay.js';
import { advance, stir } from './physics.js';
import { createScene } from './presets.js';
import { clearReadout, record, showArticle } from './readout.js';
import { JS_METHODS } from './search.js';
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
let frame = 0;
let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
let stepIsDue = false;

function restart() {
  scene = createScene(preset.value, COUNTS[count.valueAsNumber], stage.width / stage.height);
  frame = 0;
  count.ariaValueText = scene.count.toLocaleString('en');
  show({ 'count-text': scene.count, frame });
  changeDetector();
}

function changeDetector() {
  const isJs = method.value in JS_METHODS;
  threads.disabled = isJs || !crossOriginIsolated;
  detector?.close();
  detector = createDetector({
    method: method.value,
    count: scene.count,
    threads: threads.checked && !threads.disabled,
  });
  found = searchingSince = undefined;
  showIf('failure', '');
  showIf(
    'remark',
    isJs
      ? scene.radius === scene.radii &&
          "The article's methods know one radius: they search with the largest, then filter."
      : !crossOriginIsolated && 'Threads need cross-origin isolation, which this host has not set.',
  );
  showArticle(scene.count, method.value);
  clearReadout();
  draw();
}

/** @param {boolean} value */
function setPaused(value) {
  paused = value;
  stepIsDue = false;
  show({ pause: paused ? 'Play' : 'Pause' });
  clearReadout();
  if (paused && found) record(found, { detection: found.ms, response: 0, drawing: 0 }, frame, true);
}

function stepOnce() {
  if (!paused) setPaused(true);
  stepIsDue = true;
}

function moveSpoon() {
  if (!drag.active && !controls.held('stir')) return undefined;
  const view = viewOf(scene, stage, overlay.checked);
  const radius = Math.min(stage.width, stage.height) / 7 / view.zoom;
  const [x, y] = drag.active
    ? [
        view.x + (drag.x - stage.width / 2) / view.zoom,
        view.y + (drag.y - stage.height / 2) / view.zoom,
      ]
    : [view.x + 2 * radius * Math.cos(frame / 30), view.y + 2 * radius * Math.sin(frame / 30)];
  return { x, y, vx: x - (spoon?.x ?? x), vy: y - (spoon?.y ?? y), radius };
}

function draw() {
  const view = viewOf(scene, stage, overlay.checked);
  const context = stage.begin(view.x, view.y, view.zoom);
  drawParticles(context, scene, found?.pairs ?? new Uint32Array(), view);
  showIf(
    'caption',
    overlay.checked && found && drawOverlay(context, found.ran, scene, view, frame),
  );
  if (!spoon) return;
  context.strokeStyle = colors.ink;
  context.lineWidth = 1.5 / view.zoom;
  context.beginPath();
  context.arc(spoon.x, spoon.y, spoon.radius, 0, 2 * Math.PI);
  context.stroke();
}

/** A stage of another shape, as when a phone is turned, needs another scene to fill it. */
function fitStage() {
  const stretch = (stage.width * scene.height) / (stage.height * scene.width);
  if (Math.abs(stretch - 1) > 0.02 && stage.canvas.clientWidth > 0) restart();
  else draw();
}

/** Responds to the last pairs, finds the next and draws them. After a change, it only looks. */
async function step() {
  const start = performance.now();
  if (found) {
    stepIsDue = false;
    spoon = moveSpoon();
    if (spoon) stir(scene, spoon);
    advance(scene, found.pairs);
    frame++;
  }
  searchingSince = performance.now();
  const response = searchingSince - start;

  const asked = detector;
  const answer = await asked.find(scene).catch((error) => String(error));
  if (asked !== detector) return;
  if (typeof answer === 'string') return showIf('failure', answer);
  found = answer;
  searchingSince = undefined;

  const drawingSince = performance.now();
  draw();
  const drawing = performance.now() - drawingSince;
  record(found, { detection: found.ms, response, drawing }, frame, paused);
}

count.addEventListener('input', restart);
preset.addEventListener('change', restart);
method.addEventListener('change', changeDetector);
threads.addEventListener('change', changeDetector);
overlay.addEventListener('change', draw);
byId('restart').addEventListener('click', restart);
byId('pause').addEventListener('click', () => setPaused(!paused));
byId('step').addEventListener('click', stepOnce);
onThemeChange(draw);
new ResizeObserver(fitStage).observe(stage.canvas);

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
        byId('failure').hidden &&
        `Still searching this frame, off the main thread: ${(waited / 1000).toFixed(1)} s`,
    );
    if (searchingSince === undefined && (stepIsDue || !found)) step();
  },
);
