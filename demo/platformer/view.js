// Where things appear on the screen: the camera, and places between two steps.
import { mix } from '../shared/loop.js';

/** @import { Game } from './game.js' */
/** @import { Stage } from '../shared/stage.js' */
/** @typedef {{ x: number, y: number }} Place */

/** The view holds the map's height up to this, and at least this width. */
const [MOST_HEIGHT, LEAST_WIDTH] = [480, 420];
/** A longer move in one step is a teleport, which is not drawn on its way. */
const LONGEST_MOVE = 48;
/** The camera looks this many seconds ahead of a run, and closes this share of the gap a step. */
const [LEAD, CATCH_UP] = [0.2, 0.1];

export class View {
  /** How much of the last step to show. */
  fraction = 1;
  #game;
  #camera;
  /** @type {Map<Place, Place>} */
  #before = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#camera = { x: game.player.x, y: game.player.y };
  }

  /** Makes a step of the game, forwards or back, and follows it. @param {() => void} step */
  follow(step) {
    const { world, level, player } = this.#game;
    const camera = this.#camera;
    const moving = [camera, player, ...level.Platforms, ...world.bodiesIn('bolt')];
    this.#before = new Map(moving.map((thing) => [thing, { x: thing.x, y: thing.y }]));
    step();
    camera.x = mix(camera.x, player.x + LEAD * this.#game.state.vx, CATCH_UP);
    camera.y = mix(camera.y, player.y, CATCH_UP);
  }

  /** Where to draw something that moves. @param {Place} thing */
  placeOf(thing) {
    const { x, y } = thing;
    const from = this.#before.get(thing) ?? thing;
    const isTeleport = thing !== this.#camera && Math.hypot(x - from.x, y - from.y) > LONGEST_MOVE;
    const fraction = isTeleport ? 1 : this.fraction;
    return { x: mix(from.x, x, fraction), y: mix(from.y, y, fraction) };
  }

  /**
   * Begins a frame, and gives the bounds of what it shows. That never passes the map's sides or foot.
   * @param {Stage} stage
   */
  begin(stage) {
    const { minX, minY, maxX, maxY } = this.#game.map.bounds;
    const fitted = Math.min(stage.height / MOST_HEIGHT, stage.width / LEAST_WIDTH);
    const zoom = Math.max(fitted, stage.width / (maxX - minX));
    const [halfX, halfY] = [stage.width / zoom / 2, stage.height / zoom / 2];
    const camera = this.placeOf(this.#camera);
    const x = Math.min(Math.max(camera.x, minX + halfX), maxX - halfX);
    const y = Math.min(Math.max(camera.y, minY + halfY), maxY - halfY);
    stage.begin(x, y, zoom);
    return { minX: x - halfX, minY: y - halfY, maxX: x + halfX, maxY: y + halfY };
  }
}
