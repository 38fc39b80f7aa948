// Toads and Frogs: Left's toads go right and Right's frogs go left, by a step or by a jump.
#pragma once

#include <foregone/core/detail/text.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/partizan_rules.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace foregone {

/// Toads and Frogs, as `partizan_rules`. Left's toads go right, and Right's frogs go left. A piece
/// steps to the empty square ahead, or jumps over one of the other side's to an empty one.
template <int Length>
  requires(Length >= 1)
struct toads_and_frogs {
  /// 'T', 'F', '.' for an empty square, or anything else for one that is not on the strip.
  using position = std::array<char, std::size_t{Length}>;

  /// A step or a jump. Squares are numbered from 0 at the left.
  struct move {
    int from = 0;  ///< The square that the piece leaves.
    int to = 0;    ///< The square that it goes to.

    friend constexpr bool operator==(const move&, const move&) = default;
  };

  static constexpr void moves(const position& p, side who, auto&& offer) {
    const bool left = who == side::left;
    const char own = left ? 'T' : 'F';
    const char other = left ? 'F' : 'T';
    const int way = left ? 1 : -1;
    const auto at = [squares = p.data()](int i) { return i >= 0 && i < Length ? squares[i] : '#'; };
    for (int i = 0; i < Length; ++i) {
      if (at(i) != own) continue;
      const int to = at(i + way) == other ? i + 2 * way : i + way;
      if (at(to) == '.') offer(move{i, to});
    }
  }

  [[nodiscard]] static constexpr position play(position p, side /*who*/, move m) {
    p[static_cast<std::size_t>(m.to)] = p[static_cast<std::size_t>(m.from)];
    p[static_cast<std::size_t>(m.from)] = '.';
    return p;
  }

  /// `parse`, but it returns its error as a value.
  [[nodiscard]] static constexpr expected<position> try_parse(std::string_view text) {
    position p{};
    std::size_t count = 0;
    for (const char letter : text) {
      if (detail::is_blank(letter)) continue;
      const std::size_t kind = std::string_view("tf.-_").find(detail::lower_case(letter));
      if (kind == std::string_view::npos) {
        return failure(error_kind::bad_input, "square ", count + 1, " of \"", text,
                       "\" is not T, F or a blank (. - _)");
      }
      if (count == p.size()) {
        return failure(error_kind::bad_input, "the strip has more than ", Length, " squares");
      }
      p[count++] = "TF..."[kind];
    }
    return p;
  }

  /// Reads a strip of at most `Length` squares, such as "TT.FF", in either case. An empty square is
  /// '.', '-' or '_', and blanks mean nothing.
  /// Errors: `bad_input` for any other character, or a longer strip.
  [[nodiscard]] static constexpr position parse(std::string_view text) {
    return try_parse(text).value();
  }
};

}  // namespace foregone
