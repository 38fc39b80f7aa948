// Games whose positions and moves are plain structs, with no `key`, against plain minimax.
#include <foregone/search/minimax.hpp>
#include <foregone/search/minimax_memoized.hpp>
#include <foregone/search/perfect_player.hpp>
#include <foregone/search/solved.hpp>

#include "struct_samples.hpp"

#include <string_view>
#include <type_traits>
#include <vector>

namespace fg = foregone;

namespace {

using samples::address;
using samples::board_or_word;
using samples::fields;
using samples::loose_fields;
using samples::owning;
using samples::padded;
using samples::with_gaps;

/// Take 1 to 3, but not what was just taken.
template <class Position>
struct no_repeat {
  using position = Position;
  using move = padded;
  static constexpr void moves(const position& p, auto&& offer) {
    for (int k = 1; k <= 3 && k <= static_cast<int>(p.left); ++k) {
      if (k != static_cast<int>(p.last)) offer(move{'x', k});
    }
  }
  static constexpr position play(position p, move m) {
    p.left = (static_cast<int>(p.left) - m.large) & 31;
    p.last = m.large & 3;
    return p;
  }
};
struct plain_pile {
  int left;
  char last;
};
struct pile_and_list {
  int left, last;
  std::vector<int> list;
};

template <auto Start>
constexpr bool compiler_agrees() {
  constexpr no_repeat<std::remove_const_t<decltype(Start)>> rules;
  const fg::outcome wanted = fg::minimax(rules, Start).value;
  return fg::solved<rules, Start>.value == wanted &&
         fg::perfect_player<rules, Start>.value(Start) == wanted;
}
static_assert(compiler_agrees<plain_pile{8, 0}>() && compiler_agrees<plain_pile{7, 0}>());
static_assert(compiler_agrees<fields{8, 0}>() && compiler_agrees<loose_fields{7, false, 0}>());
static_assert(compiler_agrees<with_gaps{8, 0}>());
static_assert(fg::minimax_memoized(no_repeat<pile_and_list>{}, {8, 0, {1}}).value ==
              fg::minimax(no_repeat<plain_pile>{}, {8, 0}).value);

template <class Key>
struct pile_keyed_by : no_repeat<plain_pile> {
  static Key key(const position& /*p*/) { return {}; }
};
struct views {
  std::string_view rows[2];
};
static_assert(fg::keyed_game<pile_keyed_by<owning>> &&
              fg::keyed_game<pile_keyed_by<board_or_word>>);
static_assert(!fg::keyed_game<pile_keyed_by<views>> &&
              !fg::keyed_game<pile_keyed_by<std::vector<address>>>);

}  // namespace
