import type { Store } from './store.js';
import type { BodyMaker } from './world.js';
/** @type {(store: Store, maker: BodyMaker) => Uint8Array<ArrayBuffer>} */
export declare function saveWorld(store: Store, maker: BodyMaker): Uint8Array<ArrayBuffer>;
/**
 * Fills a new store with the world that some bytes describe.
 * @type {(store: Store, maker: BodyMaker, value: unknown) => Store}
 */
export declare function loadWorld(store: Store, maker: BodyMaker, value: unknown): Store;
