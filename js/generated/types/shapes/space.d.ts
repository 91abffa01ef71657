import { Stage } from './stage.js';
import type { EmbeddedModule } from '../runtime/wasm.js';
import type { Shape } from './shape.js';
export type Layout = typeof import('../generated/layout-2d.js');
export type Pose = {
    shape: Shape;
    x: unknown;
    y: unknown;
    z: unknown;
    orientation: any;
    scale: unknown;
    flips: number;
};
export type Space<Contact = any, Hit = any> = {
    dim: 2 | 3;
    module: EmbeddedModule;
    layout: Layout;
    orientationName: 'angle' | 'rotation';
    /**
     *   Reads each property once. Getters may do anything, so call it before staging anything.
     */
    readPose: (name: string, value: unknown) => Pose;
    /**
     *   Writes an sb_orientation, and returns what a call takes for it.
     */
    putOrientation: (stage: Stage, address: number, orientation: any) => number;
    /**
     *   Builds a contact from an sb_contact. `sign` is -1 where `a` and `b` are swapped from C's order,
     *   and otherwise 1. `columns` is the width of the tilemap involved, or 0 if there is none.
     */
    readContact: (stage: Stage, address: number, a: any, b: any, t: number, sign: number, columns: number, oneWay: boolean) => Contact;
    /**
     *   Builds a hit from an sb_hit.
     */
    readHit: (stage: Stage, address: number, body: any, columns: number, oneWay: boolean) => Hit;
    /**
     * From an sb_bounds.
     */
    readBounds: (stage: Stage, address: number) => any;
    /**
     * From an sb_gap.
     */
    readGap: (stage: Stage, address: number) => any;
    /**
     *   From an sb_manifold, and its points.
     */
    readManifold: (stage: Stage, address: number, points: any[]) => any;
    readManifoldPoint: (stage: Stage, address: number) => any;
};
/**
 * The instance that a dimension's one-off calls share, made on first use.
 * @param {Space} space
 */
export declare function sharedStage(space: Space): Stage;
/**
 * The shape of what should be a placed shape.
 * @type {(name: string, placed: any, dim: 2 | 3) => Shape}
 */
export declare function checkPlacedShape(name: string, placed: any, dim: 2 | 3): Shape;
/**
 * Refuses a key of another library's, given in place of ours, which would otherwise be ignored.
 * @type {(name: string, key: string, ours: string) => never}
 */
export declare function refuseKey(name: string, key: string, ours: string): never;
/** @type {(name: string, key: string, value: unknown, flip: number) => number} */
export declare function readFlip(name: string, key: string, value: unknown, flip: number): number;
/**
 * A copy of what should be a quaternion.
 * @type {(name: string, value: unknown, property?: string) => unknown[]}
 */
export declare function readRotation(name: string, value: unknown, property?: string | undefined): unknown[];
