/**
 * What a map has for a key, which is made the first time.
 * @type {<K, V>(known: Map<K, V>, key: K, make: () => NoInfer<V>) => V}
 */
export function remember(known, key, make) {
  if (!known.has(key)) known.set(key, make());
  return /** @type {any} */ (known.get(key));
}
