// Joins the game to the page: input, the curtain and the figures.
import { debugDraw } from 'sweepbox';
import { byId, show } from '../../web/site/dom.js';
import { Controls, DIRECTION_KEYS, trackDrag } from '../shared/controls.js';
import { loop } from '../shared/loop.js';
import { Stage } from '../shared/stage.js';
import { Stopwatch } from '../shared/stopwatch.js';
import { drawGame, drawStick } from './draw.js';
import { Game } from './game.js';

/** A drag of this many CSS pixels is full speed. */
const STICK_RADIUS = 40;

const stage = new Stage(byId('stage', HTMLCanvasElement));
const curtain = byId('curtain');
const debug = byId('debug', HTMLInputElement);
const drag = trackDrag(stage.canvas);
const controls = new Controls({
  ...DIRECTION_KEYS,
  play: ['Enter', 'Space'],
  pause: ['KeyP'],
  overlay: ['KeyO'],
  restart: ['KeyR'],
});
const stopwatch = new Stopwatch();
let game = new Game();

function play() {
  if (game.health === 0) game = new Game();
  curtain.hidden = true;
}

/** @param {string} verdict @param {string} advice @param {string} button */
function stop(verdict, advice, button) {
  curtain.hidden = false;
  show({ verdict, advice, play: button });
}

function togglePause() {
  if (curtain.hidden) stop('Paused', 'The crowd will wait.', 'Resume');
  else play();
}

function restart() {
  game = new Game();
  play();
}

function direction() {
  const [x, y] = drag.active
    ? [(drag.x - drag.startX) / STICK_RADIUS, (drag.y - drag.startY) / STICK_RADIUS]
    : [controls.axis('left', 'right'), controls.axis('up', 'down')];
  const length = Math.max(Math.hypot(x, y), 1);
  return [x / length, y / length];
}

/** @param {number} seconds */
function update(seconds) {
  if (controls.pressed('play')) play();
  if (controls.pressed('pause')) togglePause();
  if (controls.pressed('restart')) restart();
  if (controls.pressed('overlay')) debug.checked = !debug.checked;
  if (!curtain.hidden) return;
  const [x, y] = direction();
  stopwatch.time(() => game.update(seconds, x, y));
  if (game.health === 0) {
    const score = game.score.toLocaleString('en');
    stop('Overrun', `You scored ${score} in ${Math.floor(game.time)} seconds.`, 'Play again');
  }
}

function draw() {
  stage.context.globalAlpha = debug.checked ? 0.25 : 1;
  drawGame(stage, game);
  stage.context.globalAlpha = 1;
  if (debug.checked) debugDraw(game.world, stage.context);
  if (drag.active) drawStick(stage.context, drag, direction(), STICK_RADIUS);
  show({
    pause: curtain.hidden ? 'Pause' : 'Play',
    score: game.score,
    health: Math.ceil(game.health),
    level: game.level,
    time: `${Math.floor(game.time)} s`,
    enemies: game.enemies,
    bodies: game.world.bodyCount,
    update: stopwatch.text,
    position: `${Math.round(game.player.x)}, ${Math.round(game.player.y)}`,
  });
}

byId('play').addEventListener('click', play);
byId('pause').addEventListener('click', togglePause);
byId('restart').addEventListener('click', restart);
loop(update, draw);
