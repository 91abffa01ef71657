// Joins the game to the page: input and the figures.
import { debugDraw } from 'sweepbox';
import { byId, show } from '../../web/site/dom.js';
import { Controls, DIRECTION_KEYS, trackDrag } from '../shared/controls.js';
import { PAGE_KEYS, runGame } from '../shared/game-page.js';
import { Stage } from '../shared/stage.js';
import { Stopwatch } from '../shared/stopwatch.js';
import { drawGame, drawStick } from './draw.js';
import { createGame } from './game.js';

/** A drag of this many CSS pixels is full speed. */
const STICK_RADIUS = 40;

const stage = new Stage(byId('stage', HTMLCanvasElement));
const drag = trackDrag(stage.canvas);
const controls = new Controls({ ...DIRECTION_KEYS, ...PAGE_KEYS });
const stopwatch = new Stopwatch();
let game = createGame();

function direction() {
  const [x, y] = drag.active
    ? [(drag.x - drag.startX) / STICK_RADIUS, (drag.y - drag.startY) / STICK_RADIUS]
    : [controls.axis('left', 'right'), controls.axis('up', 'down')];
  const length = Math.max(Math.hypot(x, y), 1);
  return [x / length, y / length];
}

/** @param {number} seconds */
function update(seconds) {
  const [x, y] = direction();
  stopwatch.time(() => game.update(seconds, x, y));
}

/** @param {number} fraction @param {boolean} overlay */
function draw(fraction, overlay) {
  const { world, player, enemies, state } = game;
  stage.context.globalAlpha = overlay ? 0.25 : 1;
  drawGame(stage, game, fraction);
  stage.context.globalAlpha = 1;
  if (overlay) debugDraw(world, stage.context);
  if (drag.active) drawStick(stage.context, drag, direction(), STICK_RADIUS);
  show({
    score: state.score,
    health: Math.ceil(state.health),
    time: `${Math.floor(state.time)} s`,
    volley: state.volley,
    enemies: enemies.reduce((count, { enabled }) => count + Number(enabled), 0),
    update: stopwatch.text,
    position: `${Math.round(player.x)}, ${Math.round(player.y)}`,
  });
}

function ending() {
  const { health, score, time } = game.state;
  if (health > 0) return undefined;
  const advice = `You scored ${score.toLocaleString('en')} in ${Math.floor(time)} seconds.`;
  return { verdict: 'Overrun', advice };
}

runGame({ controls, update, draw, ending, restart: () => (game = createGame()) });
