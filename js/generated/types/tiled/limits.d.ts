import { SweepboxError } from '../runtime/error.js';
/** @type {(what: string, most: number) => SweepboxError} */
export declare function tooMany(what: string, most: number): SweepboxError;
/** @param {number} depth */
export declare function checkDepth(depth: number): void;
export declare class Budget {
    #private;
    /** @type {(what: keyof typeof LIMITS, amount?: number) => void} */
    spend(what: "XML elements, or JSON objects and arrays" | "cells under oversized tiles" | "characters" | "chunks" | "external files" | "layers" | "objects" | "property values" | "stored tiles" | "tilemap cells" | "tilesets" | "vertices", amount?: number | undefined): void;
}
