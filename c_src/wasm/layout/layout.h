// The programs in this folder tell the build how C lays out what JS reads and writes, so that no
// offset or constant is typed twice. scripts/write-layout.js runs them.
#pragma once

#include "base/simd.h"

/// Adds `name` to the object `group` of the generated file. With no group it is an export itself.
SB_IMPORT(report) void sb_report(const char *group, const char *name, double value);

/// Reports the size of sb_type as `type.BYTES`.
#define SIZE(type) sb_report(#type, "BYTES", sizeof(sb_##type))
/// Reports the offset of a member of sb_type, in bytes, as `type.member`.
#define OFFSET(type, member) sb_report(#type, #member, offsetof(sb_##type, member))
/// The same for two to six members; and as many constants, each SB_NAME as NAME. A shorter list is
/// padded with its first item, which does no harm.
#define OFFSETS(type, a, ...) SIX(OFFSET, type, a, __VA_ARGS__, a, a, a, a, a)
#define CONSTANTS(a, ...) SIX(CONSTANT, SB_, a, __VA_ARGS__, a, a, a, a, a)

#define CONSTANT(prefix, name) sb_report(NULL, #name, prefix##name)
#define SIX(F, x, a, b, c, d, e, f, ...) (F(x, a), F(x, b), F(x, c), F(x, d), F(x, e), F(x, f))
