// What the games' pages have in common: starting, pausing, restarting and the overlay's switch.
import { byId, show } from '../../web/site/dom.js';
import { loop } from './loop.js';

/** The keys that every game has. */
export const PAGE_KEYS = {
  play: ['Enter'],
  pause: ['KeyP', 'Escape'],
  overlay: ['KeyO'],
  restart: ['KeyR'],
};

/**
 * @typedef {object} GamePage
 * @property {import('./controls.js').Controls<any>} controls With `PAGE_KEYS` among its keys.
 * @property {(seconds: number) => void} update Called only during play.
 * @property {(fraction: number, overlay: boolean) => void} draw
 * @property {() => void} restart
 * @property {() => { verdict: string, advice: string } | undefined} ending How it ended, if it has.
 */

/** @param {GamePage} game */
export function runGame({ controls, update, draw, restart, ending }) {
  const curtain = byId('curtain');
  const overlay = byId('debug', HTMLInputElement);
  const isPlaying = () => curtain.hidden;
  /** @param {string} id */
  const focusOn = (id) => byId(id).focus({ preventScroll: true });

  function play() {
    if (ending()) restart();
    curtain.hidden = controls.claimsKeys = true;
    controls.forgetPresses();
    // A control that kept the focus would take the space bar from the game.
    focusOn('stage');
  }

  function playAfresh() {
    restart();
    play();
  }

  /** @param {{ verdict: string, advice: string }} message @param {string} button */
  function stop(message, button) {
    curtain.hidden = controls.claimsKeys = false;
    show({ ...message, play: button });
  }

  function pause() {
    if (!isPlaying()) return;
    stop({ verdict: 'Paused', advice: '' }, 'Resume');
    focusOn('play');
  }

  byId('play').addEventListener('click', play);
  byId('restart').addEventListener('click', playAfresh);
  byId('pause').addEventListener('click', pause);
  // A tap makes no click while another finger is down.
  byId('pause').addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault();
    pause();
  });
  overlay.addEventListener('change', () => isPlaying() && focusOn('stage'));
  addEventListener('blur', pause);
  document.addEventListener('visibilitychange', pause);

  controls.claimsKeys = false;
  focusOn('play');
  loop(
    (seconds) => {
      if (controls.pressed('play') && !isPlaying()) play();
      if (controls.pressed('pause')) isPlaying() ? pause() : play();
      if (controls.pressed('restart')) playAfresh();
      if (controls.pressed('overlay')) overlay.checked = !overlay.checked;
      if (!isPlaying()) return;
      update(seconds);
      // Play again does not get the focus, or a last jump would press it.
      const message = ending();
      if (message) stop(message, 'Play again');
    },
    // The overlay shows bodies where they really are, so the picture under it must too.
    (fraction) => draw(isPlaying() && !overlay.checked ? fraction : 1, overlay.checked),
  );
}
