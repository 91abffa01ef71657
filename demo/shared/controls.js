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

/**
 * Named actions, held by keys or by on-screen `<button data-action="name">` elements.
 * @template {string} Action
 */
export class Controls {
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
      event.preventDefault();
      if (!event.repeat) this.#press(event.code, action);
    });
    addEventListener('pointerdown', ({ target, pointerId }) => {
      const name = target instanceof HTMLElement && target.dataset.action;
      if (name) this.#press(pointerId, /** @type {Action} */ (name));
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
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('pointerup', ({ pointerId }) => this.#held.delete(pointerId));
    addEventListener('pointercancel', ({ pointerId }) => this.#held.delete(pointerId));
    addEventListener('blur', () => this.#held.clear());
  }

  /** Whether it is down now. @param {Action} action */
  held(action) {
    return [...this.#held.values()].includes(action);
  }

  /** Whether it went down since this was last asked. @param {Action} action */
  pressed(action) {
    return this.#pressed.delete(action);
  }

  /** -1, 0 or 1. @param {Action} negative @param {Action} positive */
  axis(negative, positive) {
    return Number(this.held(positive)) - Number(this.held(negative));
  }

  /** @param {string | number} source @param {Action} action */
  #press(source, action) {
    this.#held.set(source, action);
    this.#pressed.add(action);
  }
}

/**
 * Follows a finger or the mouse while it is down on an element, in CSS pixels from its corner.
 * @param {HTMLElement} element
 */
export function trackDrag(element) {
  const drag = { active: false, startX: 0, startY: 0, x: 0, y: 0 };
  element.addEventListener('pointerdown', ({ isPrimary, button, pointerId, offsetX, offsetY }) => {
    if (!isPrimary || button !== 0) return;
    element.setPointerCapture(pointerId);
    Object.assign(drag, { active: true, startX: offsetX, startY: offsetY, x: offsetX, y: offsetY });
  });
  element.addEventListener('pointermove', ({ isPrimary, offsetX, offsetY }) => {
    if (isPrimary && drag.active) Object.assign(drag, { x: offsetX, y: offsetY });
  });
  element.addEventListener('lostpointercapture', ({ isPrimary }) => {
    if (isPrimary) drag.active = false;
  });
  return drag;
}
