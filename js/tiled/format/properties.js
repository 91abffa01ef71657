// Custom properties, as plain values.
import { describe } from '../../runtime/check.js';
import { badValue, within } from '../errors.js';
import { checkDepth } from '../limits.js';
import { fieldsIn, isFields, listIn, textIn, toNumber } from './fields.js';

/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */

/**
 * The properties of some owners, of which the later override the earlier. Each call makes new
 * objects, so that no two bodies share one.
 * @type {(owners: Fields[], budget: Budget, depth?: number) => Record<string, any>}
 */
export function readProperties(owners, budget, depth = 1) {
  return Object.fromEntries(
    owners.flatMap(propertiesOf).map((property) => {
      const name = textIn(property, 'name');
      const read = () => readValue(property, budget, depth);
      return [name, depth === 1 ? within(`Property ${describe(name)}`, read) : read()];
    }),
  );
}

/** @type {(owner: Fields) => Fields[]} */
function propertiesOf(owner) {
  if (!isFields(owner.properties)) return listIn(owner, 'properties');
  // Before Tiled 1.2, JSON has the values by name, and their types apart.
  const types = fieldsIn(owner, 'propertytypes');
  return Object.entries(owner.properties).map(([name, value]) => ({
    name,
    value,
    type: types[name],
  }));
}

/** @type {(property: Fields, budget: Budget, depth: number) => unknown} */
function readValue(property, budget, depth) {
  checkDepth(depth);
  budget.spend('property values');
  const { type, value } = property;
  if (Array.isArray(value)) {
    return listIn(property, 'value').map((item) => readValue(item, budget, depth + 1));
  }
  if (isFields(value)) return readProperties([{ properties: value }], budget, depth + 1);
  if (type === 'class') return readProperties([property], budget, depth + 1);
  if (type === 'int' || type === 'float' || type === 'object') return toNumber('value', value);
  return type === 'bool' ? toBoolean(value) : value;
}

/** @param {unknown} value */
function toBoolean(value) {
  if (value === true || value === 'true' || value === '1') return true;
  if (value === false || value === 'false' || value === '0') return false;
  throw badValue('value', value, 'true or false');
}
