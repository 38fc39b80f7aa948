// expect: this call cannot take a game with dice
#include <foregone/foregone.hpp>

#include "support/dice_games.hpp"

int main() { foregone::minimax(support::pig{}, support::pig::start()); }
