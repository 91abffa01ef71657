// Takes a valid call, replaces each part of its arguments by each bad value, and judges the outcome.
import { inspect } from 'node:util';
import { createContext, Script } from 'node:vm';
import { box, SweepboxError } from 'sweepbox';
import { sphere } from 'sweepbox/3d';
import { expect, test } from 'vitest';

const CODES = [
  'INVALID_ARGUMENT',
  'INVALID_ROW',
  'INVALID_SHAPE',
  'REMOVED_BODY',
  'CAPACITY',
  'TOO_MANY_PAIRS',
  'INVALID_DATA',
];
const HANG_MS = 60_000;

const circular = [];
circular.push(circular);
const detached = new Float64Array(8);
structuredClone(detached, { transfer: [detached.buffer] });

const NUMBERS = [
  NaN,
  Infinity,
  -Infinity,
  0,
  -0,
  -1,
  0.5,
  5e-324,
  1e-30,
  2 ** 31,
  2 ** 32,
  2 ** 53,
];
const HUGE_NUMBERS = [1e30, -1e30, 1e39, 1e308, -1e308];
const PRIMITIVES = [undefined, null, true, '', '1', '__proto__', 1n, Symbol('bad')];
const OBJECTS = [{}, Object.create(null), { length: 1e9 }, () => 1, Object(1), new Map()];
const LISTS = [[], [1], [[]], [null, null], ['1', '2', '3', '4'], circular, detached];
const VIEWS = [new BigInt64Array(4), new DataView(new ArrayBuffer(8)), new ArrayBuffer(8)];
const GIANT_LISTS = [
  new Array(8),
  new Array(2 ** 32 - 1),
  new Array(2 ** 32 - 4),
  new Uint8Array(2 ** 25),
];
const BAD_VALUES = [
  ...[NUMBERS, HUGE_NUMBERS, PRIMITIVES, OBJECTS, LISTS, VIEWS, GIANT_LISTS].flat(),
  box(1, 1),
  sphere(1),
];

export const show = (value) =>
  inspect(value, { depth: 1, maxArrayLength: 4, breakLength: Infinity });
const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;

/** The keys that lead to each part of the arguments. */
function pathsIn(value) {
  if (!isPlain(value)) return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsIn(value[key]).map((path) => [key, ...path]),
  ]);
}

function replaced(value, [key, ...rest], bad) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = rest.length > 0 ? replaced(value[key], rest, bad) : bad;
  return copy;
}

/** Every list of arguments that differs from a valid one by a single bad value. */
export function* spoilt(args) {
  for (const path of pathsIn(args)) for (const bad of BAD_VALUES) yield replaced(args, path, bad);
}

/** Whether `bad` has no meaning in the place of `good`. Leaving a thing out may have one. */
function isMeaningless(good, bad) {
  if (bad === undefined) return false;
  if (typeof good === 'number') return typeof bad !== 'number' || Number.isNaN(bad);
  if (typeof good === 'function') return typeof bad !== 'function';
  if (typeof good === 'string') return typeof bad !== 'string' && !Array.isArray(bad);
  return typeof good === 'object' && typeof bad !== 'object';
}

// A test's own timeout cannot interrupt a loop in wasm; a script's can.
const sandbox = createContext({});
const callWork = new Script('work()');

export function withoutHanging(work, name = String(work)) {
  sandbox.work = work;
  try {
    return callWork.runInContext(sandbox, { timeout: HANG_MS });
  } catch (error) {
    throw error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new Error(`${name} hangs.`) : error;
  }
}

/** Throws if a result holds a number that is not finite, a normal that is not unit, or a bad `t`. */
export function expectSound(result) {
  if (typeof result === 'number' && !Number.isFinite(result)) throw new Error(`got ${result}`);
  if (!isPlain(result)) return;
  for (const value of Object.values(result)) expectSound(value);
  if (!('normalX' in result)) return;
  const length = Math.hypot(result.normalX, result.normalY, result.normalZ ?? 0);
  if (Math.abs(length - 1) > 1e-9 || result.t < 0 || result.t > 1) {
    throw new Error(`got ${show(result)}`);
  }
}

/** Runs work that must be refused with `code`, and returns the error. */
export function refusal(work, code) {
  try {
    withoutHanging(work);
  } catch (error) {
    expect(error).toBeInstanceOf(SweepboxError);
    expect(error.code, error.message).toBe(code);
    return error;
  }
  expect.unreachable(`${work} was accepted`);
}

/** Makes one bad call. Returns whether it was accepted, and throws if it was mishandled. */
function judge(fixture, call, args, mustRefuse) {
  const before = JSON.stringify(fixture.state?.());
  let result;
  try {
    result = call(...args);
  } catch (error) {
    if (!(error instanceof SweepboxError && CODES.includes(error.code))) throw error;
    if (JSON.stringify(fixture.state?.()) !== before) throw new Error('refused, but did damage');
    return false;
  }
  if (mustRefuse) throw new Error('accepted');
  expectSound(result);
  fixture.verify?.(result);
  return true;
}

/** Tries every bad value in one place, and describes each that was mishandled. */
function faultsAt(path, createFixture, bindCall) {
  const faults = [];
  let fixture;
  for (const bad of BAD_VALUES) {
    fixture ??= createFixture();
    const [call, ...args] = bindCall(fixture);
    const good = path.reduce((value, key) => value[key], args);
    const mustRefuse = isMeaningless(good, bad) && !fixture.anyType?.includes(path.join('.'));
    try {
      if (!judge(fixture, call, replaced(args, path, bad), mustRefuse)) continue;
    } catch (error) {
      faults.push(`argument ${path.join('.')} = ${show(bad)}: ${error}`);
    }
    fixture = undefined;
  }
  return faults;
}

/**
 * Declares a test for each call.
 * @param createFixture Gives the objects that calls use. Its `state()` must be the same after a
 *   refusal, and its `verify(result)` must pass after a call that was accepted. Its `anyType`
 *   lists the paths, such as `0.data`, that may hold more than one type.
 * @param calls By name, a function from a fixture to `[call, ...validArguments]`.
 */
export function testBadArguments(createFixture, calls) {
  test.each(Object.keys(calls))('%s refuses bad arguments, or answers soundly', (name) => {
    const fixture = createFixture();
    const [validCall, ...validArgs] = calls[name](fixture);
    const result = validCall(...validArgs);
    fixture.verify?.(result);
    const faults = pathsIn(validArgs).flatMap((path) =>
      withoutHanging(
        () => faultsAt(path, createFixture, calls[name]),
        `Argument ${path.join('.')}`,
      ),
    );
    expect(faults.join('\n')).toBe('');
  });
}
