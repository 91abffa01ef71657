export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { addTiledMap } from './tiled/add-map.js';
export type TiledData = import('./tiled/types.js').TiledData;
export type TiledTile = import('./tiled/types.js').TiledTile;
export type TiledLayerOptions<Layer extends string = any> = import('./tiled/types.js').TiledLayerOptions<Layer>;
/** @typedef {import('./tiled/types.js').TiledData} TiledData */
/** @typedef {import('./tiled/types.js').TiledTile} TiledTile */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./tiled/types.js').TiledLayerOptions<Layer>} TiledLayerOptions
 */
