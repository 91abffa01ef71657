// The browser's side of browser-host.js.
import { parseBoxFile } from '../scenes/box-file.js';
import { runSection } from '../section.js';
import { sections } from '../sections/index.js';

/** @param {import('./node-host.js').Request & { section: string, fileNames: string[] }} request */
async function runInPage({ section, selection, options, fileNames }) {
  selection.files = {};
  for (const [i, name] of fileNames.entries()) {
    const bytes = await (await fetch(`${i}.f32`)).arrayBuffer();
    selection.files[name] = parseBoxFile(`${name}.f32`, new Uint8Array(bytes));
  }
  const listener = { onProgress: Reflect.get(globalThis, 'onProgress') };
  return JSON.stringify(await runSection(await sections[section](), selection, options, listener));
}

Object.assign(globalThis, { runInPage });
