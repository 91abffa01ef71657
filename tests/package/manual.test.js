// Every JavaScript sample in the manual runs against the tarball, and prints what it says it does.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { expectPageToPrint } from './browser.js';
import { BUNDLERS } from './bundlers.js';
import { ROOT, run } from './commands.js';
import { writeProgram } from './consumer.js';
import { MANUAL, samplesIn } from './samples.js';

const PEERS = ['check2d', 'sat', 'flatbush', 'box-intersect'];

beforeAll(() => {
  for (const peer of PEERS) {
    const [from, to] = [ROOT, inject('package').consumer].map((top) =>
      join(top, 'node_modules', peer),
    );
    symlinkSync(from, to);
  }
});

for (const page of MANUAL) {
  const samples = samplesIn(page).filter(({ kind }) => kind === 'js');
  const modules = samples.filter(({ fileName }) => fileName);
  const files = Object.fromEntries(modules.map(({ fileName, code }) => [fileName, code]));

  for (const { code, prints, place, needsBrowser, fileName } of samples) {
    test(place, async () => {
      if (fileName) {
        expect(samples.some((other) => other.code.includes(`'./${fileName}'`))).toBe(true);
        return;
      }
      const folder = writeProgram({ ...files, 'main.js': code });
      if (needsBrowser) {
        await BUNDLERS.esbuild(folder);
        await expectPageToPrint(`${folder}/dist`, prints);
      } else {
        expect(await run(process.execPath, ['main.js'], folder)).toEqual(prints);
      }
    });
  }
}
