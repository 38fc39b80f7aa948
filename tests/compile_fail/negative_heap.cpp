// expect: a_heap_cannot_be_negative
#include <foregone/foregone.hpp>

static_assert(foregone::winning_move(foregone::grundys_game{}, {8, -1}));
