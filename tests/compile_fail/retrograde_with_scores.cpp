// expect: retrograde needs a game of wins, losses and draws
// Endless play has no score.
#include <foregone/foregone.hpp>

int main() { return foregone::retrograde(foregone::kalah<2, 2>{}, {}).size() > 0; }
