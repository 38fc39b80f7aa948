// All-but subtraction games: a move takes any amount that is not in a finite set.
#pragma once

#include <foregone/games/subtraction.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <vector>

namespace foregone {

/// Take any amount from a heap but those of a list, which comes in one of two forms:
///
///   all_but{2, 3, 7}    fixed, so that it can be a template argument
///   all_but{amounts}    any container of integers; the type is `all_but<>`
template <class Amounts = std::vector<heap>>
struct all_but {
  subtraction<Amounts> refused;  ///< The amounts that may not be taken.

  /// Takes the amounts that are refused.
  /// Errors: `bad_input` for an amount that is not positive.
  template <class... Given>
    requires std::constructible_from<subtraction<Amounts>, const Given&...>
  constexpr explicit all_but(const Given&... given) : refused(given...) {}

  constexpr void options(heap n, auto&& leave) const {
    const heap* next = refused.amounts.data();
    const heap* const end = next + refused.amounts.size();
    for (heap left = n; left-- > 0;) {
      if (next != end && *next == n - left) {
        ++next;
      } else {
        leave(left);
      }
    }
  }

  [[nodiscard]] constexpr bool takes(heap taken) const { return !refused.takes(taken); }
  [[nodiscard]] constexpr heap takes_all_above() const { return refused.most_taken(); }

  [[nodiscard]] constexpr const subtraction<Amounts>& rules_key() const { return refused; }
};

template <detail::count_type... Integers>
all_but(const Integers&...) -> all_but<detail::fixed_amounts<sizeof...(Integers)>>;

template <detail::count_range Given>
all_but(const Given&) -> all_but<>;

namespace detail {
template <class Amounts>
inline constexpr bool is_tested<all_but<Amounts>> = true;
}  // namespace detail

}  // namespace foregone
