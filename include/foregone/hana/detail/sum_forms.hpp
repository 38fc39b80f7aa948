// Canonical forms and winning moves of a sum, from its parts. Nothing searches their product.
#pragma once

#include <foregone/hana/sum_game.hpp>
#include <foregone/impartial/detail/positions/heap_values.hpp>
#include <foregone/partizan/detail/form_method.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace foregone::detail {

/// As `form_method`, for heaps. They are valued as `grundy` would, so they may be of any size.
template <class Heaps>
class heap_form_method {
 public:
  constexpr form_id value(form_algebra& table, const Heaps& rules, const heap_list& p) {
    reach(table, rules, p);
    return nimber_of(table, p);
  }

  constexpr void winning_moves(form_algebra& table, const Heaps& rules, const heap_list& p,
                               side who, form_id beside, const auto& keep) {
    reach(table, rules, p);
    const auto value_after = [&](const heap_list& next) { return nimber_of(table, next); };
    detail::keep_winning_moves(table, rules, p, who, beside, moves_, value_after, keep);
  }

  [[nodiscard]] static constexpr std::size_t positions() { return 0; }

 private:
  /// Makes the values known of the heaps of `p`, and so of any that a move leaves.
  constexpr void reach(form_algebra& table, const Heaps& rules, const heap_list& p) {
    if (!table.ok) return;
    if (!values_) values_.emplace(rules.rules);
    // `reach` counts all that the values hold, and not only what it adds.
    table.limits.give_back(held_);
    if (const auto cause = values_->reach(detail::largest_of(p), {}, table.limits))
      table.fail(*cause);
    const bool fits = table.limits.take(values_->bytes());
    held_ = fits ? values_->bytes() : 0;
    table.ok = table.ok && fits;
  }

  constexpr form_id nimber_of(form_algebra& table, const heap_list& p) const {
    if (!table.step() || !values_) return form_table::zero;
    const heap value = values_->sum(p);
    if (value > INT32_MAX) table.fail(detail::nimber_too_large());
    return table.leaf({}, 0, static_cast<std::uint32_t>(value));
  }

  std::optional<heap_values<heap_rules_in<Heaps>>> values_;
  std::size_t held_ = 0;
  offers<heap_move> moves_;
};

template <class Game>
using method_of_part =
    std::conditional_t<game_of_heaps<Game>, heap_form_method<Game>, form_method<Game>>;

/// Each part has a method of its own. They share one table, and so the limits of the call.
template <class... Games>
class form_method<sum_game<Games...>> {
  using sum = sum_game<Games...>;

 public:
  constexpr form_id value(form_algebra& table, const sum& rules, const position_of<sum>& p) {
    return boost::hana::fold_left(
        part_indices<Games...>, form_table::zero,
        [&, &table = table, &rules = rules, &p = p](form_id total, auto i) {
          return table.sum(total, methods_[i].value(table, rules.parts[i], p[i]));
        });
  }

  /// A move in one part wins if it does so beside the value of all the others.
  constexpr void winning_moves(form_algebra& table, const sum& rules, const position_of<sum>& p,
                               side who, form_id beside, const auto& keep) {
    std::array<form_id, sizeof...(Games)> values{};
    boost::hana::for_each(part_indices<Games...>, [&](auto i) {
      values[i] = methods_[i].value(table, rules.parts[i], p[i]);
    });
    const std::vector<form_id> others = detail::sums_of_others(
        table, values.size(), beside, [&](std::size_t i) { return values[i]; });
    boost::hana::for_each(part_indices<Games...>, [&]<std::size_t I>(boost::hana::size_t<I> i) {
      methods_[i].winning_moves(table, rules.parts[i], p[i], who, others[i],
                                [&](const auto& m) { keep(detail::move_in_part<sum, I>(m)); });
    });
  }

  [[nodiscard]] constexpr std::size_t positions() const {
    return boost::hana::fold_left(
        methods_, std::size_t{0},
        [](std::size_t total, const auto& method) { return total + method.positions(); });
  }

 private:
  boost::hana::tuple<method_of_part<Games>...> methods_;
};

}  // namespace foregone::detail
