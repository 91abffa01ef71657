// The gids of a tile layer, in any of Tiled's encodings.
import { MAX_TILES } from '../../generated/layout-2d.js';
import { badData, badValue, within } from '../errors.js';
import { tooMany } from '../limits.js';
import { choiceIn, listIn, toWhole } from './fields.js';

/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */

/** @typedef {{ column: number, row: number, columns: number, rows: number }} Cells A rectangle. */
/** @typedef {Cells & { data: unknown }} StoredChunk */
/** @typedef {Cells & { gids: Uint32Array }} Chunk */

const FORMATS = /** @type {Record<string, string>} */ ({
  zlib: 'deflate',
  gzip: 'gzip',
  zstd: 'zstd',
});
/** An engine may inflate all that it is given at once, so a slice bounds the cost of a bomb. */
const SLICE_BYTES = 4096;

/**
 * Where a layer's tiles lie, before any is decoded. A layer of a finite map is one chunk.
 * @type {(layer: Fields, isInfinite: boolean, budget: Budget) => StoredChunk[]}
 */
export function listChunks(layer, isInfinite, budget) {
  const hasChunks = layer.chunks !== undefined || (isInfinite && !layer.data?.length);
  return (hasChunks ? listIn(layer, 'chunks') : [layer]).map((chunk) => {
    const [column, row] = ['x', 'y'].map((key) => toWhole(key, chunk[key] ?? 0, -(2 ** 31)));
    const [columns, rows] = ['width', 'height'].map((key) => toWhole(key, chunk[key], 1));
    if (columns * rows > MAX_TILES) throw tooMany(`tiles, at ${columns} by ${rows}`, MAX_TILES);
    budget.spend('chunks');
    budget.spend('stored tiles', columns * rows);
    return { column, row, columns, rows, data: chunk.data };
  });
}

/** @type {(layer: Fields, stored: StoredChunk[]) => Promise<Chunk[]>} */
export async function decodeChunks(layer, stored) {
  const chunks = [];
  for (const { data, ...cells } of stored) {
    const read = () => decode(layer, data, cells.columns * cells.rows);
    const label = layer.chunks ? `The chunk at (${cells.column}, ${cells.row})` : 'Its tile data';
    chunks.push({ ...cells, gids: await within(label, read) });
  }
  return chunks;
}

/** @type {(layer: Fields, data: unknown, count: number) => Promise<Uint32Array>} */
async function decode(layer, data, count) {
  if (Array.isArray(data)) return fromList(data, count);
  if (typeof data !== 'string') throw badValue('It', data, 'an array or a string');
  if (choiceIn(layer, 'encoding', ['csv', 'base64']) === 'csv') {
    return fromList(data.split(',', count + 1), count);
  }
  const size = Uint32Array.BYTES_PER_ELEMENT * count;
  const compression = choiceIn(layer, 'compression', ['none', ...Object.keys(FORMATS)]);
  const stored = fromBase64(data);
  const bytes = compression === 'none' ? stored : await inflate(stored, compression, size);
  checkCount(bytes.length / Uint32Array.BYTES_PER_ELEMENT, count);
  return new Uint32Array(bytes.buffer);
}

/** @type {(found: number, count: number) => void} */
function checkCount(found, count) {
  if (found === count) return;
  const amount = found > count ? 'more' : `only ${Math.floor(found)}`;
  throw badData(`Its width and height call for ${count} tiles, but it has ${amount}.`);
}

/** @type {(list: unknown[], count: number) => Uint32Array} */
function fromList(list, count) {
  checkCount(list.length, count);
  return new Uint32Array(count).map((_, at) => toWhole('A gid', list[at]));
}

/** @param {string} text */
function fromBase64(text) {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch (error) {
    throw badData('It is not valid base64.', error);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} compression
 * @param {number} size The most that it may inflate to.
 */
async function inflate(bytes, compression, size) {
  const reader = inSlices(bytes).pipeThrough(decompressor(compression)).getReader();
  const inflated = new Uint8Array(size);
  const next = () =>
    reader.read().catch((error) => {
      throw badData(`It is not valid ${compression} data.`, error);
    });
  let length = 0;
  for (let part = await next(); !part.done; part = await next()) {
    if (length + part.value.length > size) {
      reader.cancel().catch(() => {});
      throw badData(`It inflates past the ${size} bytes that its width and height call for.`);
    }
    inflated.set(part.value, length);
    length += part.value.length;
  }
  return inflated.subarray(0, length);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function inSlices(bytes) {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      stream.enqueue(bytes.subarray(at, at + SLICE_BYTES));
      at += SLICE_BYTES;
      if (at >= bytes.length) stream.close();
    },
  });
}

/** @param {string} compression */
function decompressor(compression) {
  try {
    return new DecompressionStream(/** @type {CompressionFormat} */ (FORMATS[compression]));
  } catch (error) {
    throw badData(
      `This engine cannot decompress ${compression}. In Tiled's map properties, choose another ` +
        'Tile Layer Format, such as CSV.',
      error,
    );
  }
}
