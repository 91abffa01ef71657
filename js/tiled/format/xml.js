// XML as a tree. The parser only reports tags, so a file past a limit is refused as it is read, and
// the entities of a DTD are never expanded.
// @ts-expect-error It has no type declarations.
import { decode, Parser } from 'saxen';
import { badData } from '../errors.js';
import { checkDepth } from '../limits.js';

/** @import { Budget } from '../limits.js' */

/**
 * @typedef {object} XmlElement
 * @property {string} name
 * @property {Record<string, string>} attributes
 * @property {XmlElement[]} children
 * @property {string} text
 */

/** @type {(text: string, rootName: string, budget: Budget) => XmlElement} */
export function parseXml(text, rootName, budget) {
  /** @type {XmlElement[]} */
  const open = [{ name: '', attributes: {}, children: [], text: '' }];
  const innermost = () => open[open.length - 1];

  /** @type {(name: string, getAttributes: () => Record<string, string>) => void} */
  function openTag(name, getAttributes) {
    if (open.length === 1 && name !== rootName) {
      throw badData(`It holds <${name}>, where a Tiled ${rootName} has <${rootName}>.`);
    }
    checkDepth(open.length);
    budget.spend('XML elements, or JSON objects and arrays');
    const attributes = getAttributes();
    for (const key in attributes) attributes[key] = decodeEntities(attributes[key]);
    const element = { name, attributes, children: [], text: '' };
    innermost().children.push(element);
    open.push(element);
  }

  new Parser()
    .on('openTag', openTag)
    .on('closeTag', () => open.pop())
    .on('text', (/** @type {string} */ part) => (innermost().text += decodeEntities(part)))
    .on('cdata', (/** @type {string} */ part) => (innermost().text += part))
    .on('warn', refuse)
    .on('error', refuse)
    .parse(text.replace(/\r\n?/g, '\n'));

  const roots = open[0].children;
  if (roots.length !== 1) throw badData(`It has ${roots.length} <${rootName}> elements, not one.`);
  return roots[0];
}

/** @type {(error: Error, getPlace: () => { line: number }) => never} */
function refuse(error, getPlace) {
  const place = error.message.includes('end of file') ? '' : ` on line ${getPlace().line + 1}`;
  throw badData(`Its XML is not well formed${place}: ${error.message}.`, error);
}

/**
 * The parser's own decoding cuts a numbered character to 16 bits, which spoils an emoji.
 * @param {string} text
 */
function decodeEntities(text) {
  return text.replace(/&#(\d+|x[\da-f]+);|&\w+;/gi, (entity, digits) => {
    const code = Number(`0${digits}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : decode(entity);
  });
}
