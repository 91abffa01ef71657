// Bounds the wait for a section. A call cannot be interrupted from inside, so the section runs in a
// thread that says whose turn it is. When a turn lasts too long, the thread is ended from outside,
// and a new one takes up the same job without that contender.
import { time } from './format.js';
import { runSection } from './section.js';

/** @import { Listener, Outcome, Past, Section, Selection } from './section.js' */
/** @import { RaceOptions, Turn, Watch } from './timing.js' */
/** @typedef {Past<any> & { skips: Watch['skips'] }} Checkpoint The skips are the next job's. */
/**
 * @typedef {{ type: 'progress', fraction: number, label: string }
 *   | { type: 'turn', turn?: Turn }
 *   | { type: 'skip', name: string, reason: string }
 *   | { type: 'row', row: unknown }
 *   | { type: 'failure', failure: string }
 *   | { type: 'done', outcome: Outcome<any> }
 *   | { type: 'error', error: unknown }} Message
 */
/**
 * Starts a thread that calls `runWatched`, and returns a function that ends it.
 * @typedef {(checkpoint: Checkpoint, receive: (message: Message) => void) => () => unknown} Launch
 */
/**
 * @typedef {object} Oversight
 * @property {(name?: string) => void} [onTurn] Is told who is running, if anyone.
 * @property {(name: string, reason: string) => void} [onSkip]
 * @property {number} [setUpMs] A job fails if work that is no contender's turn takes longer.
 * @property {AbortSignal} [signal] Ends the thread, and rejects.
 */

/** If this thread was the one held up, the other's messages are still in its queue. */
const LAST_CALL_MS = 50;

/** How long a turn may last. The slack is for a cold first call. @param {number} longestMs */
const patienceFor = (longestMs) => 2 * longestMs + 1000;

/**
 * The inside: runs what is left of a section, and reports each step.
 * @param {Section<any>} section
 * @param {{ selection: Selection, options: RaceOptions, checkpoint: Checkpoint }} request
 * @param {(message: Message) => void} send
 */
export async function runWatched(section, { selection, options, checkpoint }, send) {
  /** @type {Watch} */
  const watch = {
    skips: checkpoint.skips,
    onTurn: (turn) => send({ type: 'turn', turn }),
    onSkip: (name, reason) => send({ type: 'skip', name, reason }),
  };
  /** @param {Message} message */
  function endJob(message) {
    watch.skips = {};
    send(message);
  }
  /** @type {Listener<unknown>} */
  const listener = {
    onProgress: (fraction, label) => send({ type: 'progress', fraction, label }),
    onRow: (row) => endJob({ type: 'row', row }),
    onFailure: (failure) => endJob({ type: 'failure', failure }),
  };
  const outcome = await runSection(section, selection, { ...options, watch }, listener, checkpoint);
  send({ type: 'done', outcome });
}

/**
 * The outside: launches as many threads in turn as it takes to finish the section.
 * @param {Launch} launch
 * @param {Omit<Listener<any>, 'onFailure'> & Oversight} oversight
 * @returns {Promise<Outcome<any>>}
 */
export async function supervise(launch, oversight) {
  /** @type {Checkpoint} */
  const checkpoint = { rows: [], failures: [], skips: {} };
  let shown = 0;
  for (;;) {
    oversight.signal?.throwIfAborted();
    // A job that starts again is spread over what is left of the progress, which then only rises.
    const from = shown;
    /** @type {number | undefined} */
    let first;
    /** @param {number} fraction @param {string} label */
    const onProgress = (fraction, label) => {
      first ??= fraction;
      shown = from + (1 - from) * ((fraction - first) / (1 - first));
      oversight.onProgress?.(shown, label);
    };
    const outcome = await attempt(launch, checkpoint, { ...oversight, onProgress });
    if (outcome) return outcome;
  }
}

/**
 * Follows one thread until it is done, overdue or cancelled.
 * @param {Launch} launch
 * @param {Checkpoint} checkpoint Is kept up to date.
 * @param {Parameters<typeof supervise>[1]} oversight
 * @returns {Promise<Outcome<any> | undefined>}
 */
function attempt(launch, checkpoint, { onProgress, onRow, onTurn, onSkip, setUpMs, signal }) {
  return new Promise((resolve, reject) => {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    let isOver = false;
    let label = '';

    /** @param {() => void} settle */
    function end(settle) {
      isOver = true;
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
      stop();
      settle();
    }
    const giveUp = () => end(() => resolve(undefined));

    /** @param {string} name @param {string} reason */
    function skip(name, reason) {
      checkpoint.skips[name] = reason;
      onSkip?.(name, reason);
    }

    /** @template T @param {T[]} results @param {T} result */
    function endJob(results, result) {
      results.push(result);
      checkpoint.skips = {};
    }

    /** Starts the wait for the next message. @param {Turn} [turn] */
    function wait(turn) {
      clearTimeout(timer);
      const ms = turn ? patienceFor(turn.longestMs) : (setUpMs ?? Number.POSITIVE_INFINITY);
      if (!Number.isFinite(ms)) return;
      const overdue = () => {
        if (turn) skip(turn.name, `a call was stopped after ${time(ms)}`);
        else endJob(checkpoint.failures, `${label}: Setting up was stopped after ${time(ms)}.`);
        giveUp();
      };
      timer = setTimeout(() => {
        timer = setTimeout(overdue, LAST_CALL_MS);
      }, ms);
    }

    const stop = launch(checkpoint, (message) => {
      if (isOver) return;
      wait(message.type === 'turn' ? message.turn : undefined);
      switch (message.type) {
        case 'progress':
          label = message.label;
          return onProgress?.(message.fraction, label);
        case 'turn':
          return onTurn?.(message.turn?.name);
        case 'skip':
          return skip(message.name, message.reason);
        case 'row':
          endJob(checkpoint.rows, message.row);
          return onRow?.(message.row);
        case 'failure':
          return endJob(checkpoint.failures, message.failure);
        case 'done':
          return end(() => resolve(message.outcome));
        case 'error':
          return end(() => reject(message.error));
      }
    });
    signal?.addEventListener('abort', giveUp);
  });
}
