// The notations of the games that are played with heaps of counters.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/games/take_away.hpp>
#include <foregone/io/notation.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace foregone {
namespace detail {

/// A heap's size, and its counters in fives if they fit on a line.
[[nodiscard]] inline std::string drawn_heap(std::uint64_t size) {
  std::string line = std::to_string(size);
  if (size > 50) return line + '\n';
  if (size > 0 && size < 10) line += ' ';
  for (std::uint64_t i = 0; i < size; ++i) line += i % 5 == 0 ? " |" : "|";
  return line + '\n';
}

}  // namespace detail

template <>
struct notation<take_away> {
  static constexpr const char* move_help = "how many to take";
  static constexpr const char* position_help = "the size of the heap";

  static std::string draw(const take_away& /*game*/, int left, draw_options /*options*/) {
    return left < 0 ? std::to_string(left) + '\n'
                    : detail::drawn_heap(static_cast<std::uint64_t>(left));
  }

  static std::string write_move(const take_away& /*game*/, int /*left*/, int taken) {
    return std::to_string(taken);
  }

  static expected<int> read_move(const take_away& game, int left, std::string_view text) {
    const int most = game.most < left ? game.most : left;
    const std::optional<int> taken = detail::small_number(text);
    if (taken && *taken >= 1 && *taken <= most) return *taken;
    return detail::bad_text("cannot take \"", text, "\": take at least 1 and at most ", most);
  }

  static expected<int> read_position(const take_away& /*game*/, std::string_view text) {
    if (const std::optional<int> left = detail::small_number(text)) return *left;
    return detail::bad_text('"', text, "\" is not the size of a heap");
  }
};

}  // namespace foregone
