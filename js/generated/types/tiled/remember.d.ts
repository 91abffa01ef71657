/**
 * What a map has for a key, which is made the first time.
 * @type {<K, V>(known: Map<K, V>, key: K, make: () => NoInfer<V>) => V}
 */
export declare function remember<K, V>(known: Map<K, V>, key: K, make: () => NoInfer<V>): V;
