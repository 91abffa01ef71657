// Joins the game to the page: input and the figures.
import { byId, show } from '../../web/site/dom.js';
import { Controls, DIRECTION_KEYS } from '../shared/controls.js';
import { PAGE_KEYS, runGame } from '../shared/game-page.js';
import { Stage } from '../shared/stage.js';
import { drawGame } from './draw.js';
import { loadGame } from './game.js';
import tmx from './level.tmx?raw';
import { View } from './view.js';

const stage = new Stage(byId('stage', HTMLCanvasElement));
const controls = new Controls({
  ...PAGE_KEYS,
  left: DIRECTION_KEYS.left,
  right: DIRECTION_KEYS.right,
  jump: ['Space', ...DIRECTION_KEYS.up],
  drop: DIRECTION_KEYS.down,
  rewind: ['KeyZ'],
});
const game = await loadGame(tmx);
const { level, state, player } = game;
let view = new View(game);
let rewinding = false;

/** @param {number} seconds */
function update(seconds) {
  const input = {
    run: controls.axis('left', 'right'),
    jump: controls.pressed('jump'),
    holdJump: controls.held('jump'),
    drop: controls.held('drop'),
  };
  rewinding = controls.held('rewind');
  view.follow(() => (rewinding ? game.rewind() : game.update(seconds, input)));
}

function restart() {
  game.restart();
  view = new View(game);
}

function describeFloor() {
  if (!state.move) return '…';
  const { floor } = state.move;
  if (!floor) return 'air';
  const { type } = floor.body === game.map ? game.tileAt(floor) : floor.body.data;
  const degrees = Math.round((Math.asin(Math.abs(floor.normalX)) * 180) / Math.PI);
  return type === 'slope' ? `${degrees}° slope` : type;
}

const countCoins = () =>
  `${level.Coins.filter(({ removed }) => removed).length} of ${level.Coins.length}`;

/** @param {number} fraction @param {boolean} overlay */
function draw(fraction, overlay) {
  view.fraction = fraction;
  drawGame(stage, game, view, { overlay, rewinding });
  show({
    coins: countCoins(),
    time: `${state.time.toFixed(1)} s`,
    bricks: state.bricks,
    falls: state.falls,
    floor: describeFloor(),
    sentry: state.charges.some(Boolean) ? 'sees you' : 'searching',
    position: `${Math.round(player.x)}, ${Math.round(player.y)}`,
    snapshots: game.past.length,
  });
}

function ending() {
  if (!state.won) return undefined;
  const advice = `${countCoins()} coins in ${state.time.toFixed(1)} seconds.`;
  return { verdict: 'You made it', advice };
}

runGame({ controls, update, draw, restart, ending });
