// Joins the game to the page: input, the loop and the panel.
import { byId, show } from '../../web/site/dom.js';
import { Controls, DIRECTION_KEYS } from '../shared/controls.js';
import { loop } from '../shared/loop.js';
import { Stage } from '../shared/stage.js';
import { draw } from './draw.js';
import { Game } from './game.js';
import { PLANK } from './level.js';

const stage = new Stage(byId('stage', HTMLCanvasElement));
const overlay = byId('debug', HTMLInputElement);
const controls = new Controls({
  left: DIRECTION_KEYS.left,
  right: DIRECTION_KEYS.right,
  jump: ['Space', ...DIRECTION_KEYS.up],
  drop: DIRECTION_KEYS.down,
  overlay: ['KeyO'],
  restart: ['KeyR'],
});

let game = new Game();
for (const id of ['restart', 'again']) {
  byId(id).addEventListener('click', () => {
    game = new Game();
  });
}

function describeFloor() {
  const { floor } = game.move;
  if (!floor) return 'air';
  if (floor.body !== game.map) return floor.body.oneWay ? 'lift' : 'ferry';
  if (game.map.get(floor.column, floor.row) === PLANK) return 'plank';
  const degrees = Math.round((Math.asin(Math.abs(floor.normalX)) * 180) / Math.PI);
  return degrees === 0 ? 'ground' : `${degrees}° slope`;
}

/** @param {number} dt */
function update(dt) {
  if (controls.pressed('restart')) game = new Game();
  if (controls.pressed('overlay')) overlay.checked = !overlay.checked;
  if (game.won) return;
  game.update(dt, {
    run: controls.axis('left', 'right'),
    jump: controls.pressed('jump'),
    holdJump: controls.held('jump'),
    drop: controls.held('drop'),
  });
}

loop(update, () => {
  draw(stage, game, overlay.checked);
  const coins = `${game.coins.filter((coin) => coin.removed).length} of ${game.coins.length}`;
  byId('won').hidden = !game.won;
  show({
    coins,
    bricks: game.broken,
    falls: game.falls,
    floor: describeFloor(),
    sentry: game.sentry.sees ? 'sees you' : 'searching',
    position: `${Math.round(game.player.x)}, ${Math.round(game.player.y)}`,
    result: game.won ? `${coins} coins in ${game.time.toFixed(1)} seconds.` : '',
  });
});
