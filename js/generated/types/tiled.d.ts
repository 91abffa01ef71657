import { TiledData as TiledData$1, TiledLayerOptions as TiledLayerOptions$1, TiledOptions as TiledOptions$1, TiledTile as TiledTile$1 } from './tiled/types.js';
export { SweepboxError } from './runtime/error.js';
export { useCompiledModule } from './runtime/wasm.js';
export { addTiledMap } from './tiled/add-map.js';

type TiledData = TiledData$1;
type TiledTile = TiledTile$1;
type TiledLayerOptions<Layer extends string = any> = TiledLayerOptions$1<Layer>;
type TiledOptions<Layer extends string = any, Name extends string = string> = TiledOptions$1<Layer, Name>;

export type { TiledData, TiledLayerOptions, TiledOptions, TiledTile };
