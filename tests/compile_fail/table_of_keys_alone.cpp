// expect: holds only the `key`.*for_each_position
// A position with a double cannot be packed, so the table does not keep it.
#include <foregone/foregone.hpp>

#include "support/guarded_stones.hpp"

int main() {
  return (*foregone::retrograde(support::guarded_stones<double>{}, {9}).begin()).first.left;
}
