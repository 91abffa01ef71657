// Tiled's angles are in degrees. `Math.sin` may differ between engines, and a map must give the same
// world on all of them, so these use only arithmetic. They are exact at quarter turns.

/** @param {number} degrees */
export const toRadians = (degrees) => (degrees / 180) * Math.PI;

/** @param {number} radians */
export const toDegrees = (radians) => (radians / Math.PI) * 180;

/** @type {(x: number, y: number, degrees: number) => [x: number, y: number]} */
export function rotate(x, y, degrees) {
  const quarters = Math.round((degrees % 360) / 90);
  const rest = toRadians((degrees % 360) - 90 * quarters);
  // Taylor series, which reach full precision within an eighth of a turn.
  let [cos, sin] = [1, 1];
  for (let n = 18; n > 0; n -= 2) {
    cos = 1 - (cos * rest * rest) / (n * (n - 1));
    sin = 1 - (sin * rest * rest) / (n * (n + 1));
  }
  sin *= rest;
  for (let turn = quarters & 3; turn > 0; turn--) [cos, sin] = [-sin, cos];
  return [x * cos - y * sin, x * sin + y * cos];
}
