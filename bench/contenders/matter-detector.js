// Matter's collision detection without the rest of its engine.
import Matter from 'matter-js';

/** Keeps Matter's table of pairs from frame to frame, as its engine does, so records are reused. */
export class MatterDetector {
  /** @type {any} Matter's type declarations leave out the table's members. */
  #pairs = /** @type {any} */ (Matter.Pairs).create();
  // Detector.create() would keep a deep copy of a table that it was given.
  #detector = Object.assign(Matter.Detector.create(), { pairs: this.#pairs });
  #frame = 0;

  /**
   * Survivors keep last frame's order, which Matter's sort gains from.
   * @param {Matter.Body[]} added
   * @param {Set<Matter.Body>} [removed]
   */
  change(added, removed) {
    const kept = this.#detector.bodies.filter((body) => !removed?.has(body));
    Matter.Detector.setBodies(this.#detector, kept.concat(added));
  }

  /** @returns {{ collisions: Matter.Collision[], started: Matter.Pair[] }} */
  detect() {
    const collisions = Matter.Detector.collisions(this.#detector);
    /** @type {any} */ (Matter.Pairs).update(this.#pairs, collisions, ++this.#frame);
    return { collisions, started: this.#pairs.collisionStart };
  }
}
