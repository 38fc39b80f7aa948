// `canonical_form` inside the compiler, past its limits on steps, and claims about its result.
#pragma once

#include <foregone/core/detail/claim.hpp>
#include <foregone/partizan/detail/form_chain.hpp>
#include <foregone/partizan/detail/not_partizan.hpp>
#include <foregone/partizan/short_game.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone {
namespace detail {

/// The chain carries any fault out to here, where the compiler's backtrace is one line long.
template <forming_status Ending, class Result>
struct forming_verdict {
  using type = Result;
  static_assert(Ending != forming_status::no_position,
                "foregone: give one position after the rules, or none if they have start()");
  static_assert(Ending != forming_status::owns_memory,
                "foregone: a key that allocates cannot pass between constant evaluations. Use a "
                "std::array in it, or call canonical_form(rules, position)");
  static_assert(Ending != forming_status::stuck,
                "foregone: the rules refuse a position, are not constexpr, or are too much for the "
                "compiler. Call canonical_form(rules, position) at run time");
  static_assert(
      Ending != forming_status::open && Ending != forming_status::too_large,
      "foregone: this is too large to value in the compiler. Add effort{4} to a claim, or "
      "call canonical_form(rules, position) at run time");
  static_assert(Ending != forming_status::broken_rules,
                "foregone: `key`, `representative` or `split` breaks its law. Call "
                "check_rules(rules, position) at run time to see where");
  static_assert(Ending != forming_status::cycle,
                "foregone: the game has a cycle, so it has no canonical form");
};

template <int Links, auto Rules, auto... Position>
consteval forming_status status_of_forming() {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  if constexpr (!formed_rules<rules_type>) {
    return forming_status::no_position;
  } else if constexpr (sizeof...(Position) > 1 ||
                       (sizeof...(Position) == 0 && !has_start<rules_type>) ||
                       !(std::convertible_to<decltype(Position), position_of<rules_type>> && ...)) {
    return forming_status::no_position;
  } else if constexpr (!std::is_trivially_destructible_v<typename form_search<rules_type>::key>) {
    return forming_status::owns_memory;
  } else {
    using end = forming_end<Links, Rules, Position...>;
    return end::stuck ? forming_status::stuck : end::state.status;
  }
}

template <class Result, int Links, auto Rules, auto... Position>
using verdict_on_forming = std::conditional_t<
    formed_rules<std::remove_cv_t<decltype(Rules)>>,
    forming_verdict<detail::status_of_forming<Links, Rules, Position...>(), Result>,
    not_partizan<std::remove_cv_t<decltype(Rules)>>>;

template <int Links, auto Rules, auto... Position>
constexpr short_game result_of_forming() {
  if constexpr (detail::status_of_forming<Links, Rules, Position...>() == forming_status::done) {
    using end = forming_end<Links, Rules, Position...>;
    return short_game(form_code(end::state.words, end::state.size, true));
  } else {
    return {};
  }
}

/// Evidence: the text of a value, or as much of it as a message has room for.
template <char... Text>
struct the_value;

struct shown_text {
  static constexpr std::size_t most = 80;
  char letters[most]{};
  std::size_t size = 0;

  constexpr explicit shown_text(const short_game& value) {
    form_algebra table;
    form_writer writer(table, most);
    writer.write(detail::decode(table, value.code));
    for (const char letter : writer.text) letters[size++] = letter;
    for (std::size_t i = most - 3; !table.ok && i < most; ++i) letters[i] = '.';
  }
};

template <shown_text Text, std::size_t... I>
the_value<Text.letters[I]...>* spelt(std::index_sequence<I...>);

template <shown_text Text>
using shown_value =
    std::remove_pointer_t<decltype(detail::spelt<Text>(std::make_index_sequence<Text.size>{}))>;

template <>
struct value_claims<short_game> {
  template <auto Rules, int Links, auto Claim, auto... Position>
  static consteval auto judge() {
    if constexpr (detail::status_of_forming<Links, Rules, Position...>() != forming_status::done) {
      return std::type_identity<verdict_on_forming<bool, Links, Rules, Position...>>{};
    } else if constexpr (constexpr bool holds =
                             detail::result_of_forming<Links, Rules, Position...>() == Claim;
                         holds) {
      return std::type_identity<true_claim>{};
    } else {
      constexpr shown_text wanted(Claim);
      constexpr shown_text got(detail::result_of_forming<Links, Rules, Position...>());
      return std::type_identity<
          false_claim<claimed<shown_value<wanted>>, found<shown_value<got>>>>{};
    }
  }
};

}  // namespace detail

/// The canonical form of `Position`, or of `start()` if none is given, as a constant of any size.
template <auto Rules, auto... Position>
inline constexpr
    typename detail::verdict_on_forming<short_game, detail::any_links, Rules, Position...>::type
        valued = detail::result_of_forming<detail::any_links, Rules, Position...>();

}  // namespace foregone
