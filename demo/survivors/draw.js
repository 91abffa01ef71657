// The picture. Nothing here changes the game.
import { colors } from '../../web/site/theme.js';
import { mix } from '../shared/loop.js';
import { fillCircle, strokeLine } from '../shared/stage.js';
import { FIELD, ROCK } from './field.js';
import { ENEMY_RADIUS, FULL_HEALTH, PLAYER_RADIUS } from './game.js';

/** @import { Body } from 'sweepbox' */
/** @import { Game } from './game.js' */

const GEM = [
  [0, -7],
  [5, 0],
  [0, 7],
  [-5, 0],
];

/** A body is drawn between two steps, so it may be this far from where a query finds it. */
const SLACK = 10;

/** @param {CanvasRenderingContext2D} context @param {Body} body @param {number[][]} points */
function fillOutline(context, { x, y, angle, scale }, points) {
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  context.beginPath();
  for (const [u, v] of points) context.lineTo(x + u * cos - v * sin, y + u * sin + v * cos);
  context.fill();
}

/** @param {CanvasRenderingContext2D} context */
function drawGrid(context) {
  context.lineWidth = 1;
  context.strokeStyle = colors.rule;
  for (let at = -FIELD; at <= FIELD; at += 100) {
    strokeLine(context, at, -FIELD, at, FIELD);
    strokeLine(context, -FIELD, at, FIELD, at);
  }
  context.lineWidth = 2;
  context.strokeStyle = colors.muted;
  context.strokeRect(-FIELD, -FIELD, 2 * FIELD, 2 * FIELD);
}

/** A ring shows its health. @param {CanvasRenderingContext2D} context @param {number} x @param {number} y @param {Game['state']} state */
function drawPlayer(context, x, y, { health, hurt }) {
  context.fillStyle = hurt ? colors.accent : colors.ink;
  fillCircle(context, x, y, PLAYER_RADIUS);
  context.lineWidth = 3;
  context.strokeStyle = colors.accent;
  context.beginPath();
  context.arc(x, y, PLAYER_RADIUS + 4, -Math.PI / 2, Math.PI * ((2 * health) / FULL_HEALTH - 0.5));
  context.stroke();
}

/**
 * Draws the field, with the player in the middle.
 * @param {import('../shared/stage.js').Stage} stage
 * @param {Game} game
 * @param {number} fraction Of the last step.
 */
export function drawGame(stage, game, fraction) {
  const { world, player, lastX, lastY, health } = game;
  /** @param {number} id */
  const xOf = (id) => mix(lastX[id], game.x[id], fraction);
  /** @param {number} id */
  const yOf = (id) => mix(lastY[id], game.y[id], fraction);

  const [x, y] = [xOf(player.id), yOf(player.id)];
  // A larger stage shows more of the field, and shows it larger.
  const zoom = (stage.width * stage.height) ** 0.25 / 38;
  const context = stage.begin(x, y, zoom);
  const [reachX, reachY] = [stage.width, stage.height].map((size) => size / zoom / 2 + SLACK);
  /** The bodies of a layer that are on the screen. @param {string} layer */
  const visible = (layer) =>
    world.queryBounds(x - reachX, y - reachY, x + reachX, y + reachY, { layer });

  drawGrid(context);
  context.fillStyle = colors.muted;
  for (const rock of visible('rock')) fillOutline(context, rock, ROCK);

  for (const { id, scale } of visible('enemy')) {
    context.fillStyle = scale > 1 ? colors.violet : health[id] > 1 ? colors.gold : colors.blue;
    fillCircle(context, xOf(id), yOf(id), ENEMY_RADIUS * scale);
  }

  context.fillStyle = colors.teal;
  for (const gem of visible('gem')) fillOutline(context, gem, GEM);

  context.strokeStyle = colors.accent;
  for (const { id, enabled } of game.bullets) {
    if (!enabled) continue;
    const [tailX, tailY] = [(game.x[id] - lastX[id]) / 2, (game.y[id] - lastY[id]) / 2];
    strokeLine(context, xOf(id) - tailX, yOf(id) - tailY, xOf(id) + tailX, yOf(id) + tailY);
  }

  drawPlayer(context, x, y, game.state);
}

/**
 * Draws the thumb stick where a drag began.
 * @param {CanvasRenderingContext2D} context
 * @param {{ startX: number, startY: number }} drag
 * @param {number[]} direction
 * @param {number} radius
 */
export function drawStick(context, { startX, startY }, [x, y], radius) {
  context.save();
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.globalAlpha = 0.2;
  context.fillStyle = colors.ink;
  fillCircle(context, startX, startY, radius);
  fillCircle(context, startX + x * radius, startY + y * radius, radius / 2);
  context.restore();
}
