// What a mover's blockers have done since its last move, and what it remembers for its next.
#pragma once

#include "mover/state.h"

/// How far the floor that the mover stood on has taken its foot since. False if it has no floor.
bool sb_find_carry(const sb_mover *mover, uint32_t *floor, sb_vec *motion);

/// Lists the blockers that have moved, and may matter within `reach` of the mover.
void sb_find_shifts(sb_mover *mover, double reach);

/// NULL if a blocker has not moved.
const sb_shift *sb_shift_of(const sb_mover *mover, uint32_t body);

/// Records a move that has been made, at the time of its tick.
void sb_remember_move(const sb_mover *mover, const sb_move *move, double time);
