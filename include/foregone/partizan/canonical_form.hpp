// `canonical_form` and `winning_moves_in_sum`: valuing partizan positions in one call.
#pragma once

#include <foregone/partizan/detail/not_partizan.hpp>
#include <foregone/partizan/partizan_solver.hpp>

#include <vector>

namespace foregone {

/// `canonical_form`, but it returns its error as a value.
template <detail::formed_rules Rules>
[[nodiscard]] constexpr expected<short_game> try_canonical_form(
    const Rules& rules, const position_of<Rules>& p, const partizan_options& options = {}) {
  detail::form_algebra table(options);
  detail::form_method<Rules> method;
  return detail::value_in(table, method.value(table, rules, p));
}

/// The value of `p`, as the simplest game that can stand for it in any sum. `Rules` are partizan
/// rules, or an impartial game, whose values are nimbers.
/// Errors: `cycle` if a position can come again, and the usual errors.
template <detail::formed_rules Rules>
[[nodiscard]] constexpr short_game canonical_form(const Rules& rules, const position_of<Rules>& p,
                                                  const partizan_options& options = {}) {
  return foregone::try_canonical_form(rules, p, options).value();
}

template <detail::formed_rules Rules>
  requires has_start<Rules>
[[nodiscard]] constexpr expected<short_game> try_canonical_form(const Rules& rules) {
  return foregone::try_canonical_form(rules, rules.start());
}

/// The same for the opening position.
template <detail::formed_rules Rules>
  requires has_start<Rules>
[[nodiscard]] constexpr short_game canonical_form(const Rules& rules) {
  return foregone::try_canonical_form(rules).value();
}

/// `winning_moves_in_sum`, but it returns its error as a value.
template <detail::formed_rules Rules>
[[nodiscard]] constexpr expected<std::vector<move_in_sum<move_of<Rules>>>> try_winning_moves_in_sum(
    const Rules& rules, const std::vector<position_of<Rules>>& parts, side who,
    const partizan_options& options = {}) {
  return partizan_solver<Rules>(rules, options).try_winning_moves(parts, who);
}

/// Every move with which `who` wins the sum of `parts`. Only the parts are searched, never the sum.
/// Errors: those of `canonical_form`.
template <detail::formed_rules Rules>
[[nodiscard]] constexpr std::vector<move_in_sum<move_of<Rules>>> winning_moves_in_sum(
    const Rules& rules, const std::vector<position_of<Rules>>& parts, side who,
    const partizan_options& options = {}) {
  return foregone::try_winning_moves_in_sum(rules, parts, who, options).value();
}

template <class T>
  requires(!detail::formed_rules<T>)
detail::not_partizan<T> try_canonical_form(const T&, detail::anything,
                                           const partizan_options& = {});

template <class T>
  requires(!detail::formed_rules<T>)
detail::not_partizan<T> canonical_form(const T&, detail::anything, const partizan_options& = {});

template <detail::names_start T>
  requires(!detail::formed_rules<T>)
detail::not_partizan<T> try_canonical_form(const T&);

template <detail::names_start T>
  requires(!detail::formed_rules<T>)
detail::not_partizan<T> canonical_form(const T&);

}  // namespace foregone
