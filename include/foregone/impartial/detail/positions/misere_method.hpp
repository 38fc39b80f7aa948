// Winners and winning moves of heaps in misère play: Bouton's rule where a game is proved tame, and
// otherwise a search.
#pragma once

#include <foregone/impartial/detail/positions/grundy_method.hpp>
#include <foregone/impartial/detail/positions/misere_search.hpp>

#include <cstddef>
#include <optional>
#include <type_traits>

namespace foregone::detail {

template <class Rules>
concept always_tame = nim_rules<Rules> || subtraction_rules<Rules>;

template <class Rules>
concept may_be_tame = always_tame<Rules> || take_and_break_rules<Rules>;

/// Whether the rules are those of a subtraction game, in which Bouton's rule holds for the values.
///
/// Ferguson's argument: let s be the least amount. By induction, G(n) = 0 exactly when
/// G(n + s) = 1. If G(n) = 0 and n has a move, then G(n - s) is not 0, so some amount k has
/// G(n - s - k) = 0, and G(n - k) = 1. So where all values are 0 or 1, any heap that has a move can
/// change its own to the other, and that is all that Bouton's proof needs beyond the mex rule.
template <may_be_tame Rules>
[[nodiscard]] constexpr bool is_tame([[maybe_unused]] const Rules& rules) {
  if constexpr (!always_tame<Rules>) {
    if (rules.most_taken() > most_digits_read || rules.digit(0) != 0) return false;
    for (heap taken = 1; taken <= rules.most_taken(); ++taken) {
      if (rules.digit(taken) != 0 && rules.digit(taken) != 3) return false;
    }
  }
  return true;
}

/// Bouton's rule. Misère Nim is lost when the XOR of the heaps is 0, as in normal play, until no
/// heap is larger than 1. Then it is lost when the XOR is 1.
class bouton_rule {
 public:
  constexpr bouton_rule(const auto& values, const heap_list& heaps) {
    for (const heap each : heaps) {
      sum_ ^= values[each];
      if (values[each] > 1) ++large_;
    }
  }

  [[nodiscard]] constexpr bool has_large() const { return large_ > 0; }
  [[nodiscard]] constexpr bool wins() const { return sum_ != (large_ == 0 ? 1 : 0); }

  /// The value that would lose for the other player, in place of one of the values `from`.
  [[nodiscard]] constexpr heap goal(heap from) const {
    const bool another_is_large = large_ > (from > 1 ? 1 : 0);
    return sum_ ^ from ^ (another_is_large ? 0 : 1);
  }

 private:
  heap sum_ = 0;
  std::size_t large_ = 0;
};

/// Misère play has no Grundy values. Here the value is 1 if the player to move wins, and otherwise
/// 0, which is the only target.
template <heap_rules Rules>
class grundy_method<misere_game<heap_game<Rules>>> {
  using misere_heaps = misere_game<heap_game<Rules>>;

 public:
  constexpr expected<heap> value(const misere_heaps& game, const heap_list& heaps,
                                 const grundy_options& options, budget limits) {
    if (const auto cause = prepare(game.normal.rules, heaps, options, limits)) return *cause;
    if constexpr (may_be_tame<Rules>) {
      if (values_) return bouton_rule(*values_, heaps).wins() ? 1U : 0U;
    }
    return search_.wins(heaps, limits);
  }

  constexpr expected<heap_moves<Rules>> moves_to(heap /*target*/, const misere_heaps& game,
                                                 const heap_list& heaps,
                                                 const grundy_options& options, budget limits) {
    if (const auto cause = prepare(game.normal.rules, heaps, options, limits)) return *cause;
    if constexpr (may_be_tame<Rules>) {
      if (values_) {
        const bouton_rule rule(*values_, heaps);
        return detail::moves_to_goal(*values_, heaps, options, limits,
                                     [&](heap from) { return rule.goal(from); });
      }
    }
    move_collector<Rules> found(options.first, limits);
    for (std::size_t i = 0; i < heaps.size() && !found.closed(); ++i) {
      const heap from = heaps[i];
      if (i > 0 && from == heaps[i - 1]) continue;
      found.scan(game.normal.rules, from, [&](const auto& left) {
        const heap_move played{from, {left[0], left[1], left[2], left[3]}};
        const expected<heap> reply = search_.wins(heaps.after(played), limits);
        if (!reply) found.fail(reply.error());
        return reply && *reply == 0;
      });
    }
    return found.finish();
  }

 private:
  /// Gets the normal values of tame rules ready, or else the search.
  constexpr maybe_failure prepare(const Rules& rules, const heap_list& heaps,
                                  const grundy_options& options, budget& limits) {
    const heap largest = detail::largest_of(heaps);
    if constexpr (may_be_tame<Rules>) {
      if (!values_ && detail::is_tame(rules)) values_.emplace(rules);
      if (values_) return values_->reach(largest, options, limits);
    }
    return search_.prepare(rules, largest, options.limit, limits);
  }

  std::conditional_t<may_be_tame<Rules>, std::optional<heap_values<Rules>>, bool> values_{};
  misere_search<Rules> search_;
};

}  // namespace foregone::detail
