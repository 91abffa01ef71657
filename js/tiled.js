export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { addTiledMap } from './tiled/add-map.js';

/** @typedef {import('./tiled/types.js').TiledData} TiledData */
/** @typedef {import('./tiled/types.js').TiledTile} TiledTile */
/**
 * @template {string} [Layer=any]
 * @typedef {import('./tiled/types.js').TiledLayerOptions<Layer>} TiledLayerOptions
 */
/**
 * @template {string} [Layer=any]
 * @template {string} [Name=string]
 * @typedef {import('./tiled/types.js').TiledOptions<Layer, Name>} TiledOptions
 */
