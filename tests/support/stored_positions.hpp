// One random graph, with its nodes written as each kind of position that a table stores
// differently.
#pragma once

#include "support/random_games.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace support {

/// A `Form` has a `position`, `position_at(node)` and `node_of(position)`.
template <class Form>
struct dressed_graph {
  using position = typename Form::position;
  using move = int;

  Form form{};
  random_game<> graph{1, 400, 4, 0, true};

  [[nodiscard]] position position_at(int node) const { return form.position_at(node); }
  static int node_of(const position& p) { return Form::node_of(p); }

  [[nodiscard]] position start() const { return position_at(0); }
  void moves(const position& p, auto&& offer) const { graph.moves(node_of(p), offer); }
  [[nodiscard]] position play(const position& p, move m) const {
    return position_at(graph.play(node_of(p), m));
  }
};

/// Fields of every sort, which take several words when they are packed.
struct mixed_form {
  enum shade { light, dark };
  struct position {
    bool is_odd = false;
    std::int16_t negative = 0;
    shade side = light;
    std::optional<char> letter;
    std::array<std::uint64_t, 2> noise{};
  };
  static position position_at(int node) {
    foregone::random_source random(static_cast<std::uint64_t>(node));
    position p{node % 2 == 1,
               static_cast<std::int16_t>(-node),
               node % 3 == 0 ? dark : light,
               {},
               {random(), random()}};
    if (node % 5 == 4) p.letter = 'x';
    return p;
  }
  static int node_of(const position& p) {
    return p.is_odd == (p.negative % 2 != 0) ? -p.negative : -1;
  }
};

/// One word, of which the nodes from `sparse_from` on use few of the patterns.
struct scattered_form {
  struct position {
    int node = 0;
    std::uint16_t noise = 0;
  };
  int sparse_from = 0;

  [[nodiscard]] position position_at(int node) const {
    const std::uint64_t noise = foregone::random_source(static_cast<std::uint64_t>(node))();
    return {node, static_cast<std::uint16_t>(node >= sparse_from ? noise : 0)};
  }
  static int node_of(const position& p) { return p.node; }
};

/// Text. The nodes from `long_from` on are too long to pack.
struct text_form {
  using position = std::string;
  int long_from = 1000;

  [[nodiscard]] position position_at(int node) const {
    return std::to_string(node) + std::string(node >= long_from ? 200 : 0, '.');
  }
  static int node_of(const position& p) { return std::stoi(p); }
};

/// It cannot be packed at all.
struct set_form {
  using position = std::set<int>;
  static position position_at(int node) { return {-1, node}; }
  static int node_of(const position& p) { return *p.rbegin(); }
};

/// It is not made again from its key, so it is held beside that.
struct bit_field_form {
  struct position {
    unsigned low : 3;
    unsigned high : 9;
  };
  static position position_at(int node) {
    return {static_cast<unsigned>(node) % 8, static_cast<unsigned>(node) / 8 % 512};
  }
  static int node_of(const position& p) { return static_cast<int>(p.high * 8 + p.low); }
};

struct keyed_graph : dressed_graph<text_form> {
  static int key(const position& p) { return node_of(p); }
};

/// Calls `check(rules)` for each kind whose positions a file can hold.
void for_each_saved_position(auto&& check) {
  check(dressed_graph<mixed_form>{});
  check(dressed_graph<text_form>{});
  check(dressed_graph<text_form>{{390}});
  check(dressed_graph<set_form>{});
  check(keyed_graph{});
  check(keyed_graph{{{390}}});
}

void for_each_stored_position(auto&& check) {
  for_each_saved_position(check);
  check(dressed_graph<bit_field_form>{});
}

}  // namespace support
