export declare class Layers {
    #private;
    /** @type {string[]} */
    names: string[];
    /** For each layer, a bit for each that it meets. */
    masks: Int32Array<ArrayBuffer>;
    /**
     * @param {unknown} meet
     * @param {unknown} [others]
     */
    constructor(meet: unknown, others?: unknown);
    /**
     * The number of a layer, which is made if it is new and may be.
     * @param {string} argument
     * @param {unknown} name
     * @returns {number}
     */
    numberOf(argument: string, name: unknown): number;
    /**
     * The bits of a name or of several. A name that no body has had yet selects nothing.
     * @param {unknown} names `undefined` for all.
     */
    maskOf(names: unknown): number;
}
