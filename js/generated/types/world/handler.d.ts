/**
 * False only for a handler that cannot see a third argument, and so cannot tell if it gets none.
 * @param {Function} handler
 */
export declare function mayReadContact(handler: Function): boolean;
