export type Fields = Record<string, any>;
/** @type {(value: unknown) => value is Fields} */
export declare function isFields(value: unknown): boolean;
/** @type {(name: string, value: unknown) => number} */
export declare function toNumber(name: string, value: unknown): number;
/** @type {(name: string, value: unknown, least?: number) => number} */
export declare function toWhole(name: string, value: unknown, least?: number | undefined): number;
/**
 * A length or an angle.
 * @type {(fields: Fields, key: string) => number}
 */
export declare function numberIn(fields: Fields, key: string): number;
/** @type {(fields: Fields, key: string) => string} */
export declare function textIn(fields: Fields, key: string): string;
/** @type {(fields: Fields, key: string) => Fields} */
export declare function fieldsIn(fields: Fields, key: string): Fields;
/** @type {(fields: Fields, key: string) => Fields[]} */
export declare function listIn(fields: Fields, key: string): Fields[];
/**
 * One of some words, of which the first is the default.
 * @type {(fields: Fields, key: string, choices: string[]) => string}
 */
export declare function choiceIn(fields: Fields, key: string, choices: string[]): string;
/**
 * The class of a tile or an object, which only Tiled 1.9 saves as `class`.
 * @param {Fields} fields
 */
export declare function classIn(fields: Fields): string;
