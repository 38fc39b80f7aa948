// A user's first program. Taking 1 to 3 stones, the multiples of 4 lose.
#include <foregone/foregone.hpp>

static_assert(FOREGONE_VERSION_MAJOR == 2);
static_assert(foregone::solve(foregone::take_away{3}, 8).value == foregone::outcome::loss);

int main() { return foregone::solve(foregone::take_away{3}, 1001).best == 1 ? 0 : 1; }
