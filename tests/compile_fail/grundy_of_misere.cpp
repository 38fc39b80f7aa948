// expect: do not hold in misere play
#include <foregone/foregone.hpp>

int main() { foregone::grundy(foregone::misere(foregone::nim{}), {1, 2, 3}); }
