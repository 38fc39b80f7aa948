// Written by foregone::bake: 12 positions in 29 bytes. Bake it again if the rules change.
#pragma once

#include <foregone/foregone.hpp>

#include "support/stored_rules.hpp"

// clang-format off
// NOLINTBEGIN
inline constexpr const char* row_of_heaps_1_foregone_pages[] = {
"\1\4\100\42\44\66\5\10\340\1\102\44\66\11\14\300\3\202\2\104\66\340\4\242\3"
"\324\1\322\1"};

inline constexpr ::foregone::baked_table row_of_heaps_1(
    (stored::row_of_heaps{}
    ), {row_of_heaps_1_foregone_pages, 27, 12});
// NOLINTEND
