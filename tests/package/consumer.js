// Small programs inside the project that has the tarball installed.
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';
import { run, USERS_MODULES } from './commands.js';

/** Writes `{ path: text }` into a new folder, and returns the folder. */
export function writeProgram(files, project = inject('package').consumer) {
  const folder = mkdtempSync(join(project, 'program-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The lines that a module prints in Node. */
export function printedByNode(code, project) {
  return run(process.execPath, ['main.js'], writeProgram({ 'main.js': code }, project));
}

/** Lets a program import these of a user's tools, as if it had installed them. */
export function withTools(folder, names) {
  mkdirSync(join(folder, 'node_modules'));
  for (const name of names)
    symlinkSync(join(USERS_MODULES, name), join(folder, 'node_modules', name));
  return folder;
}
