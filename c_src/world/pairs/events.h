// Turns the pairs of two steps into enters, stays and exits.
#ifndef SB_WORLD_PAIRS_EVENTS_H
#define SB_WORLD_PAIRS_EVENTS_H

#include "world/state.h"

/// Makes the pairs that a step has put in `old_pairs` the current ones, and starts reporting their
/// events. False, with nothing changed, if memory ran out.
bool sb_begin_events(sb_world *world);

/// Ends the last step, if its events have not all been taken.
void sb_drop_events(sb_world *world);

#endif
