// Platforms that go to and fro along the paths drawn for them in the map.
import { mix } from '../shared/loop.js';

/** @import { Body } from 'sweepbox' */
/** @import { TiledData } from 'sweepbox/tiled' */

/**
 * Gives a function that puts a platform where it belongs at a time. Its properties in the map are:
 * - `path`: a polyline, whose turns it copies from where it stands. With none, it stays there.
 * - `out`, `back`: the seconds that it takes each way.
 * - `rest`, `delay`: the seconds that it waits at each end, and that it runs late by.
 * @param {Body<TiledData>} platform
 * @param {Body<TiledData>[]} paths
 * @returns {(time: number) => void}
 */
export function followPath(platform, paths) {
  const { path, out = 2, back = out, rest = 1, delay = 0 } = platform.data.properties;
  if (!path) return () => {};
  const shape = paths.find(({ data }) => data.id === path)?.shape;
  if (shape?.kind !== 'polyline') {
    throw new Error(
      `The path of object ${platform.data.id} must be a polyline in the layer Paths.`,
    );
  }
  const [startX, startY] = shape.points[0];
  const [homeX, homeY] = [platform.x - startX, platform.y - startY];
  const period = out + back + 2 * rest;
  return (time) => {
    const clock = (((time - delay) % period) + period) % period;
    const share = ease((clock - rest) / out) - ease((clock - period + back) / back);
    const [x, y] = pointAlong(shape.points, share);
    [platform.x, platform.y] = [homeX + x, homeY + y];
  };
}

/** Rises gently from 0 to 1 as `t` does, and is level before and after. @param {number} t */
const ease = (t) => (1 - Math.cos(Math.PI * Math.max(0, Math.min(t, 1)))) / 2;

/** @param {readonly (readonly number[])[]} points @param {number} share Of the whole length. */
function pointAlong(points, share) {
  const lengths = points
    .slice(1)
    .map(([x, y], i) => Math.hypot(x - points[i][0], y - points[i][1]));
  let left = share * lengths.reduce((sum, length) => sum + length);
  let i = 0;
  while (i < lengths.length - 1 && left > lengths[i]) left -= lengths[i++];
  return [0, 1].map((axis) => mix(points[i][axis], points[i + 1][axis], left / (lengths[i] || 1)));
}
