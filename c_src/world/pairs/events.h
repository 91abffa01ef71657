// Turns the pairs of two steps into enters, stays and exits.
#pragma once

#include "world/state.h"

/// Makes the pairs that a step has put in `old_pairs` the current ones, and starts reporting their
/// events. False, with nothing changed, if memory ran out. A pair is early if its t is below 1.
bool sb_begin_events(sb_world *world, bool has_early_pairs);

/// Ends the last step, if its events have not all been taken.
void sb_drop_events(sb_world *world);
