// Written by foregone::bake: 60 positions in 116 bytes. Bake it again if the rules change.
#pragma once

#include <foregone/foregone.hpp>

#include "support/stored_rules.hpp"

// clang-format off
// NOLINTBEGIN
inline constexpr const char* pile_1_foregone_pages[] = {
"\1\40\61\4\40\61\5\40\61\11\40\61\15\40\61\21\40\61\25\40\61\31\40\61\35"
"\40\61\201\5\242\4\303\3\344\2\205\2\246\1\127\10\40\61\14\40\61\20\40\61\24"
"\40\61\30\40\61\34\40\61\40\61\341\4\202\4\243\3\304\2\345\1\206\1\67\360\3"
"\301\10\342\7\203\7\244\6\305\5\346\4\127\341\13\202\13\243\12\304\11\345\10\226\10"
"\340\30\202\30\204\30\206\30\250\22\212\12\254\6\236\3"};

inline constexpr ::foregone::baked_table pile_1(
    (stored::pile{}
    ), {pile_1_foregone_pages, 100, 60});
// NOLINTEND
