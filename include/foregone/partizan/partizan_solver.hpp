// `partizan_solver`: canonical forms and winning moves, with tables that last from call to call.
#pragma once

#include <foregone/partizan/detail/partizan_audit.hpp>
#include <foregone/partizan/short_game.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace foregone {

/// A move in one of the positions of a sum.
template <class Move>
struct move_in_sum {
  std::size_t part = 0;  ///< The place of that position in the list.
  Move move{};

  friend constexpr bool operator==(const move_in_sum&, const move_in_sum&) = default;
};

/// `Rules` are partizan rules or an impartial game. Each call has a `try_` form, which returns its
/// error in place of throwing it. After an error the solver is still good, and keeps what it found.
template <detail::formed_rules Rules>
class partizan_solver {
 public:
  using position = position_of<Rules>;
  using move = move_of<Rules>;

  constexpr explicit partizan_solver(Rules rules = {}, const partizan_options& options = {})
      : rules_(std::move(rules)), search_(options) {}

  /// For `partizan_solver({})`, which GCC would otherwise find ambiguous with a copy.
  constexpr explicit partizan_solver(detail::empty_braces /*default_rules*/) : partizan_solver() {}

  [[nodiscard]] constexpr expected<short_game> try_canonical_form(const position& p) {
    search_.table.restart();
    audit_.begin_call(rules_, &p, 1, search_.table);
    const detail::form_id g = search_.value(rules_, p);
    audit_.end_call(rules_, &p, 1, search_.table);
    return detail::value_in(search_.table, g);
  }
  [[nodiscard]] constexpr short_game canonical_form(const position& p) {
    return try_canonical_form(p).value();
  }

  /// The moves with which `who` wins the sum of `parts` and `beside`, by part and in the order
  /// offered. `beside` is the value of any other games in the sum, whose own moves are not listed.
  [[nodiscard]] constexpr expected<std::vector<move_in_sum<move>>> try_winning_moves(
      const std::vector<position>& parts, side who, const short_game& beside = {}) {
    detail::form_algebra& table = search_.table;
    table.restart();
    audit_.begin_call(rules_, parts.data(), parts.size(), table);
    // A move wins for Left if it leaves its part at least the negative of all the others.
    std::vector<detail::form_id> after(parts.size() + 1, detail::decode(table, beside.code));
    for (std::size_t i = parts.size(); i > 1; --i) {
      after[i - 1] = table.sum(after[i], search_.value(rules_, parts[i - 1]));
    }
    std::vector<move_in_sum<move>> found;
    detail::form_id before = detail::form_table::zero;
    for (std::size_t i = 0; i < parts.size() && table.ok; ++i) {
      if (i > 0) before = table.sum(before, search_.value(rules_, parts[i - 1]));
      const detail::form_id needed = table.negative(table.sum(before, after[i + 1]));
      const auto ask = [&](const auto& offer) {
        detail::sided_moves(rules_, parts[i], who, offer);
      };
      table.ok = table.ok && moves_.list(table.limits, ask);
      for (const move& m : moves_) {
        if (!table.ok) break;
        const detail::form_id g =
            search_.value(rules_, detail::sided_play(rules_, parts[i], who, m));
        if (who == side::left ? table.at_most(needed, g) : table.at_most(g, needed)) {
          found.push_back({i, m});
        }
      }
    }
    audit_.end_call(rules_, parts.data(), parts.size(), table);
    return table.unless_failed(std::move(found));
  }
  [[nodiscard]] constexpr std::vector<move_in_sum<move>> winning_moves(
      const std::vector<position>& parts, side who, const short_game& beside = {}) {
    return try_winning_moves(parts, who, beside).value();
  }

  /// How many positions it holds: one for each class of symmetric parts.
  [[nodiscard]] constexpr std::size_t positions() const { return search_.known.size(); }

 private:
  Rules rules_;
  detail::form_search<Rules> search_;
  detail::offers<move> moves_;
  detail::partizan_audit<Rules> audit_;
};

}  // namespace foregone
