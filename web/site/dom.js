/**
 * The element with this id, which must be of this type.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type = /** @type {any} */ (HTMLElement)) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} with the id "${id}".`);
}

/**
 * Sets the text of elements by their ids. Numbers get thousands separators.
 * @param {Record<string, string | number>} texts
 */
export function show(texts) {
  for (const [id, value] of Object.entries(texts)) {
    const text = value.toLocaleString('en');
    const element = byId(id);
    if (element.textContent !== text) element.textContent = text;
  }
}

/**
 * Shows an element with this text, or hides it if there is none.
 * @param {string} id
 * @param {string | false | undefined} text
 */
export function showIf(id, text) {
  const element = byId(id);
  if (element.hidden !== !text) element.hidden = !text;
  show({ [id]: text || '' });
}
