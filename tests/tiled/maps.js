// Random maps, with every feature that moves a shape.
import fc from 'fast-check';
import {
  chunk,
  chunkLayer,
  DIAGONAL,
  group,
  map,
  objectLayer,
  tileLayer,
  tileset,
} from './helpers.js';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const some = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const rotation = fc.oneof(oneOf(0, 0, 90, -90, 180), between(-400, 400));
const offsets = fc.record(
  { offsetx: between(-9, 9), offsety: between(-9, 9) },
  { requiredKeys: [] },
);

/** Concave, and never crossing itself. */
const star = some(between(2, 8), 3, 7).map((radii) =>
  radii.map((radius, at) => {
    const angle = (2 * Math.PI * at) / radii.length;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  }),
);

const shape = (reach) =>
  fc
    .tuple(
      fc.record({ x: between(0, reach), y: between(0, reach), rotation }),
      fc.record({ width: between(3, 18), height: between(3, 18) }),
      fc.oneof(oneOf({}, { ellipse: true }, { capsule: true }), fc.record({ polygon: star })),
    )
    .map((parts) => Object.assign({}, ...parts));

const TILES = 3;
const side = oneOf(16, 16, 16, 8, 12, 32, 40);
const ALIGNMENTS = 'topleft top topright left center right bottomleft bottom bottomright'.split(
  ' ',
);

const anyTileset = (firstgid) =>
  fc
    .tuple(
      fc.record(
        {
          tilewidth: side,
          tileheight: side,
          tileoffset: fc.record({ x: between(-20, 20), y: between(-20, 20) }),
          objectalignment: oneOf(...ALIGNMENTS),
          tilerendersize: oneOf('tile', 'grid'),
          fillmode: oneOf('stretch', 'preserve-aspect-fit'),
        },
        { requiredKeys: [] },
      ),
      some(fc.tuple(some(shape(14), 0, 2), side, side), TILES, TILES),
      fc.boolean(),
    )
    .map(([fields, tiles, isCollection]) =>
      tileset({
        ...fields,
        firstgid,
        tilecount: TILES,
        image: isCollection ? undefined : 'tiles.png',
        tiles: tiles.map(([objects, imagewidth, imageheight], id) => ({
          id,
          ...(objects.length > 0 && { objectgroup: { objects } }),
          ...(isCollection && { image: `${firstgid + id}.png`, imagewidth, imageheight }),
        })),
      }),
    );

const gid = fc
  .tuple(between(1, 2 * TILES), between(0, 7))
  .map(([id, flips]) => id + flips * DIAGONAL);
const rows = some(some(fc.oneof(fc.constant(0), fc.constant(0), gid), 2, 2), 2, 2);

const tileObject = fc.record(
  {
    gid,
    x: between(0, 40),
    y: between(0, 40),
    rotation,
    width: between(6, 40),
    height: between(6, 40),
  },
  { requiredKeys: ['gid', 'x', 'y'] },
);

const inGroups = (layer, fields) =>
  fc
    .tuple(layer, offsets, offsets, anyTileset(1), anyTileset(1 + TILES), oneOf(16, 16, 10))
    .map(([inner, own, outer, first, second, tileheight]) =>
      map([group('Outer', [{ ...inner, ...own }], outer)], {
        tilesets: [first, second],
        tileheight,
        ...fields,
      }),
    );

export const MAPS = {
  'a finite tile layer': inGroups(rows.map(tileLayer)),
  'an infinite tile layer': inGroups(
    fc.tuple(rows, rows).map(([a, b]) => chunkLayer([chunk(-2, 0, a), chunk(0, -1, b)])),
    { infinite: true },
  ),
  shapes: inGroups(some(shape(40), 1, 4).map(objectLayer)),
  'tile objects': inGroups(some(tileObject, 1, 3).map(objectLayer)),
};
