// Written by foregone::bake: 15 positions in 23 bytes. Bake it again if the rules change.
#pragma once

#include <foregone/foregone.hpp>

#include "support/stored_rules.hpp"

// clang-format off
// NOLINTBEGIN
inline constexpr const char* short_stack_1_foregone_pages[] = {
"\10\5\42\64\4\42\64\102\124\1\42\64\102\124\102\124\200\4\301\3\242\2\123"};

inline constexpr ::foregone::baked_table short_stack_1(
    (stored::short_stack{}
    ), {short_stack_1_foregone_pages, 16, 15});
// NOLINTEND
