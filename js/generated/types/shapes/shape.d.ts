import { Arguments } from './arguments.js';

type Shape<Dim extends 2 | 3 = any> = BaseShape<Dim> & Arguments<Dim>;
/** @template {2 | 3} [Dim=any] */
declare class BaseShape<Dim extends 2 | 3 = any> {
    #private;
    /**
     * 2 for a shape of `sweepbox`, 3 for one of `sweepbox/3d`.
     * @returns {Dim}
     */
    get dimensions(): Dim;
    /**
     * Its kind and its arguments, which `JSON.stringify` and Node's `console.log` show.
     * @returns {Arguments<Dim>}
     */
    toJSON(): Arguments<Dim>;
}

export { BaseShape };
export type { Shape };
