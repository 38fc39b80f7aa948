// `grundy`: the size of the Nim heap that plays like a heap, or like an impartial position.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/impartial/detail/positions/grundy_method.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone {
namespace detail {

/// Completing it says why `T` has no Grundy values.
template <class T>
using not_valued = std::conditional_t<botches_short_cut<T>, fitting_short_cuts<T>, not_a_game<T>>;

}  // namespace detail

/// `grundy`, but it returns its error as a value.
template <detail::bare_heap_rules Rules>
[[nodiscard]] constexpr expected<heap> try_grundy(const Rules& rules, const heap_list& heaps,
                                                  const grundy_options& options = {}) {
  auto limits = detail::budget::open<Rules>(options);
  if (!limits) return limits.error();
  detail::heap_values<Rules> values(rules);
  if (const auto cause = values.reach(detail::largest_of(heaps), options, *limits)) return *cause;
  return values.sum(heaps);
}

template <detail::bare_heap_rules Rules, detail::count_type Size>
[[nodiscard]] constexpr expected<heap> try_grundy(const Rules& rules, Size size,
                                                  const grundy_options& options = {}) {
  if (size < Size{}) return detail::negative_heap(static_cast<std::int64_t>(+size));
  auto limits = detail::budget::open<Rules>(options);
  if (!limits) return limits.error();
  return detail::heap_values<Rules>(rules).value(static_cast<heap>(+size), options, *limits);
}

template <detail::valued_game Game>
[[nodiscard]] constexpr expected<heap> try_grundy(const Game& rules, const position_of<Game>& p,
                                                  const grundy_options& options = {}) {
  const auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  return detail::grundy_method<Game>().value(rules, detail::unshared(p), options, *limits);
}

/// The Grundy value of some heaps, which is the XOR of their values. It is 0 exactly when the
/// player to move loses.
/// Errors: `too_large` for a heap that neither a formula, a period nor a table within the limits
/// can value, and the usual errors.
template <detail::bare_heap_rules Rules>
[[nodiscard]] constexpr heap grundy(const Rules& rules, const heap_list& heaps,
                                    const grundy_options& options = {}) {
  const auto result = foregone::try_grundy(rules, heaps, options);
  detail::reason_of(result)();
  return result.value();
}

/// The Grundy value of one heap. A negative one is `bad_input`.
template <detail::bare_heap_rules Rules, detail::count_type Size>
[[nodiscard]] constexpr heap grundy(const Rules& rules, Size size,
                                    const grundy_options& options = {}) {
  const auto result = foregone::try_grundy(rules, size, options);
  detail::reason_of(result)();
  return result.value();
}

/// The Grundy value of the position `p` of an impartial game. A game of heaps and a sum of games
/// are valued part by part, and any other game by a search.
/// Errors: `cycle` if the search meets one, and the usual errors. Any other game does not compile.
template <detail::valued_game Game>
[[nodiscard]] constexpr heap grundy(const Game& rules, const position_of<Game>& p,
                                    const grundy_options& options = {}) {
  const auto result = foregone::try_grundy(rules, p, options);
  detail::reason_of(result)();
  return result.value();
}

template <class T>
  requires(!detail::bare_heap_rules<T> && !detail::valued_game<T>)
detail::not_valued<T> try_grundy(const T&, detail::anything, const grundy_options& = {});

template <class T>
  requires(!detail::bare_heap_rules<T> && !detail::valued_game<T>)
detail::not_valued<T> grundy(const T&, detail::anything, const grundy_options& = {});

}  // namespace foregone
