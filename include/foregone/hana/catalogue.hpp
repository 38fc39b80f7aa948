// The one list of the games that the library ships, which drives its tests and its commands.
#pragma once

#include <foregone/games/chomp.hpp>
#include <foregone/games/connect_four.hpp>
#include <foregone/games/cram.hpp>
#include <foregone/games/gomoku.hpp>
#include <foregone/games/grundys_game.hpp>
#include <foregone/games/heaps.hpp>
#include <foregone/games/kalah.hpp>
#include <foregone/games/mnk.hpp>
#include <foregone/games/nim.hpp>
#include <foregone/games/take_away.hpp>
#include <foregone/games/three_mens_morris.hpp>
#include <foregone/games/wythoff.hpp>
#include <foregone/hana/detail/boost_hana.hpp>

#include <string_view>

namespace foregone {

/// One game of the `catalogue`.
template <game Game>
struct catalogue_entry {
  using game_type = Game;  ///< The type of its rules.

  std::string_view name;         ///< What `visit_catalogue` knows it by.
  std::string_view description;  ///< One line for people to read.
  std::string_view opening{};    ///< The usual first position, as `read_position` takes it.
  bool solvable = true;          ///< Whether a search from the opening ends in minutes at most.
  Game rules{};                  ///< The rules, at their usual size.
};

/// A `hana::tuple` with a `catalogue_entry` for most of the games that the library ships.
inline constexpr auto catalogue = boost::hana::make_tuple(
    catalogue_entry<take_away>{"take-away", "Take 1 to 3 counters from one heap", "21"},
    catalogue_entry<tic_tac_toe>{"tic-tac-toe", "Three in a row on 3 by 3"},
    catalogue_entry<mnk<4, 4, 4>>{"four-in-a-row", "Four in a row on 4 by 4"},
    catalogue_entry<connect_four<7, 6>>{"connect-four", "Connect Four on 7 columns of 6"},
    catalogue_entry<connect_four<5, 4>>{"connect-four-5x4", "Connect Four on 5 columns of 4"},
    catalogue_entry<heap_game<nim>>{"nim", "Take any number from one heap", "3 4 5"},
    catalogue_entry<heap_game<grundys_game>>{"grundy", "Split a heap into two unequal heaps", "8"},
    catalogue_entry<wythoff>{"wythoff", "Take from one of two heaps, or equally from both", "7 10"},
    catalogue_entry<chomp<4, 7>>{"chomp", "Eat a bar of 4 by 7, but not its poisoned corner"},
    catalogue_entry<cram<4, 5>>{"cram", "Place dominoes on 4 by 5"},
    catalogue_entry<kalah<4, 3>>{"kalah", "Kalah with 4 pits of 3 seeds on each side"},
    catalogue_entry<three_mens_morris>{"three-mens-morris",
                                       "Three in a row, with three pieces that slide"},
    catalogue_entry<gomoku<>>{
        .name = "gomoku", .description = "Five in a row on 15 by 15", .solvable = false});

/// Calls `visit(entry)` for the game called `name`, in any case and with or without its hyphens.
/// False if there is no such game.
template <class Visitor>
[[nodiscard]] constexpr bool visit_catalogue(std::string_view name, Visitor visit) {
  return boost::hana::any_of(catalogue, [&](const auto& entry) {
    const bool is_named = detail::same_name(entry.name, name);
    if (is_named) visit(entry);
    return is_named;
  });
}

}  // namespace foregone
