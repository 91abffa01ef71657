// A contact costs far more than its event, and most handlers name only the two bodies.

/** A function's source up to the end of its parameters, where none is a default or a rest. */
const PLAIN_PARAMETERS = /^[\w$\s]*(=>|\([\w$\s,:{}]*\))/;
/** The other ways for a function to get at its arguments. A bound one shows no source. */
const INDIRECT_ACCESS = /arguments|eval|native code|\\u/;

/**
 * False only for a handler that cannot see a third argument, and so cannot tell if it gets none.
 * @param {Function} handler
 */
export function mayReadContact(handler) {
  const source = Function.prototype.toString.call(handler);
  const parameters = PLAIN_PARAMETERS.exec(source)?.[0]
    .replace(/{[^{}]*}/g, '')
    .split(',');
  return !parameters || parameters.length > 2 || INDIRECT_ACCESS.test(source);
}
