// Packs the package and installs the tarball in a project outside the checkout.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install, ROOT, run } from './commands.js';

export default async function setup(project) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sweepbox-')));
  const packed = await run('npm', ['pack', '--silent', '--pack-destination', scratch], ROOT);
  const tarball = join(scratch, packed.at(-1));
  const consumer = await install(tarball, join(scratch, 'consumer'));
  project.provide('package', { scratch, tarball, consumer });
  return () => rmSync(scratch, { recursive: true });
}
