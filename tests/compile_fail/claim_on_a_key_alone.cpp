// expect: can be told apart only by their `key`
// The key leaves out `last`, and nothing else can tell whether two positions differ in it.
#include <foregone/search/for_each_position.hpp>

struct rules {
  struct position {
    int left;
    double last;
  };
  using move = int;
  void moves(position /*p*/, auto&& /*offer*/) const {}
  position play(position p, move /*m*/) const { return p; }
  int key(position p) const { return p.left; }
};

int main() {
  foregone::for_each_position(rules{}, {3, 0.5}, [](rules::position, foregone::outcome) {});
}
