// The picture. Nothing here changes the game.
import { debugDraw } from 'sweepbox';
import { colors } from '../../web/site/theme.js';
import { PLATFORM_HEIGHT, PLATFORM_WIDTH } from './game.js';
import { BRICK, HEIGHT, kinds, PLANK, T, tiles, WIDTH } from './level.js';

/** @import { Game } from './game.js' */
/** @import { Stage } from '../shared/stage.js' */
/** @typedef {CanvasRenderingContext2D} Context */

const TURN = 2 * Math.PI;
const SQUARE = [0, 0, T, 0, T, T, 0, T];
const COIN_FACE = '#ffd65c';
const camera = { x: 0 };

/** @param {Stage} stage @param {Game} game @param {boolean} overlay */
export function draw(stage, game, overlay) {
  const zoom = Math.max(stage.height / HEIGHT, stage.width / WIDTH);
  const half = stage.width / zoom / 2;
  camera.x += (game.player.x + game.velocity.x * 0.2 - camera.x) * 0.1;
  camera.x = Math.max(half, Math.min(camera.x, WIDTH - half));
  const context = stage.begin(camera.x, HEIGHT / 2, zoom);

  context.globalAlpha = 1;
  drawHills(context, half);
  drawSentry(context, game);
  drawTiles(context, game);
  drawThings(context, game);
  drawPlayer(context, game);
  drawBursts(context, game);
  if (overlay) drawOverlay(context, game);
}

/** @param {Context} context @param {string} color @param {number} x @param {number} y @param {number} radius */
function disc(context, color, x, y, radius, width = radius) {
  context.fillStyle = color;
  context.beginPath();
  context.ellipse(x, y, width, radius, 0, 0, TURN);
  context.fill();
}

/** @param {Context} context @param {string} color @param {number} width @param {number[]} ends */
function line(context, color, width, ...ends) {
  Object.assign(context, { strokeStyle: color, lineWidth: width, lineCap: 'round' });
  context.beginPath();
  context.moveTo(ends[0], ends[1]);
  context.lineTo(ends[2], ends[3]);
  context.stroke();
}

/** @param {Context} context @param {string} color @param {[number, number, number, number]} area */
function slab(context, color, ...area) {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(...area, 3);
  context.fill();
}

/** Far ridges keep up with the camera, and so seem to pass slowly. @param {Context} context @param {number} half */
function drawHills(context, half) {
  disc(context, `${colors.gold}30`, camera.x * 0.95 + half * 0.55, 2.6 * T, 1.2 * T);
  context.fillStyle = `${colors.blue}14`;
  for (const lag of [0.8, 0.6, 0.4]) {
    context.beginPath();
    context.moveTo(camera.x - half, HEIGHT);
    for (let x = camera.x - half; x < camera.x + half + 8; x += 8) {
      const phase = (x - camera.x * lag) / 130 + lag * 20;
      context.lineTo(
        x,
        HEIGHT * (0.95 - lag * 0.65) + 34 * Math.sin(phase) + 12 * Math.sin(phase * 2.3),
      );
    }
    context.lineTo(camera.x + half + 8, HEIGHT);
    context.fill();
  }
}

/** Scattered by the cell, so they stay put. @param {Path2D} path @param {number} column @param {number} row */
function addPebbles(path, column, row) {
  const scatter = (column * 37 + row * 101) ** 2 % 211;
  if (scatter % 2) return;
  path.roundRect(
    column * T + 3 + (scatter % 17),
    row * T + 4 + (scatter % 19),
    5 + (scatter % 5),
    4,
    2,
  );
}

/** @param {Context} context @param {Game} game */
function drawTiles(context, { map }) {
  const earth = new Path2D();
  const grass = new Path2D();
  const pebbles = new Path2D();
  for (let row = 0; row < tiles.length; row++) {
    for (let column = 0; column < tiles[row].length; column++) {
      const id = map.get(column, row);
      const [x, y] = [column * T, row * T];
      if (id === PLANK) {
        slab(context, colors.teal, x + 1, y, T - 2, 6);
      } else if (id === BRICK) {
        slab(context, colors.violet, x + 1, y + 1, T - 2, T / 2 - 2);
        for (const left of [x, x + T / 2]) {
          slab(context, colors.violet, left + 1, y + T / 2 + 1, T / 2 - 2, T / 2 - 2);
        }
      } else if (id !== 0) {
        const points = Array.isArray(kinds[id]) ? kinds[id] : SQUARE;
        // Every outline starts with its top edge.
        const isTop = points !== SQUARE || (row > 0 && map.get(column, row - 1) === 0);
        if (!isTop) addPebbles(pebbles, column, row);
        for (const path of isTop ? [earth, grass] : [earth]) {
          path.moveTo(x + points[0], y + points[1]);
          path.lineTo(x + points[2], y + points[3]);
        }
        for (let i = 4; i < points.length; i += 2) earth.lineTo(x + points[i], y + points[i + 1]);
      }
    }
  }
  context.fillStyle = colors.rule;
  context.fill(earth);
  context.fillStyle = `${colors.muted}30`;
  context.fill(pebbles);
  Object.assign(context, { strokeStyle: colors.green, lineWidth: 4, lineCap: 'round' });
  context.translate(0, 2);
  context.stroke(grass);
  context.translate(0, -2);
}

/** @param {Context} context @param {Game} game */
function drawThings(context, game) {
  for (const { x, y, oneWay } of game.platforms) {
    const [left, top] = [x - PLATFORM_WIDTH / 2, y - PLATFORM_HEIGHT / 2];
    slab(context, oneWay ? colors.teal : colors.muted, left, top, PLATFORM_WIDTH, PLATFORM_HEIGHT);
  }
  for (const { x, y } of game.flags) {
    line(context, colors.ink, 2, x, y + T / 2, x, y - 1.5 * T);
    context.fillStyle = game.checkpoint.x >= x ? colors.green : colors.accent;
    context.beginPath();
    context.moveTo(x + 1, y - 1.5 * T);
    context.lineTo(x + 26, y - 1.2 * T + 3 * Math.sin(game.time * 5));
    context.lineTo(x + 1, y - 0.9 * T);
    context.fill();
  }
  for (const { layer, x, y } of game.world.bodies) {
    const spin = Math.abs(Math.cos(game.time * 2.5 + x));
    if (layer === 'coin') {
      disc(context, colors.gold, x, y, 8, 2 + 6 * spin);
      disc(context, COIN_FACE, x, y, 6, 0.5 + 5.5 * spin);
    }
    if (layer === 'bolt') disc(context, colors.accent, x, y, 4);
  }
}

/** @param {Context} context @param {Game} game */
function drawSentry(context, { sentry, player, time }) {
  const { x, y, sees, charge } = sentry;
  const gaze = sees ? Math.atan2(player.y - y, player.x - x) : TURN / 4 + Math.sin(time * 1.5);
  if (sees) line(context, `${colors.accent}70`, 0.5 + 3 * charge, x, y, player.x, player.y);
  line(context, colors.muted, 2, x, 0, x, y);
  disc(context, colors.ink, x, y, 15);
  disc(context, colors.surface, x, y, 11);
  const pupil = sees ? colors.accent : colors.ink;
  disc(context, pupil, x + 5 * Math.cos(gaze), y + 5 * Math.sin(gaze), 5);
}

/** @param {Context} context @param {Game} game */
function drawPlayer(context, { player: { x, y }, velocity }) {
  const stretch = Math.min(Math.abs(velocity.y) / 300, 2);
  const look = velocity.x / 60;
  line(context, colors.blue, 20 - stretch, x + look / 2, y - 5 - stretch, x, y + 5);
  for (const side of [-3.5, 3.5]) disc(context, colors.surface, x + look + side, y - 5, 3, 2);
}

/** @param {Context} context @param {Game} game */
function drawBursts(context, game) {
  for (const { x, y, kind, time } of game.bursts) {
    const color = { coin: colors.gold, brick: colors.violet, hurt: colors.accent }[kind];
    const age = game.time - time;
    for (let angle = 0.3; angle < TURN; angle += TURN / 9) {
      const [dx, dy] = [110 * age * Math.cos(angle), 110 * age * Math.sin(angle) + 200 * age ** 2];
      disc(context, color, x + dx, y + dy, 8 * (0.5 - age));
    }
  }
}

/** The world as sweepbox sees it, and the normals of the last move. @param {Context} context @param {Game} game */
function drawOverlay(context, { world, move }) {
  context.fillStyle = `${colors.surface}c0`;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  debugDraw(world, context);
  for (const { x, y, normalX, normalY } of move.hits) {
    line(context, colors.accent, 2, x, y, x + normalX * T, y + normalY * T);
  }
}
