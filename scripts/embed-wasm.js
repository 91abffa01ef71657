// Usage: node scripts/embed-wasm.js <module.wasm> <folder>
// Writes the module into the folder twice: as a .wasm file and compressed in an ES module. Both
// carry one id, by which useCompiledModule() knows what it was given.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compress } from './lz4.js';

const [source, folder] = process.argv.slice(2);
const name = basename(source, '.wasm');
const code = readFileSync(source);
const id = `${name} ${createHash('sha256').update(code).digest('hex').slice(0, 12)}`;

// A custom section: kind 0, its size, and its length-prefixed name. Sizes under 128 are one byte.
const payload = Buffer.from(`\x08sweepbox${id}`);
const bytes = Buffer.concat([code, Buffer.from([0, payload.length]), payload]);

const embedded = { id, size: bytes.length, base64: compress(bytes).toString('base64') };
writeFileSync(join(folder, `${name}.wasm`), bytes);
writeFileSync(
  join(folder, `${name}.js`),
  `// Written by \`make wasm\`.\nexport default ${JSON.stringify(embedded)};\n`,
);
