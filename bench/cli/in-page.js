// The browser's side of browser-host.js.
import { parseBoxFile } from '../scenes/box-file.js';
import { runSection } from '../section.js';
import { sections } from '../sections/index.js';

const REPORT_EVERY_MS = 200;

/**
 * A report waits for the driver, and that pause must not come before every turn.
 * @param {(fraction: number, label: string) => unknown} report
 * @returns {typeof report}
 */
function sparing(report) {
  let last = { label: '', at: 0 };
  return (fraction, label) => {
    if (label === last.label && performance.now() - last.at < REPORT_EVERY_MS) return;
    last = { label, at: performance.now() };
    return report(fraction, label);
  };
}

/** @param {import('./node-host.js').Request & { section: string, fileNames: string[] }} request */
async function runInPage({ section, selection, options, fileNames }) {
  selection.files = {};
  for (const [i, name] of fileNames.entries()) {
    const bytes = await (await fetch(`${i}.f32`)).arrayBuffer();
    selection.files[name] = parseBoxFile(`${name}.f32`, new Uint8Array(bytes));
  }
  const listener = { onProgress: sparing(Reflect.get(globalThis, 'onProgress')) };
  return JSON.stringify(await runSection(await sections[section](), selection, options, listener));
}

Object.assign(globalThis, { runInPage });
