// The law of `split`: the Grundy value of a position is the XOR of those of its parts.
#pragma once

#include <foregone/core/detail/check/laws.hpp>
#include <foregone/core/detail/compiler.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Values positions by `moves` and `play` alone, and tests the law in each one that it values.
template <keyed_game Game>
class split_law {
  using position = position_of<Game>;

 public:
  /// No position is valued that has a longer line of play.
  static constexpr std::size_t most_plies = 32;

  constexpr explicit split_law(const Game& rules, const budget& limits = {})
      : rules_(&rules), limits_(limits) {}

  /// Tests `p` and all that can follow it, at one unit of `fuel` for each move or part. False if
  /// the fuel did not last, or the law is broken.
  constexpr bool test(const position& p, std::int64_t& fuel) {
    return value(p, fuel, most_plies) != unknown && !broken_;
  }

  [[nodiscard]] constexpr breach result() const {
    if (!broken_) return {};
    return {
        because<struct the_parts_of_a_split_are_not_independent>,
        "`split` must offer independent parts, but their Grundy values do not add up to that of "
        "the whole"};
  }

 private:
  using nimber = std::uint32_t;
  static constexpr nimber unknown = ~nimber{0};

  constexpr nimber value(const position& p, std::int64_t& fuel, std::size_t plies) {
    if (const nimber known = recall(p); known != unknown) return known;
    const buffer<position> options = options_of(p, fuel);
    if (fuel < 0 || plies == 0 || broken_) return unknown;
    buffer<bool> reached(options.size() + 1);
    for (const position& option : options) {
      const nimber found = value(option, fuel, plies - 1);
      if (found == unknown) return unknown;
      if (found < options.size()) reached[found] = true;
    }
    nimber whole = 0;
    while (reached[whole]) ++whole;
    if (!remember(p, whole)) return unknown;

    const buffer<position> parts =
        listed<position>(fuel, [&](const auto& offer) { rules_->split(p, offer); });
    if (fuel < 0) return whole;
    nimber sum = 0;
    for (const position& part : parts) {
      const nimber found = value(part, fuel, plies - 1);
      if (found == unknown) return whole;
      sum ^= found;
    }
    if (sum != whole) broken_ = true;
    return whole;
  }

  // The functions below are not inlined, so that no position or key lies in a recursive frame.

  /// What `ask(offer)` offers. The list is whole unless the fuel has run out.
  template <class T>
  FOREGONE_NOINLINE constexpr buffer<T> listed(std::int64_t& fuel, const auto& ask) {
    buffer<T> items;
    ask([&](const T& item) {
      if (fuel < 0) return;
      fuel = limits_.reserve(items, items.size() + 1) ? fuel - 1 : -1;
      if (fuel >= 0) items.push_back(item);
    });
    return items;
  }

  FOREGONE_NOINLINE constexpr buffer<position> options_of(const position& p, std::int64_t& fuel) {
    const auto ask = [&](const auto& offer) { rules_->moves(p, offer); };
    buffer<position> options;
    for (const move_of<Game>& m : listed<move_of<Game>>(fuel, ask)) {
      if (!limits_.spend() || !limits_.reserve(options, options.size() + 1)) fuel = -1;
      if (fuel < 0) break;
      options.push_back(rules_->play(p, m));
    }
    return options;
  }

  [[nodiscard]] FOREGONE_NOINLINE constexpr nimber recall(const position& p) const {
    const nimber* const known = values_.find(detail::position_key(*rules_, p));
    return known != nullptr ? *known : unknown;
  }

  FOREGONE_NOINLINE constexpr bool remember(const position& p, nimber found) {
    if (!values_.reserve(1, limits_)) return false;
    values_.insert(detail::position_key(*rules_, p), found);
    return true;
  }

  const Game* rules_;
  budget limits_;
  hash_map<key_of<Game>, nimber> values_;
  bool broken_ = false;
};

}  // namespace foregone::detail
