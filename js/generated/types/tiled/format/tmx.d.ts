import type { Fields } from './fields.js';
import type { XmlElement } from './xml.js';
export type Rule = (parent: Fields, child: XmlElement, parentName: string) => void;
/** @type {(element: XmlElement) => Fields} */
export declare function fromXml({ name, attributes, children }: XmlElement): Fields;
