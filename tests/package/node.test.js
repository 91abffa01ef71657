import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { install, ROOT, run } from './commands.js';
import { printedByNode, writeProgram } from './consumer.js';
import { BODIES_3D, parallelSample, README_PAIRS, README_WORLD, TILED_MAP } from './samples.js';

const ENTRIES = {
  sweepbox:
    'BroadPhase World box capsule cast circle collide compound debugDraw distance ellipse ' +
    'findPairs manifold polygon polyline segment',
  'sweepbox/broad': 'BroadPhase findPairs',
  'sweepbox/3d': 'World cast collide compound cuboid distance manifold sphere',
  'sweepbox/parallel': 'ParallelBroadPhase',
  'sweepbox/tiled': 'addTiledMap',
};
const PROGRAMS = [README_PAIRS, README_WORLD, BODIES_3D, parallelSample(2), TILED_MAP];

test('the tarball runs when imported', async () => {
  for (const { code, prints } of PROGRAMS) expect(await printedByNode(code)).toEqual(prints);
});

test.runIf(process.features.require_module)('the tarball runs when required', async () => {
  for (const { code, prints } of PROGRAMS) {
    const commonJs = code.replace(/import (\{[^}]*\}) from ('.*');/g, 'const $1 = require($2);');
    const folder = writeProgram({ 'main.cjs': commonJs });
    expect(await run(process.execPath, ['main.cjs'], folder)).toEqual(prints);
  }
});

test('it installs from a git URL, with no compiler and no scripts', async () => {
  // A new repository of the working tree, so that uncommitted changes are tested too.
  const { scratch } = inject('package');
  const repository = join(scratch, 'sweepbox.git');
  const git = (...args) => run('git', ['--git-dir', repository, '--work-tree', '.', ...args], ROOT);
  await run('git', ['init', '--bare', repository]);
  await git('add', '--all');
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgSign=false'];
  await git(...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Snapshot');

  const project = await install(`git+${pathToFileURL(repository)}`, join(scratch, 'from-git'));
  for (const { code, prints } of PROGRAMS) {
    expect(await printedByNode(code, project)).toEqual(prints);
  }
});

test("it installs from a clone, by the README's command", async () => {
  const [, flag] = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/^npm install (\S+) path/m);
  const project = await install(ROOT, join(inject('package').scratch, 'from-clone'), flag);
  expect(lstatSync(join(project, 'node_modules/sweepbox')).isDirectory()).toBe(true);
  for (const { code, prints } of PROGRAMS) {
    expect(await printedByNode(code, project)).toEqual(prints);
  }
});

test.for(Object.entries(ENTRIES))('%s exports its API and no more', async ([entry, names]) => {
  const printed = await printedByNode(`
    import * as entry from '${entry}';
    import { SweepboxError } from 'sweepbox';
    console.log(Object.keys(entry).join(' '));
    console.log(entry.SweepboxError === SweepboxError);`);
  const exported = [...names.split(' '), 'SweepboxError', 'useCompiledModule'].sort();
  expect(printed).toEqual([exported.join(' '), 'true']);
});

test('importing compiles nothing, and first use compiles one module once', async () => {
  const printed = await printedByNode(`
    const calls = [];
    for (const name of ['Module', 'Instance', 'Memory', 'compile', 'instantiate', 'validate']) {
      const note = (trap) => (...args) => (calls.push(name), Reflect[trap](...args));
      WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: note('apply'),
        construct: note('construct'),
      });
    }
    const globals = Reflect.ownKeys(globalThis).length;
    for (const entry of ${JSON.stringify(Object.keys(ENTRIES))}) await import(entry);
    console.log(calls, Reflect.ownKeys(globalThis).length - globals);

    const { BroadPhase } = await import('sweepbox');
    for (let i = 0; i < 2; i++) new BroadPhase({ capacity: 1 }).findPairs(1);
    console.log(calls);`);
  // The first two are the unpacker's.
  expect(printed).toEqual(['[] 0', "[ 'Module', 'Instance', 'Module', 'Instance', 'Instance' ]"]);
});

test('the shipped .wasm files serve a host that forbids compiling', async () => {
  const prepare = `
    import { readdirSync, readFileSync } from 'node:fs';
    import { useCompiledModule } from 'sweepbox';

    const folder = new URL('.', import.meta.resolve('sweepbox/wasm/broad.wasm'));
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.wasm'))) {
      const url = new URL(import.meta.resolve('sweepbox/wasm/' + file));
      useCompiledModule(new WebAssembly.Module(readFileSync(url)));
    }
    WebAssembly.compile = WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct() { throw new Error('Compiling is forbidden'); },
    });`;
  for (const { code, prints } of PROGRAMS) {
    const folder = writeProgram({ 'prepare.js': prepare, 'main.js': code });
    const printed = await run(process.execPath, ['--import', './prepare.js', 'main.js'], folder);
    expect(printed).toEqual(prints);
  }
});
