// `partizan_solver`: canonical forms and winning moves, with tables that last from call to call.
#pragma once

#include <foregone/core/detail/unshared.hpp>
#include <foregone/partizan/detail/form_method.hpp>
#include <foregone/partizan/short_game.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace foregone {

/// A move in one of the positions of a sum.
template <class Move>
struct move_in_sum {
  std::size_t part = 0;  ///< The place of that position in the list.
  Move move{};           ///< The move itself.

  friend constexpr bool operator==(const move_in_sum&, const move_in_sum&) = default;
};

/// It answers as `canonical_form` and `winning_moves_in_sum` do, with their errors, but keeps its
/// work for later calls, even after an error. `Rules` are partizan rules or an impartial game.
template <detail::formed_rules Rules>
class partizan_solver {
 public:
  using position = position_of<Rules>;
  using move = move_of<Rules>;

  /// Makes a solver with its own copy of the rules.
  constexpr explicit partizan_solver(Rules rules = {}, const partizan_options& options = {})
      : rules_(std::move(rules)), table_(options) {}

  /// For `partizan_solver({})`, which GCC would otherwise find ambiguous with a copy.
  constexpr explicit partizan_solver(detail::empty_braces /*default_rules*/) : partizan_solver() {}

  /// `canonical_form`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<short_game> try_canonical_form(const position& p) {
    table_.restart();
    return detail::value_in(table_, method_.value(table_, rules_, p));
  }

  /// The value of `p`.
  [[nodiscard]] constexpr short_game canonical_form(const position& p) {
    return try_canonical_form(p).value();
  }

  /// `winning_moves`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<std::vector<move_in_sum<move>>> try_winning_moves(
      const std::vector<position>& parts, side who, const short_game& beside = {}) {
    table_.restart();
    const std::vector<detail::form_id> others = detail::sums_of_others(
        table_, parts.size(), detail::decode(table_, beside.code),
        [&](std::size_t i) { return method_.value(table_, rules_, parts[i]); });
    std::vector<move_in_sum<move>> found;
    for (std::size_t i = 0; i < parts.size() && table_.ok; ++i) {
      method_.winning_moves(table_, rules_, detail::unshared(parts[i]), who, others[i],
                            [&](const move& m) { found.push_back({i, m}); });
    }
    return table_.unless_failed(std::move(found));
  }

  /// The moves with which `who` wins the sum of `parts` and `beside`, by part and in the order
  /// offered. `beside` is the value of any other games in the sum, whose own moves are not listed.
  [[nodiscard]] constexpr std::vector<move_in_sum<move>> winning_moves(
      const std::vector<position>& parts, side who, const short_game& beside = {}) {
    return try_winning_moves(parts, who, beside).value();
  }

  /// How many positions it holds: one for each class of symmetric parts.
  [[nodiscard]] constexpr std::size_t positions() const { return method_.positions(); }

 private:
  Rules rules_;
  detail::form_algebra table_;
  detail::form_method<Rules> method_;
};

}  // namespace foregone
