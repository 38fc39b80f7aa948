// The notations of the partizan games in which pieces move: Clobber, and Toads and Frogs.
#pragma once

#include <foregone/games/clobber.hpp>
#include <foregone/games/sized.hpp>
#include <foregone/games/toads_and_frogs.hpp>
#include <foregone/io/detail/bitboard_text.hpp>
#include <foregone/io/detail/turn_notation.hpp>

#include <string>
#include <string_view>

namespace foregone {
namespace detail {

/// Left's stones are X, and Right's O.
template <class Rules>
struct clobber_notation {
  using position = position_of<Rules>;

  static constexpr const char* move_help = "a stone and the one that it takes, such as a1-b1";
  static constexpr const char* position_help =
      "the rows from the top, in x, o and ., joined by /, and then Left or Right to say who moves";

  static std::string draw(const Rules& rules, const position& p, draw_options options) {
    const auto mark = [&](int cell) {
      if (p[0].contains(cell)) return 'X';
      return p[1].contains(cell) ? 'O' : '.';
    };
    return detail::text_of(rules).draw(mark, options);
  }

  static std::string write_move(const Rules& rules, const position& /*p*/, move_of<Rules> m) {
    return detail::text_of(rules).name_of(m.from) + '-' + detail::text_of(rules).name_of(m.to);
  }

  static expected<position> read_position(const Rules& rules, std::string_view text) {
    return detail::text_of(rules).read_marks(text, {"x", "o0", "x, o"});
  }
};

/// Squares are numbered from 1 at the left.
template <class Rules>
struct strip_notation {
  using position = position_of<Rules>;

  static constexpr const char* move_help = "two squares, counted from 1, such as 2-3";
  static constexpr const char* position_help =
      "the squares, in T, F and ., and then Left or Right to say who moves";

  static std::string draw(const Rules& /*rules*/, const position& p, draw_options /*options*/) {
    std::string strip(p.begin(), p.end());
    return strip.substr(0, strip.find('\0')) + '\n';
  }

  static std::string write_move(const Rules& /*rules*/, const position& /*p*/, move_of<Rules> m) {
    return std::to_string(m.from + 1) + '-' + std::to_string(m.to + 1);
  }

  static expected<position> read_position(const Rules& /*rules*/, std::string_view text) {
    return Rules::try_parse(text);
  }
};

template <class Rules>
using clobber_turns = turn_notation<Rules, clobber_notation<Rules>>;

}  // namespace detail

template <int Rows, int Columns>
struct notation<alternating_game<clobber<Rows, Columns>>>
    : detail::clobber_turns<clobber<Rows, Columns>> {};

template <int Rows, int Columns>
struct notation<alternating_game<sized<clobber<Rows, Columns>>>>
    : detail::clobber_turns<sized<clobber<Rows, Columns>>> {};

template <int Length>
struct notation<alternating_game<toads_and_frogs<Length>>>
    : detail::turn_notation<toads_and_frogs<Length>,
                            detail::strip_notation<toads_and_frogs<Length>>> {};

}  // namespace foregone
