// expect: the_heap_is_too_large_and_no_period_is_proved
#include <foregone/foregone.hpp>

static_assert(foregone::grundy(foregone::grundys_game{}, 1'000'000'000'000) != 0);
