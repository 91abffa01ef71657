const BAR_WIDTH = 20;

/**
 * A bar that redraws itself on a terminal. Anywhere else it is a line for each job.
 * @param {NodeJS.WriteStream} stream
 */
export function createProgress(stream) {
  let shown = '';
  /** @param {string} text */
  function draw(text) {
    if (text === shown) return;
    shown = text;
    if (stream.isTTY) stream.write(`\r\x1b[K${text}`);
    else if (text) stream.write(`${text}\n`);
  }
  return {
    /** @param {string} section @param {number} fraction @param {string} label */
    show(section, fraction, label) {
      const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      draw(`${stream.isTTY ? bar : '…'} ${section}: ${label}`);
    },
    clear: () => draw(''),
  };
}
