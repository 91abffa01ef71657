// The constants that are the same in every module.
#include "sweepbox.h"
#include "wasm/layout/layout.h"

SB_EXPORT(describe) void describe(void) {
  CONSTANT(OK);
  CONSTANT(INVALID_ARGUMENT);
  CONSTANT(INVALID_SHAPE);
  CONSTANT(REMOVED_BODY);
  CONSTANT(CAPACITY);
  CONSTANT(TOO_MANY_PAIRS);
}
