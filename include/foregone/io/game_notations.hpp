// The notation of every game that the library ships.
#pragma once

#include <foregone/games/misere_if.hpp>
#include <foregone/io/board_notations.hpp>
#include <foregone/io/chomp_notation.hpp>
#include <foregone/io/connect_four_notation.hpp>
#include <foregone/io/domino_notations.hpp>
#include <foregone/io/kalah_notation.hpp>
#include <foregone/io/piece_notations.hpp>
#include <foregone/io/pig_notation.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace foregone {
namespace detail {

/// Misere play changes who wins, and nothing that is typed or drawn.
template <class Adaptor, class Game>
struct misere_notation {
  using rules = Adaptor;
  using position = position_of<Game>;
  using move = move_of<Game>;

  static constexpr auto move_help = notation<Game>::move_help;
  static constexpr auto position_help = notation<Game>::position_help;

  static std::string draw(const rules& game, const position& p, draw_options options) {
    return foregone::draw(game.normal, p, options);
  }
  static std::string mover_name(const rules& game, const position& p) {
    return foregone::mover_name(game.normal, p);
  }
  static std::string write_move(const rules& game, const position& p, const move& m) {
    return foregone::write_move(game.normal, p, m);
  }
  static expected<move> read_move(const rules& game, const position& p, std::string_view text) {
    return foregone::try_read_move(game.normal, p, text);
  }
  static expected<position> read_position(const rules& game, std::string_view text) {
    return foregone::try_read_position(game.normal, text);
  }
  static expected<std::vector<move>> read_moves(const rules& game, std::string_view text)
    requires requires { notation<Game>::read_moves(game.normal, text); }
  {
    return notation<Game>::read_moves(game.normal, text);
  }
};

}  // namespace detail

template <has_notation Game>
struct notation<misere_game<Game>> : detail::misere_notation<misere_game<Game>, Game> {};

template <has_notation Game>
struct notation<misere_if_game<Game>> : detail::misere_notation<misere_if_game<Game>, Game> {};

}  // namespace foregone
