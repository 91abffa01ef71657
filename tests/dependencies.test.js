// docs/architecture.md promises that dependencies point one way.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';

const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .filter((file) => /\.(c|h|js)$/.test(file) && !file.startsWith('generated'))
    .map((file) => ({ file, text: readFileSync(join(root, file), 'utf8') }));

/** The uses of a folder that comes before the user's own in `order`. */
function upwardUses(order, uses) {
  const rank = (path) => order.indexOf(path.split('/')[0]);
  expect(uses.length).toBeGreaterThan(50);
  return uses.filter(([from, to]) => rank(to) >= 0 && rank(to) < rank(from));
}

test('each folder of C includes only those below it', () => {
  const order = 'wasm mover world collide shape broad tree base sweepbox'.split(' ');
  const uses = filesIn('c_src').flatMap(({ file, text }) =>
    Array.from(text.matchAll(/^#include "(.+)"/gm), ([, header]) => [file, header]),
  );
  expect(upwardUses(order, uses)).toEqual([]);
  const ofThreads = uses.filter(([, to]) => to.startsWith('broad/threads'));
  expect(ofThreads.filter(([from]) => !/^(wasm|broad\/threads)\//.test(from))).toEqual([]);
});

test('each folder of JS imports only those below it', () => {
  const uses = filesIn('js').flatMap(({ file, text }) =>
    Array.from(text.matchAll(/from '(\..+)';/g), ([, path]) => [
      file,
      relative('js', join('js', dirname(file), path)),
    ]),
  );
  expect(upwardUses(['tiled', 'world', 'shapes', 'parallel', 'broad', 'runtime'], uses)).toEqual(
    [],
  );
});

test('only the Tiled loader imports a package, and only its entry imports the loader', () => {
  const importing = (pattern) =>
    filesIn('js').flatMap(({ file, text }) => (pattern.test(text) ? file : []));
  expect(importing(/^(import|export|\}).* from '[^.]/m)).toEqual(['tiled/format/xml.js']);
  expect(importing(/ from '\..*\/tiled[/.]/)).toEqual(['tiled.js']);
});
