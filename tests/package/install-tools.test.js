// The installer on pretend machines, whose PATH holds a shell and stand-ins for everything else.
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run } from './commands.js';
import { writeProgram } from './consumer.js';

const SUDO = 'exec "$@"';
const APT_GET = 'echo "$*" >> "$PATH/apt.log"';

/** @param programs The body of a shell script for each name. */
async function machineWith(programs) {
  const scripts = Object.entries(programs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const bin = writeProgram(Object.fromEntries(scripts));
  for (const [name] of scripts) chmodSync(join(bin, name), 0o755);
  for (const name of ['bash', 'env', 'grep', 'ln']) {
    symlinkSync((await run('which', [name]))[0], join(bin, name));
  }
  const log = join(bin, 'apt.log');
  return {
    install: (group) => run('scripts/install-tools.sh', [group], ROOT, { PATH: bin }),
    aptCalls: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []),
  };
}

test('it installs only what is missing, and then does nothing', async () => {
  const machine = await machineWith({
    'firefox-esr': '',
    WebKitWebDriver: '',
    xauth: '',
    sudo: SUDO,
    'apt-get': `${APT_GET}; ln -sf xauth "$PATH/xvfb-run"`,
  });
  expect(await machine.install('engines')).toEqual(['Installing xvfb']);
  expect(await machine.install('engines')).toEqual([]);
  expect(machine.aptCalls()).toEqual([
    expect.stringMatching(/ update$/),
    expect.stringMatching(/ install -y --no-install-recommends xvfb$/),
  ]);
});

test('it fails if apt leaves something missing', async () => {
  const machine = await machineWith({ sudo: SUDO, 'apt-get': APT_GET });
  await expect(machine.install('lint')).rejects.toThrow(/still missing[\s\S]*clang-tidy-19/);
});

test('a chromium that is only a stub counts as missing', async () => {
  const missingWith = async (chromium) =>
    (await (await machineWith({ chromium })).install('test').catch((error) => error)).message;
  expect(await missingWith('exit 1')).toMatch(/^ +chromium +a working chromium/m);
  expect(await missingWith('')).not.toMatch(/^ +chromium /m);
});

test('without apt it says what to install', async () => {
  const machine = await machineWith({ git: '' });
  const { message } = await machine.install('test').catch((error) => error);
  expect(message).toMatch(/^ +libsimde-dev +the SIMDe headers$/m);
  expect(message).toMatch(/^ +clang-19 /m);
  expect(message).not.toMatch(/^ +git /m);
});
