// The browser's side of browser-host.js.
import { parseBoxFile } from '../scenes/box-file.js';
import { sections } from '../sections/index.js';
import { runWatched } from '../watchdog.js';

/** @param {Parameters<typeof runWatched>[1] & { section: string, fileNames: string[] }} request */
async function runInPage({ section, selection, options, checkpoint, fileNames }) {
  selection.files = {};
  for (const [i, name] of fileNames.entries()) {
    const bytes = await (await fetch(`${i}.f32`)).arrayBuffer();
    selection.files[name] = parseBoxFile(`${name}.f32`, new Uint8Array(bytes));
  }
  const send = Reflect.get(globalThis, 'send');
  await runWatched(await sections[section](), { selection, options, checkpoint }, (message) =>
    send(JSON.stringify(message)),
  );
}

Object.assign(globalThis, { runInPage });
