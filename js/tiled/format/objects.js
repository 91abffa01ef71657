// An object of a layer or of a tile's collision shapes, filled in from its template.
import { describe } from '../../runtime/check.js';
import { badValue, within } from '../errors.js';
import { classIn, fieldsIn, listIn, numberIn, textIn, toNumber, toWhole } from './fields.js';
import { pathFrom } from './files.js';

/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */
/** @import { Files, TiledFile } from './files.js' */

/**
 * @typedef {object} MapObject
 * @property {string} label For a message.
 * @property {number} id
 * @property {string} name
 * @property {string} type
 * @property {Fields[]} owners What its properties come from: its template, and then itself.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} rotation In degrees clockwise, about `x, y`.
 * @property {(typeof SHAPES)[number] | 'rectangle'} shape
 * @property {number[]} points Of a polygon or a polyline; flat, and from `x, y`.
 * @property {number} gid With its flip flags; 0 unless it is a tile object.
 * @property {TiledFile} gidFile The file whose tilesets the gid counts in.
 */

const SHAPES = /** @type {const} */ ([
  'polygon',
  'polyline',
  'ellipse',
  'capsule',
  'point',
  'text',
]);

/** @type {(group: Fields, file: TiledFile, files: Files) => Promise<MapObject[]>} */
export async function readObjects(group, file, files) {
  const objects = listIn(group, 'objects');
  files.budget.spend('objects', objects.length);
  return Promise.all(
    objects.map((own, index) => {
      const label = labelOf(own, index);
      return within(label, async () => {
        const source = textIn(own, 'template');
        const template = source ? await files.open(pathFrom(file, source), 'template') : undefined;
        return { label, ...readObject(own, file, template, files.budget) };
      });
    }),
  );
}

/**
 * Maps from before Tiled 0.11 have no ids.
 * @type {(object: Fields, index: number) => string}
 */
function labelOf({ id, name }, index) {
  const number = typeof id === 'number' || typeof id === 'string' ? id : `at index ${index}`;
  return `Object ${number}${name ? ` (${describe(name)})` : ''}`;
}

/**
 * @type {(own: Fields, file: TiledFile, template: TiledFile | undefined, budget: Budget)
 *   => Omit<MapObject, 'label'>}
 */
function readObject(own, file, template, budget) {
  const base = template ? fieldsIn(template.root, 'object') : {};
  // As in Tiled, an instance has a size of its own only if that has an area.
  const hasSize = !template || (numberIn(own, 'width') > 0 && numberIn(own, 'height') > 0);
  const sized = hasSize ? own : base;
  const shaped = SHAPES.some((shape) => own[shape]) || !template ? own : base;
  const shape = SHAPES.find((name) => shaped[name] || shaped[name] === '') ?? 'rectangle';
  const ownGid = toWhole('gid', own.gid ?? 0);
  return {
    id: toWhole('id', own.id ?? 0),
    name: textIn(own, 'name') || textIn(base, 'name'),
    type: classIn(own) || classIn(base),
    owners: [base, own],
    x: numberIn(own, 'x'),
    y: numberIn(own, 'y'),
    width: numberIn(sized, 'width'),
    height: numberIn(sized, 'height'),
    rotation: numberIn(own.rotation === undefined ? base : own, 'rotation'),
    shape,
    points: shape === 'polygon' || shape === 'polyline' ? readPoints(shaped, shape, budget) : [],
    gid: ownGid || toWhole('gid', base.gid ?? 0),
    gidFile: ownGid || !template ? file : template,
  };
}

/** @type {(object: Fields, key: string, budget: Budget) => number[]} */
function readPoints(object, key, budget) {
  const isText = typeof object[key] === 'string';
  const points = [];
  for (const { x, y } of isText ? pointsIn(object[key], budget) : listIn(object, key)) {
    budget.spend('vertices');
    points.push(toNumber("A point's x", x), toNumber("A point's y", y));
  }
  return points;
}

/**
 * @param {string} text As in `0,0 16,8`.
 * @param {Budget} budget
 */
function* pointsIn(text, budget) {
  // Each instance of a template reads this again, so even its spaces must cost something.
  budget.spend('vertices', text.length >> 8);
  for (const [pair] of text.matchAll(/\S+/g)) {
    const [x, y, extra] = pair.split(',', 3);
    if (y === undefined || extra !== undefined) throw badValue('A point', pair, 'x,y');
    yield { x, y };
  }
}
