// Heap rules in their own type, whose short cuts the calls for Grundy values need.
#pragma once

#include <foregone/io/heap_rules_text.hpp>

#include <concepts>
#include <variant>

namespace cli {

/// `visit(rules)` for the rules that `any` holds. Every game with a plain code is given as a
/// `take_and_break`, which has the same short cuts, so that they are compiled once.
auto visit_heap_rules(const foregone::any_heap_rules& any, const auto& visit) {
  return std::visit(
      [&]<class Rules>(const Rules& rules) {
        if constexpr (std::same_as<Rules, foregone::grundys_game>) {
          return visit(foregone::take_and_break("4!.0"));
        } else if constexpr (std::same_as<Rules, foregone::octal> ||
                             std::same_as<Rules, foregone::hexadecimal>) {
          return visit(foregone::take_and_break(foregone::to_string(any)));
        } else {
          return visit(rules);
        }
      },
      any);
}

}  // namespace cli
