// A reader of saved worlds that follows docs/format.md, and imports no product code.

const times = (count, make) => Array.from({ length: count }, make);

export function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc >>> 0;
}

/** A copy of some bytes with the right length and checksum. */
export function sealed(bytes) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(copy.length, 8);
  copy.writeUInt32LE(crc32(copy.subarray(0, -4)), copy.length - 4);
  return copy;
}

/** The kind of each tile kind's shape, which is 0 for a full tile. */
function listTileKinds(numbers) {
  const kinds = [];
  for (let at = 4; at < numbers.length; at += 3 + numbers[at + 2]) kinds.push(numbers[at + 1]);
  return kinds;
}

/** Every field of a saved world. Each `at` is the offset of the record that has it. */
export function readWorld(bytes) {
  const buffer = Buffer.from(bytes);
  let at = 0;
  const reader = (type, size) => () => {
    at += size;
    return buffer[`read${type}`](at - size);
  };
  const u8 = reader('UInt8', 1);
  const u16 = reader('UInt16LE', 2);
  const u32 = reader('UInt32LE', 4);
  const i32 = reader('Int32LE', 4);
  const f64 = reader('DoubleLE', 8);
  const list = (read) => times(u32(), read);

  const magic = String.fromCharCode(...times(4, u8));
  const head = { magic, version: u16(), dimension: u16(), length: u32() };
  const vec = () => times(head.dimension, f64);
  const turn = () => times(head.dimension === 2 ? 1 : 4, f64);

  function shape() {
    const fields = { at, kind: u8(), numbers: list(f64) };
    const { kind, numbers } = fields;
    if (kind !== 6) return fields;
    const kinds = listTileKinds(numbers);
    const tiles = times(numbers[0] * numbers[1], kinds.length > 255 ? u16 : u8);
    const hasFlips = head.version > 3 && kinds.some((each) => each > 0);
    return { ...fields, tiles, ...(hasFlips && { flips: times(tiles.length, u8) }) };
  }

  const pose = () => [vec(), turn()];

  function hold(i) {
    const id = u32();
    if (id === 2 ** 32 - 1) return null;
    return i === 0 ? { id, pose: pose(), foot: vec() } : { id, pose: pose() };
  }

  /** By their bits, from the lowest. */
  const OPTIONAL = {
    mass: f64,
    group: i32,
    facing: vec,
    start: pose,
    path: () => list(vec),
    seen: pose,
    shift: () => ({ time: u32(), before: pose() }),
    settling() {
      const time = u32();
      return u8()
        ? {
            time,
            leftAt: vec(),
            ...(head.version > 3 && { centre: vec() }),
            holds: times(3, (_, i) => hold(i)),
          }
        : { time };
    },
  };

  function body() {
    const first = { at, presence: u8() };
    if (first.presence === 0) return first;
    const fields = { ...first, layer: u8(), flags: u8() };
    const extra = u8();
    Object.assign(fields, { shape: u32(), position: vec(), orientation: turn(), scale: f64() });
    if (head.version === 1) {
      const hasStart = fields.presence === 1 && fields.flags & (4 | 8);
      return { ...fields, passing: extra, ...(hasStart && { start: pose() }) };
    }
    for (const [bit, [name, read]] of Object.entries(OPTIONAL).entries()) {
      if (extra & (1 << bit)) fields[name] = read();
    }
    return fields;
  }

  function contact() {
    const first = { at, ids: times(2, u32), layers: times(2, u8) };
    const standing = u8();
    return {
      ...first,
      entered: standing & 1,
      ...(standing & 2
        ? { isOver: true }
        : { t: f64(), normal: vec(), point: vec(), depth: f64(), tile: i32() }),
      ...(head.version > 3 && !(standing & 2) && { parts: times(2, u16) }),
      ...(head.version > 1 && { partner: u8() }),
    };
  }

  return {
    ...head,
    margin: f64(),
    meet: times(32, u32),
    shapes: list(shape),
    bodies: list(body),
    contacts: list(contact),
    labelAt: at,
    label: Buffer.from(list(u8)).toString(),
    checksum: u32(),
    end: at,
  };
}

/** The same world with another label. */
export function withLabel(bytes, text) {
  const label = Buffer.from(text);
  const size = Buffer.alloc(4);
  size.writeUInt32LE(label.length);
  const before = bytes.subarray(0, readWorld(bytes).labelAt);
  return sealed(Buffer.concat([before, size, label, Buffer.alloc(4)]));
}
