// Reads the code samples of a Markdown file. docs/contributing.md gives their conventions.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './commands.js';

export const MANUAL = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

const FENCE = /^ *```(js|ts|html)\b(.*)\n([\s\S]*?)^ *```$/gm;

/** A program, with the lines that its `// =>` comments say it prints. */
export function sample(code) {
  return { code, prints: Array.from(code.matchAll(/\/\/ => (.*)$/gm), ([, line]) => line) };
}

export function samplesIn(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return Array.from(text.matchAll(FENCE), ({ 1: language, 2: info, 3: code, index }) => ({
    ...sample(code),
    place: `${page}:${text.slice(0, index).split('\n').length}`,
    // Which test runs it: 'js', 'ts', 'html' or 'jest'.
    kind: /\bjest\b(?!\.)/.test(info) ? 'jest' : language,
    needsBrowser: /\bbrowser\b/.test(info),
    fileName: info.match(/\bfile=(\S+)/)?.[1],
  }));
}

export const [README_PAIRS, README_WORLD] = samplesIn('README.md');

export const BODIES_3D = sample(`
import { cuboid, sphere, World } from 'sweepbox/3d';

const world = new World();
world.add({ shape: cuboid(2, 2, 2) });
world.add({ shape: sphere(1), z: 1.5 });
world.step();
console.log(world.contacts[0].depth); // => 0.5
`);

/** Enough rows to be shared among threads: a line of boxes, each touching the next. */
export const parallelSample = (threads) =>
  sample(`
import { ParallelBroadPhase } from 'sweepbox/parallel';

ParallelBroadPhase.create({ capacity: 200_000, threads: 2 }).then(async (broad) => {
  for (let i = 0; i < 200_000; i++) broad.boxes.set([i, 0, i + 1, 1], 4 * i);
  const pairs = await broad.findPairs(200_000);
  console.log(broad.threads, pairs.length / 2); // => ${threads} 199999
  broad.close();
});
`);

/** A TMX map in zlib, so that it needs both the XML parser and the engine's decompression. */
export const TILED_MAP = sample(`
import { World } from 'sweepbox';
import { addTiledMap } from 'sweepbox/tiled';

const map = \`<map tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8"/>
  <layer name="Ground" width="2" height="1">
    <data encoding="base64" compression="zlib">eJxjYGBgYARiAAAMAAI=</data>
  </layer>
</map>\`;
const world = new World();
addTiledMap(world, map, { layers: { Ground: 'level' } }).then(({ Ground }) => {
  console.log(Ground.length, world.raycast(-8, 4, 24, 4)?.x); // => 1 8
});
`);
