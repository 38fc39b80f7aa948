// `canonical_form` inside the compiler, past its limits on steps, and claims about its result.
#pragma once

#include <foregone/core/detail/constants/claim.hpp>
#include <foregone/partizan/detail/form_chain.hpp>
#include <foregone/partizan/detail/not_partizan.hpp>
#include <foregone/partizan/short_game.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace foregone {
namespace detail {

/// The answer, given the end of the chain that found it.
template <class End>
struct form_from {
  static constexpr short_game value() {
    return short_game(form_code(End::state.words, End::state.size, true));
  }
};

/// Each link reads all the earlier ones, so a large job is stuck in the end through no mistake.
template <class End>
concept has_outgrown_a_link = End::stuck && !requires {
  typename template_argument<End::job::has_steps_to_spare(End::state)>;
};

struct valuing {
  static constexpr int usual_effort = full_effort;

  template <auto Rules, int Effort, auto... Position>
  static consteval auto judge() {
    using rules_type = type_of<Rules>;
    if constexpr (!formed_rules<rules_type>) {
      return verdict_is<not_partizan<rules_type>>;
    } else if constexpr (!has_opening<rules_type, decltype(Position)...>) {
      return refused<constant_fault::arguments>;
    } else if constexpr (!own_no_memory<typename form_search<rules_type>::key>) {
      return refused<constant_fault::owns_memory>;
    } else {
      using end = forming_end<Effort, Rules, Position...>;
      if constexpr (succeeded<end>) {
        return verdict_is<answer<form_from<end>>>;
      } else if constexpr (has_outgrown_a_link<end>) {
        return refused<constant_fault::too_large>;
      } else {
        return detail::verdict_on_failure<end>();
      }
    }
  }
};

template <class Answer>
constexpr short_game form_in() {
  if constexpr (std::is_same_v<Answer, bool>) {
    return {};
  } else {
    return Answer::value();
  }
}

/// Evidence: the text of a value, or as much of it as a message has room for.
template <char... Text>
struct the_value {
  static constexpr void say(sentence& text) { text.add(Text...); }
};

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
  template <auto Rules, int Effort, auto Claim, auto... Position>
  static consteval auto judge() {
    using verdict = typename decltype(valuing::judge<Rules, Effort, Position...>())::type;
    if constexpr (!is_answer<verdict>) {
      return verdict_is<verdict>;
    } else if constexpr (constexpr bool holds = verdict::type::value() == Claim; holds) {
      return true_claim;
    } else {
      constexpr shown_text wanted(Claim);
      constexpr shown_text got(verdict::type::value());
      return verdict_is<false_claim<claimed<shown_value<wanted>>, found<shown_value<got>>>>;
    }
  }
};

}  // namespace detail

/// The `canonical_form` of a position, as a constant of any size.
///
///   valued<rules>              of start()
///   valued<rules, position>    an effort may follow either
///
/// Errors: those of `solved`.
template <auto Rules, detail::argument First = detail::absent{},
          detail::argument Second = detail::absent{},
          class Answer = typename decltype(detail::verdict_on<detail::valuing, Rules, First.value,
                                                              Second.value>())::type::type>
inline constexpr short_game valued = detail::form_in<Answer>();

}  // namespace foregone
