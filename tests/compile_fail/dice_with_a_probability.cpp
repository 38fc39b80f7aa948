// expect: a whole number for the weight
// within: 10
#include <foregone/foregone.hpp>

#include "support/dice_games.hpp"

struct coin : support::one_throw {
  static constexpr void play(position /*p*/, move /*m*/, auto&& land) { land(1, 0.5); }
};

int main() {
  foregone::random_source random;
  return foregone::sample(coin{}, 0, 0, random);
}
