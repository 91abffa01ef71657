import type { Store } from './store.js';
export declare class ContactList {
    #private;
    /** @param {Store} store */
    constructor(store: Store);
    current(): any[];
}
