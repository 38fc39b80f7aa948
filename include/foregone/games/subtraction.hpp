// Subtraction games: a move takes one of the allowed amounts from a heap.
#pragma once

#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/heap_list.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <vector>

namespace foregone {
namespace detail {

template <count_type Integer>
[[nodiscard]] constexpr heap checked_amount(Integer amount) {
  if (amount < Integer{1}) {
    detail::because<struct an_amount_to_subtract_must_be_positive>();
    detail::throw_or_abort({error_kind::bad_input,
                            because<struct an_amount_to_subtract_must_be_positive>,
                            "an amount to subtract must be positive, but one is ", amount});
  }
  return static_cast<heap>(+amount);
}

/// Amounts that are written in the program. The data are public so that it can be a template
/// argument.
template <std::size_t Capacity>
struct fixed_amounts {
  template <count_type... Integers>
  constexpr explicit fixed_amounts(Integers... amounts)
      : items{detail::checked_amount(amounts)...}, count(detail::sort_into_set(items, Capacity)) {}

  [[nodiscard]] constexpr const heap* data() const { return items; }
  [[nodiscard]] constexpr std::size_t size() const { return count; }
  [[nodiscard]] constexpr const heap* begin() const { return items; }
  [[nodiscard]] constexpr const heap* end() const { return items + count; }
  [[nodiscard]] constexpr const auto& rules_key() const { return items; }

  heap items[Capacity];
  std::size_t count;
};

template <count_range Amounts>
[[nodiscard]] constexpr auto listed_amounts(const Amounts& amounts) {
  std::vector<deferred<heap, Amounts>> set;
  for (const auto amount : amounts) set.push_back(detail::checked_amount(amount));
  const std::size_t count = detail::sort_into_set(set.data(), set.size());
  while (set.size() > count) set.pop_back();
  return set;
}

}  // namespace detail

/// Take one of the allowed amounts from a heap. They come in one of three forms:
///
///   subtraction{1, 3, 4}      fixed, so that it can be a template argument
///   subtraction{amounts}      any container of integers; the type is `subtraction<>`
///   subtraction{is_square}    a predicate on the amount, for a set that may be infinite
template <class Amounts = std::vector<heap>>
struct subtraction {
  Amounts amounts;  ///< Ascending, each once.

  /// Takes the amounts in any order, one by one or in a container.
  /// Errors: `bad_input` for an amount that is not positive.
  template <detail::count_type... Integers>
    requires(sizeof...(Integers) > 0 && !std::same_as<Amounts, std::vector<heap>>)
  constexpr explicit subtraction(Integers... given) : amounts(given...) {}

  template <detail::count_range Given>
    requires std::same_as<Amounts, std::vector<heap>>
  constexpr explicit subtraction(const Given& given) : amounts(detail::listed_amounts(given)) {}

  constexpr void options(heap n, auto&& leave) const {
    for (const heap taken : amounts) {
      if (taken > n) break;
      leave(n - taken);
    }
  }

  [[nodiscard]] constexpr bool takes(heap taken) const {
    std::size_t low = 0;
    for (std::size_t high = amounts.size(); low < high;) {
      const std::size_t middle = low + (high - low) / 2;
      if (amounts.data()[middle] < taken) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < amounts.size() && amounts.data()[low] == taken;
  }

  [[nodiscard]] constexpr heap most_taken() const {
    const std::size_t count = amounts.size();
    return count == 0 ? 0 : amounts.data()[count - 1];
  }
  [[nodiscard]] constexpr unsigned digit(heap taken) const { return takes(taken) ? 3 : 0; }

  [[nodiscard]] constexpr const Amounts& rules_key() const { return amounts; }
};

/// The form in which a predicate says which amounts may be taken.
template <class Allowed>
  requires std::is_invocable_r_v<bool, const Allowed&, heap>
struct subtraction<Allowed> {
  Allowed allowed;  ///< The predicate.

  /// Allows each amount `k` for which `predicate(k)` is true.
  constexpr explicit subtraction(Allowed predicate) : allowed(predicate) {}

  constexpr void options(heap n, auto&& leave) const {
    for (heap left = n; left-- > 0;) {
      if (takes(n - left)) leave(left);
    }
  }

  [[nodiscard]] constexpr bool takes(heap taken) const { return allowed(taken); }
};

template <detail::count_type... Integers>
subtraction(Integers...) -> subtraction<detail::fixed_amounts<sizeof...(Integers)>>;

template <detail::count_range Given>
subtraction(const Given&) -> subtraction<>;

template <class Allowed>
  requires std::is_invocable_r_v<bool, const Allowed&, heap>
subtraction(Allowed) -> subtraction<Allowed>;

namespace detail {
/// A predicate is the user's own, so it is checked.
template <count_range Amounts>
inline constexpr bool is_tested<subtraction<Amounts>> = true;
}  // namespace detail

}  // namespace foregone
