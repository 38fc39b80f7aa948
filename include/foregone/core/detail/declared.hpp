// Which class declared a member, and so whether a hook was written for the rules that are in force.
//
// A pointer to an ordinary member has its class in its type. A pointer to a static one has not, but
// the compiler spells it with the name of its class.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/member.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>

namespace foregone::detail {

/// A piece of a string, or none, which equals nothing. The evaluator takes several times as long
/// over a `std::string_view`.
struct text_piece {
  const char* begin = nullptr;
  const char* end = nullptr;

  constexpr bool operator==(const text_piece& other) const {
    if (begin == nullptr || end - begin != other.end - other.begin) return false;
    for (std::ptrdiff_t i = 0; i != end - begin; ++i) {
      if (begin[i] != other.begin[i]) return false;
    }
    return true;
  }
};

/// Whether `text` begins with "::" and the whole word `name`.
constexpr bool begins_with_member(const char* text, const char* name) {
  if (text[0] != ':' || text[1] != ':') return false;
  for (text += 2; *name != 0; ++text, ++name) {
    if (*text != *name) return false;
  }
  return *text == ']' || *text == '<' || *text == '>' || *text == '(';
}

/// The class in the one qualified name `CLASS::name` of `text` that lies in no template argument.
/// Of a local class, the function is left out, as Clang does not always give it.
constexpr text_piece class_before(const char* name, const char* text) {
  const char* begin = text;
  int depth = 0;
  for (; *text != 0; ++text) {
    if (*text == '<' || *text == '(') ++depth;
    if (*text == '>' || *text == ')') --depth;
    if (depth != 0) continue;
    if (*text == ' ' || *text == '&') begin = text + 1;
    if (*text == ')') begin = text + 3;
    if (*text == ':' && detail::begins_with_member(text, name)) return {begin, text};
  }
  return {};
}

template <auto Pointer>
constexpr const char* spell_pointer() {
  return FOREGONE_SIGNATURE;
}

template <class Type>
constexpr const char* spell_type() {
  return FOREGONE_SIGNATURE;
}

/// GCC refuses a static member of a local class as a template argument.
template <class Rules, class Member>
concept is_spelt = is_addressed<Rules, Member> &&
                   requires { detail::spell_pointer<Member::template address<Rules>()>(); };

/// The name of the class that declared a member.
template <class Rules, class Member>
inline constexpr text_piece declarer = detail::class_before(
    Member::name::text, detail::spell_pointer<Member::template address<Rules>()>());

template <class Class>
inline constexpr text_piece class_name =
    detail::class_before("*", detail::spell_type<int Class::*>());

template <class Type, class Owner>
Owner owner_of_member(Type Owner::*);

/// The class that declared a member that is not static.
template <class Rules, class Member>
using owner_of_member_t = decltype(detail::owner_of_member(address_of<Rules, Member>{}));

/// Whether `Rules` has the very member that `Base` has, or neither has one.
template <class Rules, class Base, class Member>
consteval bool shares() {
  if constexpr (!std::same_as<address_of<Rules, Member>, address_of<Base, Member>>) {
    return false;
  } else if constexpr (!is_addressed<Rules, Member>) {
    return !can_call<const Rules, Member>;
  } else if constexpr (std::is_member_pointer_v<address_of<Rules, Member>>) {
    return true;
  } else {
    return requires {
      requires Member::template address<Rules>() == Member::template address<Base>();
    };
  }
}

template <class Rules, class Hook, class... Rule>
consteval bool stands_with();

/// It converts to a base that has the `Hook` of `Rules`, and its `Rule`s, and where they belong
/// together. Given to an aggregate, it is tried on the first base, on the first of that, and so on.
template <class Rules, class Hook, class... Rule>
struct vouching_base {
  template <class Base>
    requires std::is_base_of_v<Base, Rules> && (!std::same_as<Base, Rules>) &&
             (detail::shares<Rules, Base, Hook>()) &&
             ((detail::shares<Rules, Base, Rule>() && ...)) &&
             (detail::stands_with<Base, Hook, Rule...>())
  operator Base() const {  // NOLINT(google-explicit-constructor)
    FOREGONE_UNREACHABLE();
  }
};

/// An aggregate that begins with something like `std::any` would take any probe.
template <class Rules, class Hook, class... Rule>
concept has_vouching_base = std::is_aggregate_v<Rules> && !requires { Rules{text_piece{}}; } &&
                            requires { Rules{vouching_base<Rules, Hook, Rule...>{}}; };

/// Whether `Rules` itself declared the member. A local class has if its base has not.
template <class Rules, class Member>
concept declares =
    std::same_as<owner_of_member_t<Rules, Member>, Rules> ||
    (is_spelt<Rules, Member> && declarer<Rules, Member> == class_name<Rules>) ||
    (!is_spelt<Rules, Member> && std::is_aggregate_v<Rules> && !has_vouching_base<Rules, Member>);

/// Whether `Rule` is missing, or is declared in the same class as `Hook`.
template <class Rules, class Hook, class Rule>
concept lies_beside = !shows<Rules, Rule> || (is_spelt<Rules, Rule> && is_spelt<Rules, Hook> &&
                                              declarer<Rules, Rule> == declarer<Rules, Hook>);

/// Whether the class that declared `Hook` has each `Rule` that `Rules` has, so that no class
/// further derived has changed one. Where that cannot be told, the answer is no.
template <class Rules, class Hook, class... Rule>
consteval bool stands_with() {
  if constexpr (sizeof...(Rule) == 0 || declares<Rules, Hook>) {
    return true;
  } else if constexpr (std::is_member_pointer_v<address_of<Rules, Hook>>) {
    return (detail::shares<Rules, owner_of_member_t<Rules, Hook>, Rule>() && ...);
  } else if constexpr ((lies_beside<Rules, Hook, Rule> && ...)) {
    return true;
  } else {
    return has_vouching_base<Rules, Hook, Rule...>;
  }
}

}  // namespace foregone::detail
