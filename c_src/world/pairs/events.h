// Turns a step's pairs into enters, stays and exits.
#pragma once

#include "world/state.h"

/// Starts reporting the events of pairs that have just been merged.
void sb_begin_events(sb_world *world);

/// Ends the last step, if its events have not all been taken.
void sb_drop_events(sb_world *world);

/// Empties the logs.
void sb_forget_events(sb_world *world);
