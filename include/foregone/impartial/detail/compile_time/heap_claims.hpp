// The check behind `verified_everywhere` for heap rules: a claim about each heap below a count.
#pragma once

#include <foregone/core/detail/constants/claim.hpp>
#include <foregone/impartial/grundy_table.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>

namespace foregone::detail {

template <heap Size>
struct at_heap {
  static constexpr void say(sentence& text) { text.add("at the heap ", Size); }
};

template <nimber Value>
struct a_grundy_value_of {
  static constexpr void say(sentence& text) { text.add("a Grundy value of ", Value); }
};

template <auto Rules, std::size_t Count, auto Claim>
struct heap_cases {
  static constexpr std::size_t count = Count;

// The claim may well take both numbers as `int`, in which they fit.
#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#endif
  static constexpr bool holds(heap size) {
    return static_cast<bool>(Claim(size, grundy_table<Rules, Count>[size]));
  }
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

  template <std::size_t Size>
  static consteval auto refutation() {
    constexpr nimber value = grundy_table<Rules, Count>[Size];
    return verdict_is<false_somewhere<at_heap<Size>, found<a_grundy_value_of<value>>>>;
  }
};

template <heap_rules Heaps>
  requires(!game<Heaps>)
struct universal_claims<Heaps> {
  template <auto Rules, int Effort, auto Claim, auto Count = nullptr>
  static consteval auto judge() {
    if constexpr (!requires { requires std::integral<decltype(Count)> && Count >= 0; }) {
      return refused<constant_fault::arguments>;
    } else if constexpr (!std::is_invocable_r_v<bool, decltype((Claim)), heap, nimber>) {
      return refused<constant_fault::predicate>;
    } else {
      constexpr auto count = static_cast<std::size_t>(Count);
      using table = typename decltype(detail::verdict_on_heaps<Rules, count, Effort>())::type;
      if constexpr (is_answer<table>) {
        return detail::verdict_on_cases<heap_cases<Rules, count, Claim>, Effort>();
      } else {
        return verdict_is<table>;
      }
    }
  }
};

}  // namespace foregone::detail
