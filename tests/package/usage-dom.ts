// Compiled with usage.ts where there are the DOM's types, which the package's own must fit.
import { debugDraw, useCompiledModule, World } from 'sweepbox';

declare const context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
declare const compiled: WebAssembly.Module;

const world = new World();
debugDraw(world, context, { bounds: false });
useCompiledModule(compiled);
crypto.subtle.digest('SHA-256', world.toBytes());
// @ts-expect-error: a canvas is not its context.
debugDraw(world, document.createElement('canvas'));
