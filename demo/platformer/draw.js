// The picture. Nothing here changes the game.
import { debugDraw } from 'sweepbox';
import { colors } from '../../web/site/theme.js';
import { drawTiles } from './draw-tiles.js';
import { areaOf, disc, line, slab, TURN } from './pen.js';

/** @import { Bounds } from 'sweepbox' */
/** @import { Game } from './game.js' */
/** @import { View } from './view.js' */
/** @import { Stage } from '../shared/stage.js' */
/** @typedef {{ context: CanvasRenderingContext2D, game: Game, view: View, seen: Bounds }} Frame */

const COIN_FACE = '#ffd65c';
const BURST_SECONDS = 0.5;

/** @param {Stage} stage @param {Game} game @param {View} view @param {{ overlay: boolean, rewinding: boolean }} mode */
export function drawGame(stage, game, view, { overlay, rewinding }) {
  const { context } = stage;
  const frame = { context, game, view, seen: view.begin(stage) };
  drawHills(frame);
  drawSentries(frame);
  drawTiles(context, game, frame.seen);
  drawFlags(frame);
  drawCoinsAndBolts(frame);
  drawPlatforms(frame);
  drawPlayer(frame);
  drawBursts(frame);
  if (rewinding) wash(frame, `${colors.gold}28`);
  if (overlay) drawOverlay(frame);
}

/** @param {Frame} frame @param {string} color */
function wash({ context, seen }, color) {
  context.fillStyle = color;
  context.fillRect(seen.minX, seen.minY, seen.maxX - seen.minX, seen.maxY - seen.minY);
}

/** Far ridges keep up with the camera, and so seem to pass slowly. @param {Frame} frame */
function drawHills({ context, seen: { minX, maxX, maxY } }) {
  disc(context, `${colors.gold}30`, minX * 0.96 + (maxX - minX) * 0.75, maxY - 370, 38);
  context.fillStyle = `${colors.blue}14`;
  for (const lag of [0.8, 0.6, 0.4]) {
    context.beginPath();
    context.moveTo(minX, maxY);
    for (let x = minX; x < maxX + 8; x += 8) {
      const phase = (x - minX * lag) / 130 + lag * 20;
      context.lineTo(x, maxY - 24 - 312 * lag + 34 * Math.sin(phase) + 12 * Math.sin(phase * 2.3));
    }
    context.lineTo(maxX + 8, maxY);
    context.fill();
  }
}

/** @param {Frame} frame */
function drawSentries({ context, game: { level, player, state }, view, seen }) {
  const target = view.placeOf(player);
  level.Sentries.forEach(({ x, y }, i) => {
    const charge = state.charges[i];
    const searching = TURN / 4 + Math.sin(state.time * 1.5);
    const gaze = charge ? Math.atan2(target.y - y, target.x - x) : searching;
    if (charge) line(context, `${colors.accent}70`, 0.5 + 3 * charge, x, y, target.x, target.y);
    line(context, colors.muted, 2, x, seen.minY, x, y);
    disc(context, colors.ink, x, y, 15);
    disc(context, colors.surface, x, y, 11);
    const pupil = charge ? colors.accent : colors.ink;
    disc(context, pupil, x + 5 * Math.cos(gaze), y + 5 * Math.sin(gaze), 5);
  });
}

/** @param {Frame} frame */
function drawPlatforms({ context, game, view, seen }) {
  for (const platform of game.level.Platforms) {
    const { shape, angle, flipX, flipY, oneWay, data, bounds } = platform;
    const { x, y } = view.placeOf(platform);
    const isCrusher = data.type === 'crusher';
    if (isCrusher) line(context, colors.muted, 2, x, seen.minY, x, y);
    context.fillStyle = oneWay ? colors.teal : colors.muted;
    context.fill(areaOf({ shape, x, y, angle, flipX, flipY }));
    if (!isCrusher) continue;
    const [width, foot] = [bounds.maxX - bounds.minX, y + bounds.maxY - platform.y];
    slab(context, colors.accent, x - width / 2 - 1, foot - 10, width + 2, 10);
    for (const side of [-1, 1]) {
      line(context, colors.surface, 4, x + side * 17, y - 11, x + side * 7, y - 5);
    }
  }
}

/** A flag stands at the foot of its gate, which is too tall to jump. @param {Frame} frame */
function drawFlags({ context, game: { level, state } }) {
  for (const { x, bounds, data } of level.Flags) {
    const top = bounds.maxY - (data.type === 'goal' ? 96 : 64);
    line(context, colors.ink, 2, x, bounds.maxY - 1, x, top);
    context.fillStyle = state.checkpoint.x >= x ? colors.green : colors.accent;
    context.beginPath();
    context.moveTo(x + 1, top);
    context.lineTo(x + 26, top + 10 + 3 * Math.sin(state.time * 5));
    context.lineTo(x + 1, top + 20);
    context.fill();
  }
}

/** @param {Frame} frame */
function drawCoinsAndBolts({ context, game: { world, state }, view }) {
  for (const { x, y } of world.bodiesIn('coin')) {
    const spin = Math.abs(Math.cos(state.time * 2.5 + x));
    disc(context, colors.gold, x, y, 8, 2 + 6 * spin);
    disc(context, COIN_FACE, x, y, 6, 0.5 + 5.5 * spin);
  }
  for (const bolt of world.bodiesIn('bolt')) {
    const { x, y } = view.placeOf(bolt);
    disc(context, colors.accent, x, y, 4);
  }
}

/** @param {Frame} frame */
function drawPlayer({ context, game: { player, state }, view }) {
  const { x, y } = view.placeOf(player);
  const stretch = Math.min(Math.abs(state.vy) / 300, 2);
  const look = state.vx / 60;
  line(context, colors.blue, 20 - stretch, x + look / 2, y - 5 - stretch, x, y + 5);
  for (const side of [-3.5, 3.5]) disc(context, colors.surface, x + look + side, y - 5, 3, 2);
}

/** @param {Frame} frame */
function drawBursts({ context, game: { state } }) {
  for (const { x, y, kind, time } of state.bursts) {
    const color = { coin: colors.gold, brick: colors.violet, hurt: colors.accent }[kind];
    const age = state.time - time;
    if (age >= BURST_SECONDS) continue;
    for (let angle = 0.3; angle < TURN; angle += TURN / 9) {
      const [dx, dy] = [110 * age * Math.cos(angle), 110 * age * Math.sin(angle) + 200 * age ** 2];
      disc(context, color, x + dx, y + dy, 8 * (BURST_SECONDS - age));
    }
  }
}

/** The world as sweepbox sees it, and the normals of the last move. @param {Frame} frame */
function drawOverlay(frame) {
  const { context, game } = frame;
  wash(frame, `${colors.surface}c0`);
  debugDraw(game.world, context);
  for (const { x, y, normalX, normalY } of game.state.move?.hits ?? []) {
    line(context, colors.accent, 2, x, y, x + normalX * 32, y + normalY * 32);
  }
}
