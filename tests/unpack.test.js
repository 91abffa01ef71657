import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpack } from '../js/runtime/wasm.js';
import { compress } from '../scripts/lz4.js';

const decompress = (block, size) => unpack({ id: '', size, base64: block.toString('base64') });

test('a block decompresses to what was compressed', () => {
  // Counts go on in another byte at 15 and at 270, and a match is at least 4 long.
  const length = fc.constantFrom(0, 1, 3, 4, 14, 15, 16, 19, 269, 270, 274, 600);
  const piece = length.chain((size) =>
    fc.oneof(
      fc.uint8Array({ minLength: size, maxLength: size }),
      fc.string({ minLength: 1 }).map((text) => Buffer.alloc(size, text)),
    ),
  );
  const property = (pieces) => {
    const bytes = Buffer.concat([...pieces, ...pieces, Buffer.alloc(12)]);
    const block = compress(bytes);
    expect(bytes.equals(decompress(block, bytes.length))).toBe(true);
  };
  fc.assert(fc.property(fc.array(piece), property));
});

test('reads a block that is written out by the format', () => {
  // Two literals, then six bytes from two back; and one last literal.
  const text = Buffer.from(decompress(Buffer.from('\x22ab\x02\x00\x10c'), 9)).toString();
  expect(text).toBe('ababababc');
});

test.for(['broad', 'parallel', 'world2d', 'world3d'])(
  '%s unpacks to its .wasm file',
  async (name) => {
    const { default: embedded } = await import(`../js/generated/${name}.js`);
    expect(readFileSync(`js/generated/${name}.wasm`).equals(unpack(embedded))).toBe(true);
  },
);
