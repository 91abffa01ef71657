import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode } from '../js/embedding.js';

const EVERY_VALUE = Uint8Array.from({ length: 256 }, (_, value) => value);

test('any bytes come back from printable text', () => {
  const roundTrip = fc.property(fc.uint8Array({ maxLength: 300, size: 'max' }), (bytes) => {
    const embedded = encode(bytes);
    expect(embedded.text).toMatch(/^[(-~]*$/);
    expect(decode(embedded)).toEqual(bytes);
  });
  fc.assert(roundTrip, { examples: [[new Uint8Array()], [EVERY_VALUE]] });
});
