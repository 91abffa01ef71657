import type { Budget } from '../limits.js';
import type { Fields } from './fields.js';
export type FileType = 'map' | 'tileset' | 'template';
/** @type {(content: string | Fields, type: FileType, budget: Budget) => Fields} */
export declare function parse(content: string | Fields, type: FileType, budget: Budget): Fields;
