// Checks of the library's own invariants. Test builds define SB_ASSERTS; shipped ones pay nothing.
#pragma once

#ifdef SB_ASSERTS
#include <assert.h>
#define SB_ASSERT(condition) assert(condition)
#else
#define SB_ASSERT(condition) ((void)sizeof(!(condition)))
#endif
