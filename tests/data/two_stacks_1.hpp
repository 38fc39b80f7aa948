// Written by foregone::bake: 15 positions in 134 bytes. Bake it again if the rules change.
#pragma once

#include <foregone/foregone.hpp>

#include "support/stored_rules.hpp"

// clang-format off
// NOLINTBEGIN
inline constexpr const char* two_stacks_1_foregone_pages[] = {
"\10\60\60\60\60\61\70\60\60\60\5\61\60\60\61\61\70\62\60\4\62\60\61\61\61"
"\70\64\1\63\61\61\61\61\70\66\362\1\121\61\61\70\66\200\4\202\2\64\322\6\121"
"\61\70\64\222\6\121\61\70\66\222\6\121\61\70\66\240\3\342\1\64\200\15\202\7\264"
"\1\362\17\121\70\62\60\222\17\121\70\64\262\16\121\70\66\362\15\121\70\66\340\2\302"
"\1\64\362\15\121\70\64\322\15\121\70\66\262\15\121\70\66\340\2\302\1\64\240\12\242"
"\6\264\1\340\35\302\16\324\1"};

inline constexpr ::foregone::baked_table two_stacks_1(
    (stored::two_stacks{}
    ), {two_stacks_1_foregone_pages, 128, 15});
// NOLINTEND
