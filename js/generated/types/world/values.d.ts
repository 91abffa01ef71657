/**
 * `flag` for true, and 0 for false.
 * @type {(name: string, value: unknown, flag: number) => number}
 */
export declare function checkFlag(name: string, value: unknown, flag: number): number;
/**
 * C would take 0 for 1, where JS users get an error.
 * @param {unknown} mass
 */
export declare function checkMass(mass: unknown): number;
/** @param {unknown} group */
export declare function checkGroup(group: unknown): number;
/** The way that a one-way body faces when it has none of its own. */
export declare const NO_FACING: number[];
/**
 * The way that a value of `oneWay` faces.
 * @param {unknown} oneWay
 */
export declare function checkFacing(oneWay: unknown): any[];
