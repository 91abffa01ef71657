import type { Budget } from '../limits.js';
import type { Fields } from './fields.js';
/** @import { Budget } from '../limits.js' */
/** @import { Fields } from './fields.js' */
/**
 * The properties of some owners, of which the later override the earlier. Each call makes new
 * objects, so that no two bodies share one.
 * @type {(owners: Fields[], budget: Budget, depth?: number) => Record<string, any>}
 */
export declare function readProperties(owners: Fields[], budget: Budget, depth?: number | undefined): Record<string, any>;
