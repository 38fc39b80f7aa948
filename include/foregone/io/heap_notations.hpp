// The notations of the games that are played with heaps of counters.
#pragma once

#include <foregone/games/grundys_game.hpp>
#include <foregone/games/heaps.hpp>
#include <foregone/games/take_away.hpp>
#include <foregone/games/wythoff.hpp>
#include <foregone/io/heap_text.hpp>
#include <foregone/io/notation.hpp>

#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foregone {
namespace detail {

/// A heap's size, and its counters in fives if they fit on a line.
template <class = void>
[[nodiscard]] std::string drawn_heap(heap_argument counters) {
  const heap size = counters.size;
  std::string line = std::to_string(size);
  if (size > 50) return line + '\n';
  if (size > 0 && size < 10) line += ' ';
  for (heap i = 0; i < size; ++i) line += i % 5 == 0 ? " |" : "|";
  return line + '\n';
}

inline constexpr heap most_int = (std::numeric_limits<int>::max)();

/// The sizes in `text`, in their order, if there are from `fewest` to `most` and each is an `int`.
template <class = void>
[[nodiscard]] expected<std::vector<int>> read_counts(std::string_view text, std::size_t fewest,
                                                     std::size_t most) {
  const expected<std::vector<heap>> sizes = read_sizes(text);
  if (!sizes) return sizes.error();
  if (sizes->size() < fewest || sizes->size() > most) {
    return unreadable(text, "should have ", fewest < most ? "from 1 to " : "", most,
                      " numbers, but has ", sizes->size());
  }
  std::vector<int> counts;
  for (const heap size : *sizes) {
    if (size > most_int) return unreadable(text, "has a number above the limit of ", most_int);
    counts.push_back(static_cast<int>(size));
  }
  return counts;
}

}  // namespace detail

// This and Wythoff's are partial specializations only so that they wait for their first use.
template <std::same_as<take_away> Game>
struct notation<Game> {
  static constexpr const char* move_help = "how many to take";
  static constexpr const char* position_help = "the size of the heap";

  static std::string draw(const take_away& /*game*/, int left, draw_options /*options*/) {
    return detail::drawn_heap(left);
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
    const expected<heap> left = try_parse_size(text);
    if (!left) return left.error();
    if (*left <= detail::most_int) return static_cast<int>(*left);
    return detail::unreadable(text, "is above the limit of ", detail::most_int, " counters");
  }
};

template <class Rules>
struct notation<heap_game<Rules>> {
  using rules = heap_game<Rules>;

  static constexpr const char* move_help =
      std::same_as<Rules, grundys_game> ? "a heap and its two unequal parts, such as 8 -> 1+7"
                                        : "a heap and what is left of it, such as 7 -> 4";
  static constexpr const char* position_help = "the sizes of the heaps, such as 3 4 5";

  static std::string draw(const rules& /*game*/, const heap_list& p, draw_options /*options*/) {
    std::string picture;
    for (const heap size : p) picture += detail::drawn_heap(size);
    return p.empty() ? detail::drawn_heap(0) : picture;
  }

  static std::string write_move(const rules& /*game*/, const heap_list& /*p*/, const heap_move& m) {
    return to_string(m);
  }

  /// The first number is the heap, and the others, in any order, are what is left of it. Failing
  /// that, two numbers with no arrow are the parts of a split, as in 1+7.
  static expected<heap_move> read_move(const rules& game, const heap_list& p,
                                       std::string_view text) {
    std::string numbers(text);
    constexpr const char* arrows[] = {"->", "=>", "into", "to", ">", "=", ":"};
    for (const std::string_view arrow : arrows) {
      if (const auto at = numbers.find(arrow); at != std::string::npos) {
        numbers.replace(at, arrow.size(), " ");
      }
    }
    const expected<std::vector<heap>> sizes = detail::read_sizes(numbers);
    if (!sizes || sizes->size() < 2) {
      return detail::unreadable(text, "is not a move: type ", move_help);
    }
    const heap from = sizes->front();
    const heap_list into(std::vector<heap>(sizes->begin() + 1, sizes->end()));
    if (const auto found = move_between(game, p, from, into)) return *found;
    if (numbers == text && sizes->size() == 2) {
      const heap whole = from + sizes->back();
      if (const auto found = move_between(game, p, whole, *sizes)) return *found;
    }
    if (!holds(p, from))
      return detail::bad_text("there is no heap of ", from, ": type ", move_help);
    return detail::bad_text("no move turns a heap of ", from, " into ",
                            into.empty() ? "0" : detail::joined(into, "+"), ": type ", move_help);
  }

  static expected<heap_list> read_position(const rules& /*game*/, std::string_view text) {
    return try_parse_heaps(text);
  }

 private:
  static bool holds(const heap_list& p, heap size) {
    for (const heap each : p) {
      if (each == size) return true;
    }
    return false;
  }

  static std::optional<heap_move> move_between(const rules& game, const heap_list& p, heap from,
                                               const heap_list& into) {
    std::optional<heap_move> found;
    if (!holds(p, from)) return found;
    game.moves(heap_list{from}, [&](const heap_move& m) {
      if (heap_list(m.into) == into) found = m;
    });
    return found;
  }
};

template <std::same_as<wythoff> Game>
struct notation<Game> {
  using pair = typename Game::position;

  static constexpr const char* move_help = "how many to take from each heap, such as 2 0";
  static constexpr const char* position_help = "the sizes of the two heaps, such as 6 10";

  static std::string draw(const wythoff& /*game*/, pair p, draw_options /*options*/) {
    return detail::drawn_heap(p.first) + detail::drawn_heap(p.second);
  }

  static std::string write_move(const wythoff& /*game*/, pair /*p*/, pair taken) {
    return '(' + std::to_string(taken.first) + ", " + std::to_string(taken.second) + ')';
  }

  static expected<pair> read_move(const wythoff& game, pair p, std::string_view text) {
    const expected<pair> taken = read_position(game, text);
    if (!taken) return taken;
    const auto [first, second] = *taken;
    if (first > p.first || second > p.second) {
      return detail::bad_text("the heaps have only ", p.first, " and ", p.second);
    }
    if ((first == second || first == 0 || second == 0) && (first > 0 || second > 0)) return taken;
    return detail::bad_text("take some from one heap, or the same number from both");
  }

  static expected<pair> read_position(const wythoff& /*game*/, std::string_view text) {
    const expected<std::vector<int>> counts = detail::read_counts(text, 2, 2);
    if (!counts) return counts.error();
    return pair{counts->front(), counts->back()};
  }
};

}  // namespace foregone
