import { colors } from '../../web/site/theme.js';
import { fillCircle, strokeLine } from '../shared/stage.js';
import { ENEMY_RADIUS, FIELD, FULL_HEALTH, PLAYER_RADIUS, ROCK } from './game.js';

/** @import { Body } from 'sweepbox' */
/** @import { Game } from './game.js' */

const GEM = [
  [0, -7],
  [5, 0],
  [0, 7],
  [-5, 0],
];

/** @param {CanvasRenderingContext2D} context @param {Body} body @param {number[][]} points */
function fillOutline(context, { x, y, angle, scale }, points) {
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  context.beginPath();
  for (const [u, v] of points) context.lineTo(x + u * cos - v * sin, y + u * sin + v * cos);
  context.fill();
}

/**
 * Draws the field, with the player in the middle.
 * @param {import('../shared/stage.js').Stage} stage
 * @param {Game} game
 */
export function drawGame(stage, { world, player, health, hurt }) {
  const { x, y } = player;
  // A larger stage shows more of the field, and shows it larger.
  const zoom = (stage.width * stage.height) ** 0.25 / 38;
  const context = stage.begin(x, y, zoom);
  const [reachX, reachY] = [stage.width / zoom / 2, stage.height / zoom / 2];
  /** The bodies of a layer that are on the screen. @param {string} layer */
  const visible = (layer) =>
    world.queryBounds(x - reachX, y - reachY, x + reachX, y + reachY, { layer });

  context.lineWidth = 1;
  context.strokeStyle = colors.rule;
  for (let at = -FIELD; at <= FIELD; at += 100) {
    strokeLine(context, at, -FIELD, at, FIELD);
    strokeLine(context, -FIELD, at, FIELD, at);
  }
  context.lineWidth = 2;
  context.strokeStyle = context.fillStyle = colors.muted;
  context.strokeRect(-FIELD, -FIELD, 2 * FIELD, 2 * FIELD);
  for (const rock of visible('rock')) fillOutline(context, rock, ROCK);

  context.fillStyle = colors.teal;
  for (const gem of visible('gem')) fillOutline(context, gem, GEM);

  for (const enemy of visible('enemy')) {
    context.fillStyle = enemy.scale > 1 ? colors.violet : colors.blue;
    fillCircle(context, enemy.x, enemy.y, ENEMY_RADIUS * enemy.scale);
  }

  context.strokeStyle = colors.accent;
  for (const { x, y, data } of visible('bullet')) {
    strokeLine(context, x - data.vx / 60, y - data.vy / 60, x, y);
  }

  context.fillStyle = hurt ? colors.accent : colors.ink;
  fillCircle(context, x, y, PLAYER_RADIUS);
  context.lineWidth = 3;
  context.beginPath();
  context.arc(x, y, PLAYER_RADIUS + 4, -Math.PI / 2, Math.PI * ((2 * health) / FULL_HEALTH - 0.5));
  context.stroke();
  context.lineWidth = 1;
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
