// Keeps a worker racing the methods on the newest frame, and shows the medians of its last rounds.
import { median } from '../../bench/timing.js';
import { OffThread } from './off-thread.js';
import { markRace, showRace } from './race-view.js';
import { MOST_FOR_ALL_PAIRS } from './round.js';

/** @import { Scene } from './presets.js' */

const ROUNDS = 5;
/** Once it has its figures, the worker rests for this many times as long as it works. */
const REST = 5;

export class Race {
  #worker = new OffThread();
  /** @type {Scene | undefined} The scene that the rounds belong to. */
  #scene;
  /** @type {(import('./round.js').Round & { frame: number })[]} */
  #rounds = [];
  /** @type {Scene | undefined} The scene that the worker is busy with. */
  #racing;
  #restsUntil = 0;

  /**
   * Call it once a frame. A paused scene is raced until every figure is its own, and then left.
   * @param {Scene} scene
   * @param {boolean} paused
   */
  follow(scene, paused) {
    if (scene !== this.#scene) this.#startOver(scene);
    const rounds = this.#rounds;
    const isFull = rounds.length === ROUNDS;
    const isPresent = isFull && rounds[0].frame === scene.frame;
    markRace({ isStale: rounds.length === 0, isBusy: paused ? !isPresent : !isFull });
    const rests = isFull && !paused && performance.now() < this.#restsUntil;
    if (!this.#racing && !isPresent && !rests) this.#runRound(scene);
  }

  /** @param {Scene} scene */
  #startOver(scene) {
    this.#scene = scene;
    this.#rounds = [];
    // A small round ends sooner than another worker would warm up.
    if (!this.#racing || this.#racing.count <= MOST_FOR_ALL_PAIRS) return;
    this.#worker.close();
    this.#worker = new OffThread();
    this.#racing = undefined;
  }

  /** @param {Scene} scene */
  async #runRound(scene) {
    const [start, frame] = [performance.now(), scene.frame];
    this.#racing = scene;
    /** @type {import('./round.js').Round} */
    const round = await this.#worker.ask(scene);
    this.#racing = undefined;
    this.#restsUntil = performance.now() + REST * (performance.now() - start);
    // While the count is being dragged, a round that is just behind is better than none.
    if (scene !== this.#scene) return showRace(round);
    const rounds = [...this.#rounds, { ...round, frame }].slice(-ROUNDS);
    this.#rounds = rounds;
    const laps = round.laps.map((lap, k) => ({
      ...lap,
      ms: median(rounds.map((own) => own.laps[k].ms)),
    }));
    showRace({ ...round, laps });
  }
}
