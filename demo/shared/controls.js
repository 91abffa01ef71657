// Keyboard and touch input.

/** The arrows, and the keys where a QWERTY keyboard has W, A, S and D. */
export const DIRECTION_KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
};

/**
 * Whether a key is meant for the browser or for the focused control, and so not for the game.
 * @param {KeyboardEvent} event
 */
function isTaken({ target, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range]')) return code.startsWith('Arrow');
  // A dropdown keeps the focus after use, and would take a letter to mean one of its options.
  if (target.matches('select')) return !code.startsWith('Key');
  if (target.matches('input:not([type=checkbox])')) return true;
  return (code === 'Space' || code === 'Enter') && target.matches('a, button, input, summary');
}

/** @param {EventTarget | null} target */
const actionOf = (target) => (target instanceof HTMLElement ? target.dataset.action : undefined);

/**
 * Named actions, held by keys or by on-screen `<button data-action="name">` elements.
 * @template {string} Action
 */
export class Controls {
  /** Whether its keys are kept from the browser, which would scroll the page with some. */
  claimsKeys = true;
  /** @type {Map<string | number, Action>} By key code or pointer id. */
  #held = new Map();
  /** @type {Set<Action>} */
  #pressed = new Set();

  /** @param {Record<Action, string[]>} keys Each action's `KeyboardEvent.code` values. */
  constructor(keys) {
    const actions = /** @type {Action[]} */ (Object.keys(keys));
    addEventListener('keydown', (event) => {
      const action = actions.find((name) => keys[name].includes(event.code));
      if (!action || isTaken(event)) return;
      if (this.claimsKeys) event.preventDefault();
      if (!event.repeat) this.#press(event.code, action);
    });
    addEventListener('pointerdown', (event) => this.#touch(event));
    addEventListener('pointermove', (event) => {
      if (this.#held.has(event.pointerId)) this.#touch(event);
    });
    // Holding a button down would bring up the browser's menu.
    addEventListener('contextmenu', (event) => {
      if (actionOf(event.target)) event.preventDefault();
    });
    // A clicked button would keep the focus, and with it the space bar.
    addEventListener('click', ({ target, detail }) => {
      if (
        detail > 0 &&
        target instanceof HTMLElement &&
        target.matches('button, [type=checkbox]')
      ) {
        target.blur();
      }
    });
    addEventListener('keyup', ({ code }) => this.#release(code));
    addEventListener('pointerup', ({ pointerId }) => this.#release(pointerId));
    addEventListener('pointercancel', ({ pointerId }) => this.#release(pointerId));
    addEventListener('blur', () => this.#release(...this.#held.keys()));
  }

  /** Whether it is down now. @param {Action} action */
  held(action) {
    return [...this.#held.values()].includes(action);
  }

  /** Whether it went down since this was last asked. @param {Action} action */
  pressed(action) {
    return this.#pressed.delete(action);
  }

  /** Drops the presses that nothing has asked about. */
  forgetPresses() {
    this.#pressed.clear();
  }

  /** -1, 0 or 1. @param {Action} negative @param {Action} positive */
  axis(negative, positive) {
    return Number(this.held(positive)) - Number(this.held(negative));
  }

  /** A finger holds the last button that it was over. @param {PointerEvent} event */
  #touch({ pointerId, clientX, clientY }) {
    const action = /** @type {Action} */ (actionOf(document.elementFromPoint(clientX, clientY)));
    if (action && action !== this.#held.get(pointerId)) this.#press(pointerId, action);
  }

  /** @param {string | number} source @param {Action} action */
  #press(source, action) {
    this.#held.set(source, action);
    this.#pressed.add(action);
    this.#lightButtons();
  }

  /** @param {(string | number)[]} sources */
  #release(...sources) {
    for (const source of sources) this.#held.delete(source);
    this.#lightButtons();
  }

  /** `:active` would stay with the button that a finger first touched. */
  #lightButtons() {
    for (const button of document.querySelectorAll('[data-action]')) {
      button.classList.toggle('held', this.held(/** @type {Action} */ (actionOf(button))));
    }
  }
}

/**
 * Follows a finger or the mouse while it is down on an element, in CSS pixels from its corner. Of
 * several fingers it follows the latest.
 * @param {HTMLElement} element
 */
export function trackDrag(element) {
  const drag = { active: false, startX: 0, startY: 0, x: 0, y: 0 };
  /** @type {Map<number, typeof drag>} By pointer id, oldest first. The last is `drag` itself. */
  const fingers = new Map();
  const latest = () => [...fingers.keys()].at(-1);

  element.addEventListener('pointerdown', ({ button, pointerId, offsetX: x, offsetY: y }) => {
    if (button !== 0) return;
    element.setPointerCapture(pointerId);
    const previous = latest();
    if (previous !== undefined) fingers.set(previous, { ...drag });
    fingers.set(pointerId, Object.assign(drag, { active: true, startX: x, startY: y, x, y }));
  });
  element.addEventListener('pointermove', ({ pointerId, offsetX: x, offsetY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    // A waiting finger takes its start along, so that nothing jumps when its turn comes.
    if (finger !== drag) {
      finger.startX += x - finger.x;
      finger.startY += y - finger.y;
    }
    Object.assign(finger, { x, y });
  });
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    fingers.delete(pointerId);
    const next = latest();
    if (next === undefined) drag.active = false;
    else fingers.set(next, Object.assign(drag, fingers.get(next)));
  });
  return drag;
}
