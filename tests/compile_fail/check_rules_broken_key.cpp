// expect: positions_with_the_same_key_play_differently
// The compiler names the law that is broken.
#include <foregone/foregone.hpp>

struct rules : foregone::take_away {
  static constexpr int key(int left) { return left % 4; }
};

constexpr auto report = foregone::check_rules(rules{}, 8);
