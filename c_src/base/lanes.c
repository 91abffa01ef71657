#include "base/lanes.h"

// A swizzle names bytes, and these are the four of each lane.
enum { A = 0x03020100, B = 0x07060504, C = 0x0B0A0908, D = 0x0F0E0D0C };

// clang-format off
_Alignas(16) const uint32_t sb_packing[1U << SB_LANES][SB_LANES] = {
    {0},    {A},       {B},       {A, B},
    {C},    {A, C},    {B, C},    {A, B, C},
    {D},    {A, D},    {B, D},    {A, B, D},
    {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D}};
// clang-format on
