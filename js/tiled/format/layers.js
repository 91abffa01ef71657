// Finds the layers that some names stand for, through groups.
import { describe } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { within } from '../errors.js';
import { checkDepth } from '../limits.js';
import { choiceIn, listIn, numberIn, textIn } from './fields.js';

/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */

/**
 * @typedef {object} FoundLayer
 * @property {string} label For a message.
 * @property {string} type
 * @property {string} path Its name, after those of its groups.
 * @property {string[]} names All that stand for it, the closest first: its path and its name, and
 *   then those of each group around it.
 * @property {number} x Its offset, with those of its groups.
 * @property {number} y
 * @property {Fields} fields
 */

const TYPES = ['tilelayer', 'objectgroup', 'group', 'imagelayer'];
const MAX_LISTED = 40;

/**
 * The tile and object layers that some keys name, in the map's order, each with its closest key.
 * @type {(map: Fields, keys: string[], budget: Budget) => (FoundLayer & { key: string })[]}
 */
export function chooseLayers(map, keys, budget) {
  const top = { path: '', names: [], x: 0, y: 0, fields: map };
  const layers = layersIn(top, 1, budget);
  const usable = layers.filter(({ type }) => type !== 'imagelayer');
  // An accent can be one character or two, and both look the same.
  const keysByName = new Map(keys.map((key) => [key.normalize(), key]));
  for (const name of keysByName.keys()) {
    if (!usable.some(({ names }) => names.includes(name))) throw noSuchLayer(name, layers);
  }
  return usable.flatMap((layer) => {
    const key = layer.names.map((name) => keysByName.get(name)).find((key) => key !== undefined);
    return key === undefined || layer.type === 'group' ? [] : [{ ...layer, key }];
  });
}

/**
 * @param {Omit<FoundLayer, 'label' | 'type'>} group
 * @param {number} depth
 * @param {Budget} budget
 * @returns {FoundLayer[]}
 */
function layersIn(group, depth, budget) {
  checkDepth(depth);
  return listIn(group.fields, 'layers').flatMap((fields) => {
    budget.spend('layers');
    const name = textIn(fields, 'name').normalize();
    const path = depth === 1 ? name : `${group.path}/${name}`;
    // Each path repeats the names of its groups.
    budget.spend('characters', path.length - name.length);
    const label = `Layer ${describe(path)}`;
    const layer = within(label, () => ({
      label,
      type: choiceIn(fields, 'type', TYPES),
      path,
      names: [path, name, ...group.names],
      x: group.x + numberIn(fields, 'offsetx'),
      y: group.y + numberIn(fields, 'offsety'),
      fields,
    }));
    return layer.type === 'group' ? [layer, ...layersIn(layer, depth + 1, budget)] : [layer];
  });
}

/** @type {(name: string, layers: FoundLayer[]) => SweepboxError} */
function noSuchLayer(name, layers) {
  const paths = layers.filter(({ type }) => type !== 'imagelayer').map(({ path }) => path);
  const listed = paths.slice(0, MAX_LISTED).map(describe).join(', ');
  const cause = layers.some(({ names }) => names.includes(name))
    ? `${describe(name)} is an image layer, which has no shapes`
    : `The map has no layer ${describe(name)}`;
  return new SweepboxError(
    'INVALID_ARGUMENT',
    `${cause}. Name one of [${listed}${paths.length > MAX_LISTED ? ', …' : ''}] in \`layers\`.`,
  );
}
