import { hardDescriptions, hardScenes } from './hard-scenes.js';
import { descriptions, scenes } from './scenes.js';

/** @type {Record<string, (n: number) => import('./scenes.js').Scene>} */
export const allScenes = { ...scenes, ...hardScenes };
/** @type {Record<string, string>} */
export const allDescriptions = { ...descriptions, ...hardDescriptions };
