// Runs programs as a user's shell would.
import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = resolve(import.meta.dirname, '../..');

/** npm and git, and what git's own scripts call. */
const INSTALLER_TOOLS = ['node', 'npm', 'git', 'sh', 'basename', 'sed', 'uname'];

/** The path of one of the checkout's development tools. */
export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** Where the tools are that only a user of the package would have, such as Parcel and Jest. */
export const USERS_MODULES = join(import.meta.dirname, 'tools/node_modules');

/** Returns the lines that a program prints, or throws with all that it said. */
export async function run(program, args, cwd, environment) {
  const env = { ...process.env, NODE_ENV: undefined, FORCE_COLOR: undefined, ...environment };
  try {
    const { stdout } = await promisify(execFile)(program, args, { cwd, env, timeout: 110_000 });
    return stdout.split('\n').slice(0, -1);
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Makes a project that depends on `source`, with scripts off and no compiler on PATH. */
export async function install(source, folder, ...moreFlags) {
  const bin = join(folder, '.bin');
  mkdirSync(bin, { recursive: true });
  for (const path of await run('which', INSTALLER_TOOLS)) {
    symlinkSync(path, join(bin, path.split('/').at(-1)));
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--cache', join(folder, '.cache')];
  await run('npm', ['install', ...flags, ...moreFlags, source], folder, { PATH: bin });
  return folder;
}
