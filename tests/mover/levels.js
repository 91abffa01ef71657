// Levels and shapes, each both as sweepbox takes it and as a figure for the oracle.
import { box, capsule, circle, compound, polygon, segment, World } from '../../js/index.js';

export const T = 16;

const pairs = (flat) => flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));
const SQUARE = [0, 0, T, 0, T, T, 0, T];

/** By the character that draws it, with y down. */
const KINDS = {
  '#': 'solid',
  '-': 'one-way',
  '<': [0, T, T, 0, T, T],
  '>': [0, 0, T, T, 0, T],
  a: [0, T, T, T / 2, T, T],
  b: [0, T / 2, T, 0, T, T, 0, T],
  '^': [0, T, T / 2, 0, T, T],
  _: [0, T / 2, T, T / 2, T, T, 0, T],
  7: [0, 0, T, 0, T, T],
  v: [0, 0, T / 2, 0.75 * T, T, 0, T, T, 0, T],
};

const rectangle = (x, y) => pairs([-x, -y, x, -y, x, y, -x, y]);
const outlined = (flat) => ({ shape: polygon(flat), points: pairs(flat) });

/** Each reaches exactly 6 above and below its position, and at most 6 to either side. */
export const SHAPES = {
  box: { shape: box(10, 12), points: rectangle(5, 6) },
  capsule: { shape: capsule(0, -1, 0, 1, 5), points: pairs([0, -1, 0, 1]), radius: 5 },
  triangle: outlined([-5, 6, 5, 6, 0, -6]),
  diamond: outlined([0, -6, 5, 0, 0, 6, -5, 0]),
  segment: { shape: segment(0, -6, 0, 6), points: pairs([0, -6, 0, 6]) },
  circle: { shape: circle(6), points: [[0, 0]], radius: 6 },
  // A torso, on two round feet that overlap it and each other.
  compound: {
    shape: compound([
      { shape: box(10, 9), y: -1.5 },
      ...[-2, 2].map((x) => ({ shape: circle(3), x, y: 3 })),
    ]),
    parts: [
      { points: rectangle(5, 4.5), position: [0, -1.5] },
      ...[-2, 2].map((x) => ({ points: [[x, 3]], radius: 3 })),
    ],
  },
};

/**
 * A world drawn as text. Its `point` and `local` convert from and to the drawing's coordinates.
 * @param options `origin` shifts it, `flip` is -1 for y up, and `apart` makes each tile a body.
 */
export function createLevel(drawing, { origin = 0, flip = 1, apart = false } = {}) {
  const world = new World({ meet: [['default', 'level']] });
  const point = (x, y) => ({ x: origin + x, y: origin + flip * y });
  const lines = (flip > 0 ? drawing : drawing.toReversed()).map((line) => [...line]);
  const corner = point(0, flip > 0 ? 0 : lines.length * T);
  const outlineOf = (kind) =>
    pairs(Array.isArray(kind) ? kind : SQUARE).map(([x, y]) => [x, flip > 0 ? y : T - y]);
  const tiles = lines.map((line) => line.map((mark) => mark.charCodeAt(0)));
  const kinds = new Map(
    Object.entries(KINDS).map(([mark, kind]) => [
      mark.charCodeAt(0),
      Array.isArray(kind) ? outlineOf(kind) : kind,
    ]),
  );

  /** A tile as a figure, relative to the origin; undefined for an empty one. */
  function figureAt(column, row) {
    const id = tiles[row]?.[column];
    const mark = String.fromCharCode(id);
    if (!(mark in KINDS)) return undefined;
    const position = [column * T, corner.y - origin + row * T];
    const points = outlineOf(KINDS[mark]);
    return { points, position, isConcave: mark === 'v', oneWay: mark === '-', column, row, id };
  }
  const figures = () =>
    tiles.flatMap((ids, row) => ids.flatMap((_, column) => figureAt(column, row) ?? []));

  let map;
  if (apart) {
    for (const { points, position, oneWay, id } of figures()) {
      const middle = Array.isArray(kinds.get(id)) ? 0 : T / 2;
      const [x, y] = position.map((value) => origin + value + middle);
      const shape = middle ? box(T, T) : polygon(points);
      world.add({ shape, x, y, oneWay, isStatic: true, layer: 'level' });
    }
  } else {
    map = world.addTilemap({ ...corner, tiles, kinds, tileSize: T, layer: 'level' });
  }
  return {
    world,
    map,
    tiles,
    figures,
    point,
    local: ({ x, y }) => [x - origin, flip * (y - origin)],
    /** Adds a body that is upright in the drawing. */
    add: (name, x, y) =>
      world.add({ shape: SHAPES[name].shape, ...point(x, y), angle: flip > 0 ? 0 : Math.PI }),
    move: (body, dx, dy, options) =>
      world.moveAndSlide(body, dx, flip * dy, { up: [0, -flip], ...options }),
    /** The oracle's figure for a placed one of SHAPES. */
    figureOf: (name, { x, y, angle }) => ({
      ...SHAPES[name],
      position: [x - origin, y - origin],
      angle,
    }),
  };
}

/** A square drawing with a solid border, and tiles of every kind inside. */
export function randomDrawing(random, side, density) {
  const marks = `####${Object.keys(KINDS).join('')}`;
  const isBorder = (index) => index === 0 || index === side - 1;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => {
      if (isBorder(row) || isBorder(column)) return '#';
      return random() < density ? marks[Math.floor(random() * marks.length)] : ' ';
    }).join(''),
  );
}

/** Every way to build a level. */
export const SETTINGS = [0, 1e7 + 0.1].flatMap((origin) =>
  [1, -1].flatMap((flip) => [false, true].map((apart) => ({ origin, flip, apart }))),
);
