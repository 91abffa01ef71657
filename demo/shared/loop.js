/** The seconds that one update stands for. */
const STEP = 1 / 60;

/** A machine that falls further behind than this slows the game, rather than stalling. */
const MOST_STEPS_A_FRAME = 3;

/**
 * Calls `update` 60 times a second whatever the screen's rate, and `draw` once a frame.
 * @param {(seconds: number) => void} update
 * @param {(fraction: number) => void} draw For even motion at any rate, draw things this far from
 *   where they were before the last update, 0, to where they are, 1.
 */
export function loop(update, draw) {
  let last = performance.now();
  let owed = 0;
  requestAnimationFrame(function frame(now) {
    owed = Math.min(owed + Math.max(now - last, 0) / 1000, MOST_STEPS_A_FRAME * STEP);
    last = now;
    // Rounding keeps a 60 Hz screen at one update a frame, despite jitter in its clock.
    for (; owed > STEP / 2; owed -= STEP) update(STEP);
    draw(owed / STEP + 1 / 2);
    requestAnimationFrame(frame);
  });
}

/**
 * The number that is a fraction of the way between two.
 * @type {(from: number, to: number, fraction: number) => number}
 */
export const mix = (from, to, fraction) => from + (to - from) * fraction;
