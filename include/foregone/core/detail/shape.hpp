// The shape of a type: which way all that it holds can be seen, if there is a way.
#pragma once

#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/members.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace foregone::detail {

enum class shape {
  number,    ///< An integer or an enum.
  real,      ///< A floating-point number.
  bytes,     ///< Its members are hidden, but it has no padding.
  members,   ///< A struct or a tuple.
  array,     ///< A C array or a standard one.
  list,      ///< A container with any number of items.
  optional,  ///< A standard optional.
  unseen     ///< A pointer or a view, or a class that may hold more than it shows.
};

template <class T>
consteval shape find_shape();

template <class T>
inline constexpr shape type_shape = detail::find_shape<T>();

template <class T>
concept word_key = (std::integral<T> || std::is_enum_v<T>) && sizeof(T) <= sizeof(std::uint64_t);

template <class T>
concept iterable = requires(const T& items) { items.begin() != items.end(); };

template <class T>
concept standard_optional = std::same_as<T, std::optional<typename T::value_type>>;

/// `count` is the length of a C array or a standard one. `<array>` is slow to include.
template <class T>
struct fixed_array {};

template <class Item, std::size_t Count>
struct fixed_array<Item[Count]> {
  static constexpr std::size_t count = Count;
};

template <template <class, std::size_t> class Array, class Item, std::size_t Count>
  requires(std::tuple_size<Array<Item, Count>>::value == Count && iterable<Array<Item, Count>> &&
           (Count == 0 || sizeof(Array<Item, Count>) == Count * sizeof(Item)))
struct fixed_array<Array<Item, Count>> {
  static constexpr std::size_t count = Count;
};

template <class T>
concept is_fixed_array = requires { fixed_array<T>::count; };

template <class T>
consteval auto item_type() {
  if constexpr (std::is_array_v<T>) {
    return std::remove_cv<std::remove_extent_t<T>>{};
  } else if constexpr (requires { typename T::value_type; }) {
    return std::remove_cv<typename T::value_type>{};
  } else {
    return std::remove_cvref<decltype(*std::declval<const T&>().begin())>{};
  }
}

/// What an array, a container or an optional holds.
template <class T>
using item_of = typename decltype(detail::item_type<T>())::type;

// Equality

/// Whether `==` compiles. Containers, tuples and variants declare it even if their items lack it.
template <class T>
inline constexpr bool has_equality = std::equality_comparable<T>;

template <class T>
  requires(!std::same_as<typename T::value_type, T>)
inline constexpr bool has_equality<T> =
    std::equality_comparable<T> && has_equality<typename T::value_type>;

template <template <class...> class Holder, class... Held>
  requires(!requires { typename Holder<Held...>::value_type; }) &&
              (tuple_like<Holder<Held...>> ||
               requires(Holder<Held...> held) { held.valueless_by_exception(); })
inline constexpr bool has_equality<Holder<Held...>> = std::equality_comparable<Holder<Held...>> &&
                                                      (has_equality<std::remove_cvref_t<Held>> &&
                                                       ...);

// Containers

/// The class that declares a member function, which may be a base of the one that was asked.
template <class Result, class Owner>
Owner& owner_of(Result (Owner::*)() const);

/// It can lose items. If its capacity is fixed, those stay in its bytes and mean nothing.
template <class T>
concept shrinks = (iterable<T> || requires(const T& items) { items.size(); }) &&
                  (requires(T items) { items.pop_back(); } || requires(T items) { items.pop(); } ||
                   requires(T items) { items.resize(0U); } ||
                   requires(T items) { items.erase(items.begin()); });

/// A standard container, or a class that derives from one and adds no member.
template <class T>
concept standard_container =
    (sizeof(detail::owner_of(&T::get_allocator)) == sizeof(T)) ||
    (sizeof(detail::owner_of(&T::begin)) == sizeof(T) &&
     is_fixed_array<std::remove_reference_t<decltype(detail::owner_of(&T::begin))>>);

template <class T>
concept wraps_only_a_vector =
    !aggregate<T> && sizeof(T) == sizeof(std::vector<deferred<int, T>>) &&
    std::same_as<decltype(std::declval<const T&>().begin()),
                 typename std::vector<typename T::value_type>::const_iterator>;

template <class First, class Second>
  requires(is_fixed_array<First> && std::integral<Second>) ||
          (is_fixed_array<Second> && std::integral<First>)
void array_and_count(type_list<First, Second>);

/// Whether a container is sure to hold nothing but its items.
template <class T>
concept holds_only_items =
    standard_container<T> || wraps_only_a_vector<T> ||
    (open_struct<T> && shrinks<T> && requires { detail::array_and_count(members_of<T>{}); });

/// A container of the user's own, whose `==` covers whatever else it holds. One that it inherited
/// with its items would not.
template <class T>
concept container_with_equality =
    (shrinks<T> || (!aggregate<T> && requires { typename T::size_type; })) && has_equality<T> &&
    std::same_as<decltype(detail::owner_of(&T::begin)), T&>;

/// Two unordered containers can hold the same items in different orders.
template <class T>
concept ordered_list = iterable<T> && requires(const T& items) { items.size(); } && !requires {
  typename T::hasher;
} && (holds_only_items<T> || container_with_equality<T>);

// Bytes

template <std::size_t Count, class Byte = unsigned char>
struct raw_bytes {
  Byte at[Count];
};

/// An `unsigned char` could take a byte of padding without complaint.
template <class T>
constexpr bool cast_both_ways() {
  using bytes = raw_bytes<sizeof(T), signed char>;
  const T made = FOREGONE_BIT_CAST(T, bytes{});
  return FOREGONE_BIT_CAST(bytes, made).at[0] == 0;
}

/// The evaluator refuses the bytes of a pointer, a union or an unnamed bit-field, which the traits
/// of the standard library call unique. Clang refuses those of any bit-field.
template <class T>
concept has_constant_bytes = requires { typename std::bool_constant<detail::cast_both_ways<T>()>; };

template <std::default_initializable T>
constexpr bool make_default() {
  [[maybe_unused]] const T made = T();
  return true;
}

struct bit_fields {
  unsigned char low : 4, high : 4;
};

/// The evaluator can make a `T`, but refuses its bytes, and neither a union in plain sight nor
/// Clang's trouble with bit-fields is the reason.
template <class T>
concept hides_pointer_or_gap =
    !std::is_union_v<T> && !(aggregate<T> && detail::count_initializers<T>() == stopped_by_union) &&
    requires { typename std::bool_constant<detail::make_default<T>()>; } &&
    !has_constant_bytes<T> && (alignof(T) >= alignof(void*) || has_constant_bytes<bit_fields>);

/// An optional or a variant keeps the bytes of its last value, as a container does of lost items.
template <class T>
concept keeps_stale_bytes = shrinks<T> || requires(T held) {
  held.has_value();
  held.reset();
} || requires(T held) { held.valueless_by_exception(); };

template <class... Parts>
consteval bool are_flat(type_list<Parts...> /*parts*/);

/// Whether two values of `T` are equal exactly when their bytes are.
template <class T>
inline constexpr bool is_flat = type_shape<T> == shape::number || type_shape<T> == shape::bytes;

template <class T>
  requires std::has_unique_object_representations_v<T> && (type_shape<T> == shape::array)
inline constexpr bool is_flat<T> = is_flat<item_of<T>> &&
                                   sizeof(T) == fixed_array<T>::count * sizeof(item_of<T>);

template <class T>
  requires std::has_unique_object_representations_v<T> && (type_shape<T> == shape::members)
inline constexpr bool is_flat<T> = detail::are_flat(members_of<T>{}) && has_constant_bytes<T>;

template <class... Parts>
consteval bool are_flat(type_list<Parts...> /*parts*/) {
  return (is_flat<Parts> && ...);
}

template <class T>
concept known_by_bytes =
    std::has_unique_object_representations_v<T> && !std::is_pointer_v<T> && !keeps_stale_bytes<T> &&
    (!lists_members<T> || detail::are_flat(members_of<T>{})) && !hides_pointer_or_gap<T>;

/// It lists members of its own choice, and whatever else lies in its padding is covered by `==`.
template <class T>
concept listed_with_equality = has_equality<T> && detail::has_size_of<T>(members_of<T>{});

/// Baked headers spell each shape in a way of its own, so a type must keep the shape that it has.
template <class T>
consteval shape find_shape() {
  if constexpr (word_key<T>) {
    return shape::number;
  } else if constexpr (std::is_floating_point_v<T>) {
    return shape::real;
  } else if constexpr (is_fixed_array<T>) {
    return shape::array;
  } else if constexpr (standard_optional<T>) {
    return shape::optional;
  } else if constexpr (std::ranges::enable_borrowed_range<T>) {
    return shape::unseen;
  } else if constexpr (ordered_list<T>) {
    return shape::list;
  } else if constexpr (plain_struct<T> || standard_tuple<T>) {
    return shape::members;
  } else if constexpr (known_by_bytes<T>) {
    return shape::bytes;
  } else if constexpr (lists_members<T>) {
    return lists_every_member<T> || listed_with_equality<T> ? shape::members : shape::unseen;
  } else {
    return shape::unseen;
  }
}

/// Its parts may not be all that it holds, so two are the same only if its own `==` agrees.
template <class T>
concept needs_its_equality = (type_shape<T> == shape::list && !holds_only_items<T>) ||
                             (type_shape<T> == shape::members && !lists_every_member<T>);

}  // namespace foregone::detail
