// A map, tileset or template in either format, which its first character tells.
import { describe } from '../../runtime/check.js';
import { badData } from '../errors.js';
import { checkDepth } from '../limits.js';
import { fromXml } from './tmx.js';
import { parseXml } from './xml.js';

/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */

/** @typedef {'map' | 'tileset' | 'template'} FileType */

/** What a JSON file of each type always has. Older ones do not state their type. */
const HALLMARKS = { map: 'layers', tileset: 'tilewidth', template: 'object' };

/** @type {(content: string | Fields, type: FileType, budget: Budget) => Fields} */
export function parse(content, type, budget) {
  if (typeof content !== 'string') return checkType(content, type);
  budget.spend('characters', content.length);
  const text = content.replace(/^\uFEFF/, '');
  const first = text.trimStart()[0];
  if (first === '<') return fromXml(parseXml(text, type, budget));
  if (first === '{') return checkType(parseJson(text, budget), type);
  throw badData(
    `It reads ${describe(text)}, which is neither XML nor JSON. Give the file's contents, decoded ` +
      'as UTF-8.',
  );
}

/** @type {(root: Fields, type: FileType) => Fields} */
function checkType(root, type) {
  if ((root.type ?? type) !== type) {
    throw badData(`Its type is ${describe(root.type)}, where a Tiled ${type} has "${type}".`);
  }
  if (HALLMARKS[type] in root) return root;
  throw badData(`It is not a Tiled ${type}: it has no "${HALLMARKS[type]}".`);
}

/** @type {(text: string, budget: Budget) => Fields} */
function parseJson(text, budget) {
  countBrackets(text, budget);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badData(`Its JSON is not well formed: ${/** @type {Error} */ (error).message}.`, error);
  }
}

/**
 * `JSON.parse` cannot be stopped part-way, so the limits are checked before it starts.
 * @type {(text: string, budget: Budget) => void}
 */
function countBrackets(text, budget) {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      checkDepth(++depth);
      budget.spend('XML elements, or JSON objects and arrays');
    }
  }
}
