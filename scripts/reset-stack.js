// Usage: node scripts/reset-stack.js <module.wasm>
// Makes each export start from an empty C stack. An exception that passes through wasm, such as a
// JS stack overflow, skips the code that gives frames back, and the stack would shrink for good.
// No export is called while another runs, so there is never a frame to keep.
import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';

const { Features, i32 } = binaryen;
const [path] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(path));
module.setFeatures(
  Features.SIMD128 |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.NontrappingFPToInt |
    Features.SignExt |
    Features.Atomics |
    Features.MutableGlobals,
);

// The linker makes the stack pointer the first global. A worker sets `stack_top` to its own stack.
const pointer = binaryen.getGlobalInfo(module.getGlobalByIndex(0));
if (!pointer.mutable) throw new Error(`The first global of ${path} is not a stack pointer.`);
module.addGlobal('stack_top', i32, true, module.copyExpression(pointer.init));
module.addGlobalExport('stack_top', 'stack_top');

const functions = Array.from({ length: module.getNumExports() }, (_, i) =>
  binaryen.getExportInfo(module.getExportByIndex(i)),
).filter(({ kind }) => kind === binaryen.ExternalFunction);

for (const { name, value: callee } of functions) {
  const { params, results } = binaryen.getFunctionInfo(module.getFunction(callee));
  const args = binaryen.expandType(params).map((type, i) => module.local.get(i, type));
  const reset = module.global.set(pointer.name, module.global.get('stack_top', i32));
  const body = module.block(null, [reset, module.call(callee, args, results)], results);
  module.addFunction(`export_${name}`, params, results, [], body);
  module.removeExport(name);
  module.addFunctionExport(`export_${name}`, name);
}

binaryen.setDebugInfo(Boolean(process.env.PROFILE));
writeFileSync(path, module.emitBinary());
