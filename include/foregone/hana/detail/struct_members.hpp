// The members of Hana structs and Hana tuples, for the walk over a value's parts.
//
// Hana is asked once, about types. What runs for each position is a plain call with the members,
// since every call through Hana would cost the constant evaluator a dozen of its own.
#pragma once

#include <foregone/core/key.hpp>
#include <foregone/hana/detail/boost_hana.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class T>
concept listed_struct = std::is_class_v<T> && boost::hana::Struct<T>::value;

template <class T>
inline constexpr bool is_hana_tuple = false;

template <class... Elements>
inline constexpr bool is_hana_tuple<boost::hana::tuple<Elements...>> = true;

/// What reads member `I` of a `T`. It is Hana's own object, which may be a pointer to a function.
template <class T, std::size_t I>
inline constexpr auto getter = [] {
  if constexpr (is_hana_tuple<T>) {
    return [](const T& elements) -> const auto& { return boost::hana::at_c<I>(elements); };
  } else {
    return boost::hana::second(boost::hana::at_c<I>(boost::hana::accessors<T>()));
  }
}();

/// Whether a getter of Hana's reads a data member that `T` itself declares.
template <class T, class Getter>
inline constexpr bool reads_own_member = false;

template <class T, template <class Pointer, Pointer> class Getter, class Member, Member T::* Place>
inline constexpr bool reads_own_member<T, const Getter<Member T::*, Place>> = true;

template <class T, class Indices>
struct getter_binding;

template <class T, std::size_t... I>
struct getter_binding<T, std::index_sequence<I...>> {
  static constexpr auto visit(const T& whole, auto visitor) {
    return visitor(getter<T, I>(whole)...);
  }

  static constexpr std::size_t count = sizeof...(I);
  static constexpr bool reads_own_members = (reads_own_member<T, decltype(getter<T, I>)> && ...);
  using types = type_list<std::remove_cvref_t<decltype(getter<T, I>(std::declval<const T&>()))>...>;
};

template <listed_struct T>
using getters_of = getter_binding<
    T, std::make_index_sequence<decltype(boost::hana::length(boost::hana::accessors<T>()))::value>>;

/// A plain struct is bound as it is, whatever Hana was told.
template <class T>
concept known_through_hana =
    listed_struct<T> && !open_struct<T> && !tuple_like<T> && !std::is_empty_v<T>;

/// A class with constructors that lists its data members, and has room for others only in its
/// padding. No test can see one there, but a structured binding then does not compile.
template <class T>
concept bound_to_be_sure =
    known_through_hana<T> && !aggregate<T> && getters_of<T>::reads_own_members &&
    getters_of<T>::count <= most_members &&
    !detail::is_filled_by<T>(typename getters_of<T>::types{}) &&
    detail::has_size_of<T>(typename getters_of<T>::types{});

template <known_through_hana T>
struct binding_of<T> : getters_of<T> {};

template <bound_to_be_sure T>
struct binding_of<T> : binding<getters_of<T>::count> {};

template <bound_to_be_sure T>
inline constexpr bool lists_every_member<T> = true;

// Some versions of Boost make their tuple tuple-like, and then it is bound as any other is.
template <class... Elements>
  requires(!tuple_like<boost::hana::tuple<Elements...>> &&
           !std::is_empty_v<boost::hana::tuple<Elements...>>)
struct binding_of<boost::hana::tuple<Elements...>>
    : getter_binding<boost::hana::tuple<Elements...>, std::index_sequence_for<Elements...>> {};

template <class... Elements>
  requires(!std::is_empty_v<boost::hana::tuple<Elements...>>)
inline constexpr bool lists_every_member<boost::hana::tuple<Elements...>> = true;

template <class... Elements>
  requires(!tuple_like<boost::hana::tuple<Elements...>>)
inline constexpr bool has_equality<boost::hana::tuple<Elements...>> =
    (has_equality<Elements> && ...);

}  // namespace foregone::detail
