// Random numbers and a hash from integer arithmetic alone, which every engine does alike.

/** Returns `random(low, high)`, from a xorshift generator. */
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + ((state >>> 0) / 0x1_0000_0000) * (high - low);
  };
}

/** Hashes every bit of the numbers that it is given, in order, and counts the records by kind. */
export class Recorder {
  counts = {};
  #bits = new DataView(new ArrayBuffer(8));
  #state = Uint32Array.of(0x811c9dc5, 0x9e3779b9);

  record(kind, numbers) {
    this.counts[kind] = (this.counts[kind] ?? 0) + 1;
    const state = this.#state;
    for (const number of numbers) {
      // A misspelt member would otherwise be hashed, as NaN, and test nothing.
      if (!Number.isFinite(number)) throw new Error(`A record of ${kind} holds ${number}`);
      this.#bits.setFloat64(0, number);
      for (const offset of [0, 4]) {
        state[0] = Math.imul(state[0] ^ this.#bits.getUint32(offset), 0x85ebca6b);
        state[0] ^= state[0] >>> 15;
        state[1] = Math.imul(state[1], 0x01000193) + state[0];
      }
    }
  }

  get hash() {
    return Array.from(this.#state, (word) => word.toString(16).padStart(8, '0')).join('');
  }
}
