/** @param {number} degrees */
export declare const toRadians: (degrees: number) => number;
/** @param {number} radians */
export declare const toDegrees: (radians: number) => number;
/** @type {(x: number, y: number, degrees: number) => [x: number, y: number]} */
export declare function rotate(x: number, y: number, degrees: number): [x: number, y: number];
