// expect: expectimax is for games with dice
#include <foregone/foregone.hpp>

int main() { foregone::expectimax(foregone::take_away{3}, 5); }
