// The notation of Kalah.
#pragma once

#include <foregone/games/any_kalah.hpp>
#include <foregone/io/detail/grid.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace foregone {
namespace detail {

/// A move is the number of a pit, from 0. North's pits are on top, and run from right to left.
template <class Game>
struct kalah_notation {
  using rules = Game;
  using position = position_of<rules>;

  static constexpr const char* move_help = "the number of one of your pits";
  static constexpr const char* position_help =
      "South's pits and store / North's, then south or north to move";

  static std::string draw(const rules& game, const position& p, draw_options /*options*/) {
    const int pits = kalah_notation::pits_of(game);
    const auto row = [&](const char* label, const auto& number) {
      std::string line = label;
      for (int place = 0; place < pits; ++place) line += cell(number(place));
      return line + '\n';
    };
    return row("pit      ", [&](int place) { return pits - 1 - place; }) +
           row("North    ", [&](int place) { return game.seeds_in(p, 1, pits - 1 - place); }) +
           "     " + cell(game.seeds_stored(p, 1)) +
           std::string(4 * static_cast<std::size_t>(pits), ' ') + cell(game.seeds_stored(p, 0)) +
           '\n' + row("South    ", [&](int place) { return game.seeds_in(p, 0, place); }) +
           row("pit      ", [](int place) { return place; });
  }

  static std::string mover_name(const rules& game, const position& p) {
    return game.to_move(p) == 0 ? "South" : "North";
  }

  static std::string write_move(const rules& /*game*/, const position& /*p*/, int pit) {
    return std::to_string(pit);
  }

  static expected<int> read_move(const rules& game, const position& p, std::string_view text) {
    const int pits = kalah_notation::pits_of(game);
    const std::optional<int> pit = detail::small_number(text);
    if (!pit || *pit >= pits) {
      return detail::bad_text('"', text, "\" is not a pit from 0 to ", pits - 1);
    }
    if (game.seeds_in(p, game.to_move(p), *pit) > 0) return *pit;
    return detail::bad_text("pit ", *pit, " is empty");
  }

  static expected<position> read_position(const rules& game, std::string_view text) {
    return game.try_parse(text);
  }

 private:
  static int pits_of(const rules& game) {
    if constexpr (requires { game.pits(); }) {
      return game.pits();
    } else {
      return game.pits;
    }
  }

  static std::string cell(int number) { return detail::right_aligned(std::to_string(number), 4); }
};

}  // namespace detail

template <int Pits, int Seeds>
struct notation<kalah<Pits, Seeds>> : detail::kalah_notation<kalah<Pits, Seeds>> {};

template <std::same_as<any_kalah> Game>
struct notation<Game> : detail::kalah_notation<Game> {};

}  // namespace foregone
