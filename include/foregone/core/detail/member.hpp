// A member of the rules that the library looks for by name: whether it is there, and can be used.
//
// C++ cannot pass the name of a member to a template, so a macro makes a type for each name.
#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// Stands for the callback that an algorithm passes, when a concept tries a call.
struct any_callback {
  constexpr void operator()(const auto&... /*offered*/) const {}
};

/// The same for a callback that takes an `Item`, which may then be a braced list.
template <class Item>
struct callback_for : any_callback {
  using any_callback::operator();
  constexpr void operator()(const Item& /*offered*/) const {}
};

/// The same for the callback of `play` in a game with dice.
template <class Position>
struct landing_for : any_callback {
  constexpr void operator()(const Position& /*next*/, std::integral auto /*weight*/) const {}
};

/// Of several functions with one name, `pick` gives the one that takes a `First`.
template <class First>
struct overload_taking {
  template <class Result, class... Rest>
  static constexpr auto pick(Result (*function)(First, Rest...)) {
    return function;
  }
  template <class Result, class Owner, class... Rest>
  static constexpr auto pick(Result (Owner::*function)(First, Rest...) const) {
    return function;
  }
};

template <class First>
struct overload_for : overload_taking<First>, overload_taking<const First&> {
  using overload_taking<First>::pick;
  using overload_taking<const First&>::pick;
};

// clang-format off
/// `call` is well-formed if the member can be called, and `address` if it is one plain member.
#define FOREGONE_SPELLING(name)                                                            \
  struct spelt_##name {                                                                    \
    static constexpr const char* text = #name;                                             \
    static auto call(auto& rules, auto&... given) -> decltype(rules.name(given...));       \
    template <class Rules>                                                                 \
    static constexpr auto address() -> decltype(&Rules::name) { return &Rules::name; }     \
  }

/// `overload` and `instance` find an overloaded member and a template. In a class that derives
/// from the rules and from `rival`, the name is ambiguous exactly if the rules have it, with any
/// access. `exposed` brings a protected member to light, and does not compile for a private one.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOREGONE_NAME_OF_MEMBER(name)                                                      \
  FOREGONE_SPELLING(name);                                                                 \
  struct named_##name : spelt_##name {                                                     \
    template <class Rules, class First>                                                    \
    static constexpr auto overload() -> decltype(overload_for<First>::pick(&Rules::name)) { \
      return overload_for<First>::pick(&Rules::name);                                      \
    }                                                                                      \
    template <class Rules, class... Types>                                                 \
    static constexpr auto instance() -> decltype(&Rules::template name<Types...>) {        \
      return &Rules::template name<Types...>;                                              \
    }                                                                                      \
    template <class Rules>                                                                 \
    using type_in = typename Rules::name;                                                  \
    struct rival { int name; };                                                            \
    template <class Rules>                                                                 \
    struct exposed : Rules {                                                               \
      using Rules::name; /* foregone: make this member public, or give it another name */  \
    };                                                                                     \
  }
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

/// Whether a `Given` may lose something on becoming a parameter of the type `Taken`.
template <class Given, class Taken, class Number = std::remove_cvref_t<Taken>>
concept narrows = std::is_arithmetic_v<Number> && !requires(Given given) { Number{given}; };

/// The parameters of the function that a pointer points to. Anything else has none.
template <class Result, class... Taken>
auto parameters_of(Result (*)(Taken...)) -> void (*)(Taken...);
template <class Result, class Owner, class... Taken>
auto parameters_of(Result (Owner::*)(Taken...) const) -> void (*)(Taken...);
auto parameters_of(...) -> void (*)();

template <class Given, class Taken>
inline constexpr bool narrows_any = false;

template <class Given, class... MoreGiven, class Taken, class... MoreTaken>
inline constexpr bool narrows_any<void (*)(Given, MoreGiven...), void (*)(Taken, MoreTaken...)> =
    narrows<Given, Taken> || narrows_any<void (*)(MoreGiven...), void (*)(MoreTaken...)>;

template <class First = int, class... Rest>
struct ends_of {
  using first = First;
  using last =
      typename decltype((std::type_identity<First>{}, ..., std::type_identity<Rest>{}))::type;
};

/// The member `Name`, as the library calls it. A signature is a template of the rules' type that
/// derives from this, and may replace the two defaults.
template <class Name, class... Arguments>
struct member_call {
  static constexpr bool has_what_it_needs = true;
  template <class Result>
  static constexpr bool may_return = true;

  using name = Name;
  using arguments = void (*)(Arguments...);

  /// The same call under another name.
  template <class Spelling>
  using spelt = member_call<Spelling, Arguments...>;

  /// What the call gives. A member that is not const needs `Rules` that are not.
  template <class Rules, class Spelling = Name>
  using result =
      decltype(Spelling::call(std::declval<Rules&>(), std::declval<const Arguments&>()...));

  /// A pointer to the member, or null if there is none to be had. A template may deduce none of its
  /// parameters, all of them, or just one: the callback if there is one, and otherwise the first.
  template <class Rules>
  static constexpr auto address() {
    using first = typename ends_of<Arguments...>::first;
    using last = typename ends_of<Arguments...>::last;
    using one = std::conditional_t<std::is_base_of_v<any_callback, last>, last, first>;
    if constexpr (requires { Name::template address<Rules>(); }) {
      return Name::template address<Rules>();
    } else if constexpr (requires { Name::template instance<Rules>(); }) {
      return Name::template instance<Rules>();
    } else if constexpr (requires { Name::template instance<Rules, Arguments...>(); }) {
      return Name::template instance<Rules, Arguments...>();
    } else if constexpr (requires { Name::template instance<Rules, one>(); }) {
      return Name::template instance<Rules, one>();
    } else if constexpr (requires { Name::template overload<Rules, first>(); }) {
      return Name::template overload<Rules, first>();
    } else {
      return nullptr;
    }
  }
};

template <class Rules, class Member>
using address_of = decltype(Member::template address<Rules>());

template <class Rules, class Member>
concept is_addressed = !std::is_null_pointer_v<address_of<Rules, Member>>;

template <class Rules, class Member>
concept is_function = std::is_member_function_pointer_v<address_of<Rules, Member>> ||
                      std::is_function_v<std::remove_pointer_t<address_of<Rules, Member>>>;

template <class Rules, class Member>
concept can_call = requires { typename Member::template result<Rules>; };

/// Whether const rules can be called as `Member` says, with no argument narrowed.
template <class Rules, class Member>
concept takes_exactly =
    can_call<const Rules, Member> &&
    !narrows_any<typename Member::arguments,
                 decltype(detail::parameters_of(std::declval<address_of<Rules, Member>>()))>;

/// Whether `Call` can be made, and gives something that `Signature` may return.
template <class Rules, class Call, class Signature>
concept has_signature = takes_exactly<Rules, Call> &&
                        Signature::template may_return<
                            std::remove_cvref_t<typename Call::template result<const Rules>>>;

template <class Rules, template <class> class Signature>
concept has_member =
    has_signature<Rules, Signature<Rules>, Signature<Rules>> && Signature<Rules>::has_what_it_needs;

template <class Rules, template <class> class Signature>
using result_of = std::remove_cvref_t<typename Signature<Rules>::template result<const Rules>>;

/// Whether the rules have a public member of that name, whatever its form. One that its own
/// `requires` clause has turned off does not count, and nor does a type.
template <class Rules, class Member>
concept shows = can_call<Rules, Member> || is_addressed<Rules, Member>;

template <class Rules, class Name>
struct with_rival : Rules, Name::rival {};

template <class Rules>
concept derivable = std::is_class_v<Rules> && !std::is_final_v<Rules>;

/// Whether they have the name at all, with any access.
template <class Rules, class Name>
concept has_name = !requires { Name::template address<with_rival<Rules, Name>>(); };

/// Whether they have such a member, public or not. A final class keeps the others to itself.
template <class Rules, class Member, class Name = typename Member::name>
concept declares_any = (!derivable<Rules> && shows<Rules, Member>) ||
                       (derivable<Rules> && has_name<Rules, Name> &&
                        (shows<Rules, Member> || (!requires {
                           typename Name::template type_in<Rules>;
                         } && shows<typename Name::template exposed<Rules>, Member>)));

}  // namespace foregone::detail
