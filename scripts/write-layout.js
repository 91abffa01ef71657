// Usage: node scripts/write-layout.js <program.wasm> <layout.js>
// Runs a program of c_src/wasm/layout, and writes what it reports as an ES module.
import { readFileSync, writeFileSync } from 'node:fs';

const [source, target] = process.argv.slice(2);
/** @type {Record<string, any>} */
const layout = {};

/** @param {number} address Of a C string. */
function textAt(address) {
  const bytes = Buffer.from(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  return bytes.toString('ascii', address, bytes.indexOf(0, address));
}

/** @type {(group: number, name: number, value: number) => void} */
function report(group, name, value) {
  const entry = { [textAt(name)]: value };
  if (group === 0) Object.assign(layout, entry);
  else layout[textAt(group)] = { ...layout[textAt(group)], ...entry };
}

const program = new WebAssembly.Module(readFileSync(source));
const { exports } = new WebAssembly.Instance(program, { env: { report } });
/** @type {Function} */ (exports.describe)();

const lines = Object.entries(layout).map(
  ([name, value]) => `export const ${name.toUpperCase()} = ${JSON.stringify(value)};\n`,
);
writeFileSync(target, `// Written by \`make wasm\`.\n${lines.join('')}`);
