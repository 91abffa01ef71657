/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const created = document.createElement(tag);
  Object.assign(created, properties);
  created.append(...children);
  return created;
}

/** @param {(string | number)[]} values */
export const optionsFor = (values) =>
  values.map((value) => new Option(value.toLocaleString('en'), String(value)));

/**
 * @param {HTMLElement} table
 * @param {string[]} head
 * @param {(Node | string)[][]} body The first cell of a row is its heading.
 */
export function fillTable(table, head, body) {
  const headings = head.map((text) => element('th', { scope: 'col' }, text));
  const rows = body.map(([first, ...rest]) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, first),
      ...rest.map((cell) => element('td', {}, cell)),
    ),
  );
  table.replaceChildren(
    element('thead', {}, element('tr', {}, ...headings)),
    element('tbody', {}, ...rows),
  );
}
