// The map and the files that it refers to, each read once and only if it is needed.

import { invalidArgument } from '../../runtime/check.js';
import { SweepboxError } from '../../runtime/error.js';
import { badData, within } from '../errors.js';
import { remember } from '../remember.js';
import { isFields } from './fields.js';
import { parse } from './parse.js';

/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */
/** @import { FileType } from './parse.js' */

/**
 * @typedef {object} TiledFile
 * @property {string} path From the map, whose own is `''`.
 * @property {Fields} root
 */

export class Files {
  #read;
  /** @type {Map<string, Promise<TiledFile>>} */
  #opened = new Map();

  /**
   * @param {((path: string) => unknown) | undefined} read
   * @param {Budget} budget
   */
  constructor(read, budget) {
    this.#read = read;
    this.budget = budget;
  }

  /** @type {(content: unknown) => TiledFile} */
  openMap(content) {
    const map = checkContent('map', content);
    return { path: '', root: within('The map', () => parse(map, 'map', this.budget)) };
  }

  /** @type {(path: string, type: FileType) => Promise<TiledFile>} */
  open(path, type) {
    const key = `${type} ${JSON.stringify(path)}`;
    return remember(this.#opened, key, () => within(`The ${key}`, () => this.#load(path, type)));
  }

  /** @type {(path: string, type: FileType) => Promise<TiledFile>} */
  async #load(path, type) {
    const read = this.#read;
    if (!read) {
      throw new SweepboxError(
        'INVALID_ARGUMENT',
        'It is a separate file, so addTiledMap needs the option `read`: a function from its path ' +
          'to its text.',
      );
    }
    this.budget.spend('external files');
    let content;
    try {
      content = await read(path);
    } catch (error) {
      throw badData(`It could not be read: ${error}`, error);
    }
    return { path, root: parse(checkContent('What read gave', content), type, this.budget) };
  }
}

/** @type {(name: string, content: unknown) => string | Fields} */
function checkContent(name, content) {
  if (typeof content === 'string' || isFields(content)) return content;
  throw invalidArgument(name, content, "a file's text, or its parsed JSON");
}

/**
 * The path from the map of what a file refers to. A URL would lose a leading `..`, and
 * escape accents.
 * @type {(file: TiledFile, reference: string) => string}
 */
export function pathFrom(file, reference) {
  const isAbsolute = /^(\/|\w*:)/.test(reference);
  if (isAbsolute) return reference;
  const path = file.path.split('/').slice(0, -1);
  for (const step of reference.split('/')) {
    if (step === '..' && path.length > 0 && path.at(-1) !== '..') path.pop();
    else if (step !== '.') path.push(step);
  }
  return path.join('/');
}
