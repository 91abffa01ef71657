// The programs in this folder tell the build how C lays out what JS reads and writes, so that no
// offset or constant is typed twice. scripts/write-layout.js runs them.
#pragma once

#include "base/simd.h"

/// Adds `name` to the object `group` of the generated file. With no group it is an export itself.
SB_IMPORT(report) void sb_report(const char *group, const char *name, double value);

/// Reports SB_NAME as NAME.
#define CONSTANT(name) sb_report(NULL, #name, SB_##name)
/// Reports the size of sb_type as `type.BYTES`.
#define SIZE(type) sb_report(#type, "BYTES", sizeof(sb_##type))
/// Reports the offsets of up to six members of sb_type, in bytes, each as `type.member`. A shorter
/// list is padded with its first member, which does no harm.
#define OFFSETS(type, a, ...) SIX_OFFSETS(type, a, __VA_ARGS__, a, a, a, a, a)
#define SIX_OFFSETS(type, a, b, c, d, e, f, ...)                                                   \
  (OFFSET(type, a), OFFSET(type, b), OFFSET(type, c), OFFSET(type, d), OFFSET(type, e),            \
   OFFSET(type, f))
#define OFFSET(type, member) sb_report(#type, #member, offsetof(sb_##type, member))
