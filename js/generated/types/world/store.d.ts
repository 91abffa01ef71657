import { SweepboxError } from '../runtime/error.js';
import { Stage } from '../shapes/stage.js';
import { Layers } from './layers.js';
import type { Pose, Space } from '../shapes/space.js';
import type { Arguments } from '../shapes/stage.js';
/** @import { Pose, Space } from '../shapes/space.js' */
/** @import { Arguments } from '../shapes/stage.js' */
export declare class Store extends Stage {
    #private;
    dim: 2 | 3;
    /** The addresses of the sb_world and of its sb_results. */
    world: number;
    results: number;
    layers: Layers;
    /** @type {any[]} */
    bodies: any[];
    /** @type {any[]} Each body's HeldShape. */
    held: any[];
    /** @type {unknown[]} */
    data: unknown[];
    /** @type {number[]} The ids of the removed bodies among them. */
    removed: number[];
    /** @type {Set<unknown> | null} While anyone wants them: the bodies whose contacts have been ended. */
    severed: Set<unknown> | null;
    /** A body has been teleported since the last step began. */
    hasTeleported: boolean;
    positions: Float64Array<ArrayBuffer>;
    changes: Uint8Array<ArrayBuffer>;
    changedBlocks: Uint8Array<ArrayBuffer>;
    /** @param {Space} space */
    constructor(space: Space);
    /**
     * Makes an empty world.
     * @param {Int32Array} meet
     * @param {number} margin
     */
    create(meet: Int32Array, margin: number): void;
    /** @param {number} world The address of a new sb_world. */
    adopt(world: number): void;
    /** @override */
    refresh(): boolean;
    /** @type {(layerA: number, layerB: number) => boolean} */
    meets(layerA: number, layerB: number): boolean;
    /**
     * The address of a body's sb_body_state.
     * @param {number} id
     */
    stateOf(id: number): number;
    /** @type {(id: number, member: 'presence' | 'layer' | 'flags') => number} */
    byteOf(id: number, member: "flags" | "layer" | "presence"): number;
    /**
     * Writes a body's sb_body_id, and returns its address.
     * @param {number} id
     */
    putId(id: number, address?: number): number;
    /**
     * The error for a call that failed.
     * @param {number} status
     * @param {Arguments} given
     * @param {string} purpose Completes "no memory left …".
     * @param {number} [index] The row at fault.
     */
    failure(status: number, given: Arguments, purpose: string, index?: number): SweepboxError;
    /**
     * @template B
     * @param {new (store: Store, id: number) => B} Body
     * @param {Pose} pose Its shape may be a tilemap's Grid.
     * @param {{ layer: unknown, flags: number, mass: number, group: number, facing: number[] }} kind
     * @param {unknown} data
     */
    add<B>(Body: new (store: Store, id: number) => B, pose: Pose, { layer: layerName, flags, mass, group, facing }: {
        layer: unknown;
        flags: number;
        mass: number;
        group: number;
        facing: number[];
    }, data: unknown): B;
    /**
     * Changes a body's sb_body_def.
     * @param {number} id
     * @param {(def: number) => void} change Writes into the staged def, whose address it gets.
     * @param {Arguments} [given]
     */
    edit(id: number, change: (def: number) => void, given?: Arguments): void;
    /** @type {(id: number, isEnabled: number) => void} */
    setEnabled(id: number, isEnabled: number): void;
    /** @param {number} id */
    remove(id: number): void;
    /** Lets go of the removed bodies, once a step has fired its last event. */
    forgetRemoved(): void;
    /**
     * The width of the map that a contact or a hit is on, given the address of its `tile`; or 0.
     * @type {(tile: number, id: number, otherId?: number) => number}
     */
    columnsAt(tile: number, id: number, otherId?: number | undefined): number;
    /**
     * @param {number} pair The address of an sb_body_contact.
     * @param {boolean} inOrder Otherwise its bodies are swapped.
     */
    readContact(pair: number, inOrder: boolean): any;
}
