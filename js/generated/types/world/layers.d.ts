export declare class Layers {
    #private;
    /** @type {string[]} */
    names: string[];
    /** Whether any name becomes a layer on its first use, as it does without `meet`. */
    isOpen: boolean;
    /**
     * Takes a new world's options.
     * @param {unknown} meet
     * @param {unknown} [others]
     * @returns For each layer, a bit for each that it meets.
     */
    declare(meet: unknown, others?: unknown): Int32Array<ArrayBuffer>;
    /**
     * The number of a layer or, for a new name that is allowed, the one that keep() would give it.
     * @type {(argument: string, name: unknown) => number}
     */
    numberFor(argument: string, name: unknown): number;
    /**
     * Makes the layer that numberFor() has offered, if it is new. A call that fails takes no name.
     * @type {(number: number, name: unknown) => number}
     */
    keep(number: number, name: unknown): number;
    /** @type {(argument: string, name: unknown) => number} */
    numberOf(argument: string, name: unknown): number;
    /**
     * The bits of a name or of several. A name that no body has had yet selects nothing.
     * @param {unknown} names `undefined` for all.
     */
    maskOf(names: unknown): number;
}
