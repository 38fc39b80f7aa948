// What `verified` and `verified_everywhere` share with the families of games that they judge.
#pragma once

#include <foregone/core/detail/constants/arguments.hpp>
#include <foregone/core/error.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

inline constexpr auto true_claim = verdict_is<answer<void>>;

/// Text for a compiler that can print a computed message.
struct sentence {
  failure held{error_kind::bad_input, ""};

  /// The pieces are strings, characters and integers.
  constexpr void add(const auto&... pieces) {
    held = failure(error_kind::bad_input, held.message(), pieces...);
  }
  [[nodiscard]] constexpr const char* data() const { return held.message().data(); }
  [[nodiscard]] constexpr std::size_t size() const { return held.message().size(); }
};

// Evidence is a type whose name says what was seen, which any compiler shows. Its member `say` adds
// the same to a sentence.

template <class Value>
struct claimed {
  static constexpr void say(sentence& text) {
    text.add("claimed ");
    Value::say(text);
  }
};

template <class Value>
struct found {
  static constexpr void say(sentence& text) {
    text.add("found ");
    Value::say(text);
  }
};

template <class First, class... Rest>
constexpr sentence sentence_of(const char* opening) {
  sentence text;
  text.add(opening);
  First::say(text);
  ((text.add(", "), Rest::say(text)), ...);
  return text;
}

// A computed message is C++26, but GCC and Clang allow it earlier.
#if defined(FOREGONE_GNU) && (__cpp_static_assert >= 202306L || __GNUC__ >= 14)

FOREGONE_PRAGMA(GCC diagnostic push)
FOREGONE_PRAGMA(GCC diagnostic ignored "-Wc++26-extensions")

template <class... Evidence>
struct false_claim {
  using type = bool;
  static_assert(never<Evidence...>,
                detail::sentence_of<Evidence...>("foregone: the claim is false: "));
};

template <class... Evidence>
struct false_somewhere {
  using type = bool;
  static_assert(never<Evidence...>,
                detail::sentence_of<Evidence...>(
                    "foregone: the claim is false, and this is the nearest counterexample: "));
};

FOREGONE_PRAGMA(GCC diagnostic pop)

#else

template <class... Evidence>
struct false_claim {
  using type = bool;
  static_assert(never<Evidence...>, "foregone: the claim is false: compare `claimed` with `found`");
};

template <class... Evidence>
struct false_somewhere {
  using type = bool;
  static_assert(never<Evidence...>,
                "foregone: the claim is false, and this is the nearest counterexample");
};

#endif

/// Specialized for each type of claim. With no `Position`, the claim is about `start()`.
template <class Claim>
struct value_claims {
  template <auto Rules, int Effort, auto, auto... Position>
  static consteval auto judge() {
    return refused<constant_fault::kind_of_claim>;
  }
};

/// The same for a predicate that must hold everywhere, specialized by the type of the rules.
template <class Rules>
struct universal_claims;

/// Looks for the first number below `Cases::count` of which `Cases::holds` is false.
template <class Cases>
struct refutation_job {
  struct state {
    std::size_t number = 0;
    bool refuted = false;
    constant_fault fault = constant_fault::none;
  };
  static constexpr std::uint64_t first_fuel = 2048;
  static constexpr std::uint64_t most_fuel = 131'072;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) { return now.refuted || now.number == Cases::count; }
  static constexpr bool retry(const state& now) { return Cases::holds(now.number); }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    std::size_t number = before.number;
    for (; fuel > 0 && number < Cases::count; --fuel, ++number) {
      if (!Cases::holds(number)) return {number, true};
    }
    return {number, false};
  }
};

/// The verdict on all the cases. `Cases::refutation<number>()` gives the one for a false case.
template <class Cases, int Effort>
consteval auto verdict_on_cases() {
  using end = chain_end<refutation_job<Cases>, Effort>;
  if constexpr (!succeeded<end>) {
    return detail::verdict_on_failure<end>();
  } else if constexpr (end::state.refuted) {
    return Cases::template refutation<end::state.number>();
  } else {
    return true_claim;
  }
}

}  // namespace foregone::detail
