// expect: default-constructible and copyable
// A move with a const field cannot be assigned.
#include <foregone/foregone.hpp>

struct rules {
  using position = int;
  struct move {
    const int taken;
  };
};

int main() { foregone::alpha_beta(rules{}, 3); }
