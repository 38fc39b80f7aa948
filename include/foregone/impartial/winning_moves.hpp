// `winning_move` and `winning_moves`: the moves after which the other player loses.
#pragma once

#include <foregone/core/detail/unshared.hpp>
#include <foregone/impartial/grundy.hpp>
#include <foregone/impartial/grundy_solver.hpp>

#include <optional>
#include <utility>
#include <vector>

namespace foregone {

/// `winning_moves`, but it returns its error as a value.
template <detail::has_winning_moves Rules>
[[nodiscard]] constexpr expected<std::vector<typename detail::play_types<Rules>::move>>
try_winning_moves(const Rules& rules, const typename detail::play_types<Rules>::position& p,
                  const grundy_options& options = {}) {
  const auto limits = detail::budget::open<Rules>(options);
  if (!limits) return limits.error();
  return detail::grundy_method<Rules>().moves_to(0, rules, detail::unshared(p), options, *limits);
}

/// Every winning move. `Rules` are heap rules, `misere` of them, or an impartial game.
///
/// For heaps, smaller ones come first, and of equal heaps only one is played in. A huge heap may
/// have more moves than can be listed: see `grundy_options::first`.
/// Errors: those of `grundy`, and `too_large` for a list of more than a million moves.
template <detail::has_winning_moves Rules>
[[nodiscard]] constexpr std::vector<typename detail::play_types<Rules>::move> winning_moves(
    const Rules& rules, const typename detail::play_types<Rules>::position& p,
    const grundy_options& options = {}) {
  auto result = foregone::try_winning_moves(rules, p, options);
  detail::reason_of(result)();
  return std::move(result).value();
}

/// `winning_move`, but it returns its error as a value.
template <detail::has_winning_moves Rules>
[[nodiscard]] constexpr expected<std::optional<typename detail::play_types<Rules>::move>>
try_winning_move(const Rules& rules, const typename detail::play_types<Rules>::position& p,
                 grundy_options options = {}) {
  using maybe_move = std::optional<typename detail::play_types<Rules>::move>;
  options.first = 1;
  const auto found = foregone::try_winning_moves(rules, p, options);
  if (!found) return found.error();
  return found->empty() ? maybe_move{} : maybe_move{found->front()};
}

/// The first of the `winning_moves`, or none if there is none.
/// Errors: those of `grundy`.
template <detail::has_winning_moves Rules>
[[nodiscard]] constexpr std::optional<typename detail::play_types<Rules>::move> winning_move(
    const Rules& rules, const typename detail::play_types<Rules>::position& p,
    const grundy_options& options = {}) {
  const auto result = foregone::try_winning_move(rules, p, options);
  detail::reason_of(result)();
  return result.value();
}

template <class T>
  requires(!detail::has_winning_moves<T>)
detail::not_valued<T> try_winning_moves(const T&, detail::anything, const grundy_options& = {});

template <class T>
  requires(!detail::has_winning_moves<T>)
detail::not_valued<T> winning_moves(const T&, detail::anything, const grundy_options& = {});

template <class T>
  requires(!detail::has_winning_moves<T>)
detail::not_valued<T> try_winning_move(const T&, detail::anything, const grundy_options& = {});

template <class T>
  requires(!detail::has_winning_moves<T>)
detail::not_valued<T> winning_move(const T&, detail::anything, const grundy_options& = {});

}  // namespace foregone
