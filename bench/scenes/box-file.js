/**
 * Reads raw little-endian float32 rows: each axis's minimum, then each axis's maximum.
 * @param {string} name NAME.2d.f32 or NAME.3d.f32.
 * @param {Uint8Array} bytes
 * @returns {import('./scenes.js').Scene}
 */
export function parseBoxFile(name, bytes) {
  const digit = /\.([23])d\.f32$/i.exec(name)?.[1];
  if (!digit) throw new Error(`${name} must be named NAME.2d.f32 or NAME.3d.f32.`);
  const dim = digit === '2' ? 2 : 3;
  const n = bytes.length / (8 * dim);
  if (n < 1 || !Number.isInteger(n)) {
    throw new Error(`${name} has ${bytes.length} bytes: it must hold rows of ${8 * dim} bytes.`);
  }
  return { dim, n, boxes: new Float32Array(new Uint8Array(bytes).buffer) };
}
