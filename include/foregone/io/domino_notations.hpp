// The notations of Cram and Domineering. A free cell is `.`, a covered one `x` or `#`, and a domino
// is its two cells, such as a1-b1.
#pragma once

#include <foregone/games/domineering.hpp>
#include <foregone/games/sized.hpp>
#include <foregone/io/detail/bitboard_text.hpp>
#include <foregone/io/detail/turn_notation.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace foregone {
namespace detail {

template <class Rules>
struct domino_notation {
  using board = typename Rules::board;
  using position = position_of<Rules>;
  using move = move_of<Rules>;

  static constexpr const char* move_help = "two cells side by side, such as a1-b1";
  static constexpr const char* position_help = "the rows from the top, in x and ., joined by /";

  static std::string draw(const Rules& rules, position free, draw_options options) {
    const auto mark = [&](int cell) { return board{free}.contains(cell) ? '.' : 'x'; };
    return detail::text_of(rules).draw(mark, options);
  }

  static std::string write_move(const Rules& rules, position /*free*/, move domino) {
    const auto text = detail::text_of(rules);
    return text.name_of(domino.first) + '-' + text.name_of(domino.second);
  }

  static expected<move> read_move(const Rules& rules, position free, std::string_view text) {
    const auto cells = detail::text_of(rules).read_pair(text, move_help);
    if (!cells) return cells.error();
    move domino{cells->first, cells->second};
    if (domino.first > domino.second) std::swap(domino.first, domino.second);
    const int ends[] = {domino.first, domino.second};
    for (const int cell : ends) {
      if (board{free}.contains(cell)) continue;
      return detail::bad_text(detail::text_of(rules).name_of(cell), " is already covered");
    }
    return domino;
  }

  /// Any cells may be covered, so that boards of other shapes can be given.
  static expected<position> read_position(const Rules& rules, std::string_view text) {
    const auto covered = detail::text_of(rules).read_marks(text, {"x#", "", "x"});
    if (!covered) return covered.error();
    return Rules::position_with(board{rules.start()} ^ (*covered)[0]);
  }
};

template <class Rules>
struct domineering_notation : turn_notation<Rules, domino_notation<Rules>> {
  using game = alternating_game<Rules>;

  static constexpr const char* position_help =
      "the rows from the top, in x and ., joined by /, and then Left or Right to say who moves";

  static expected<move_of<game>> read_move(const game& played, const position_of<game>& p,
                                           std::string_view text) {
    const auto domino = domino_notation<Rules>::read_move(played.rules, p.at, text);
    if (!domino) return domino;
    const bool upright = domino->second - domino->first == Rules::board::columns;
    if (upright == (p.mover == side::left)) return domino;
    return detail::bad_text(foregone::to_string(p.mover), "'s dominoes lie along a ",
                            upright ? "row" : "column");
  }
};

}  // namespace detail

template <int Rows, int Columns>
struct notation<cram<Rows, Columns>> : detail::domino_notation<cram<Rows, Columns>> {};

template <int Rows, int Columns>
struct notation<sized<cram<Rows, Columns>>> : detail::domino_notation<sized<cram<Rows, Columns>>> {
};

template <int Rows, int Columns>
struct notation<alternating_game<domineering<Rows, Columns>>>
    : detail::domineering_notation<domineering<Rows, Columns>> {};

template <int Rows, int Columns>
struct notation<alternating_game<sized<domineering<Rows, Columns>>>>
    : detail::domineering_notation<sized<domineering<Rows, Columns>>> {};

}  // namespace foregone
