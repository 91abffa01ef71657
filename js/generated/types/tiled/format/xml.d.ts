import type { Budget } from '../limits.js';
export type XmlElement = {
    name: string;
    attributes: Record<string, string>;
    children: XmlElement[];
    text: string;
};
/** @import { Budget } from '../limits.js' */
/**
 * @typedef {object} XmlElement
 * @property {string} name
 * @property {Record<string, string>} attributes
 * @property {XmlElement[]} children
 * @property {string} text
 */
/** @type {(text: string, rootName: string, budget: Budget) => XmlElement} */
export declare function parseXml(text: string, rootName: string, budget: Budget): XmlElement;
