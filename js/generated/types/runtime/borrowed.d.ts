/** @template {Uint32Array | Int32Array | Float64Array} T */
export declare class Borrowed<T extends Uint32Array | Int32Array | Float64Array> {
    #private;
    /** @param {new (length: number) => T} Type */
    constructor(Type: new (length: number) => T);
    /**
     * Lends a copy of a run of numbers.
     * @type {(source: T, first: number, length: number) => T}
     */
    copyOf(source: T, first: number, length: number): T;
}
