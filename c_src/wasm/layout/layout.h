// The programs in this folder tell the build how C lays out what JS reads and writes, so that no
// offset or constant is typed twice. scripts/write-layout.js runs them.
#ifndef SB_WASM_LAYOUT_LAYOUT_H
#define SB_WASM_LAYOUT_LAYOUT_H

#include "base/simd.h"

/// Adds `name` to the object `group` of the generated file. With no group it is an export itself.
SB_IMPORT(report) void sb_report(const char *group, const char *name, double value);

/// Reports SB_NAME as NAME.
#define CONSTANT(name) sb_report(NULL, #name, SB_##name)
/// Reports the size of sb_type as `type.BYTES`.
#define SIZE(type) sb_report(#type, "BYTES", sizeof(sb_##type))
/// Reports the offset of a member of sb_type, in bytes, as `type.member`.
#define OFFSET(type, member) sb_report(#type, #member, offsetof(sb_##type, member))

#endif
