// A value as a row of whole numbers, from which it can be made again on any machine.
#pragma once

#include <foregone/core/detail/key_traits.hpp>
#include <foregone/search/detail/tables/spelling.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// A value with more fields than this is not worth packing.
inline constexpr std::size_t most_fields = 128;

/// The bounds of a type's row.
struct row_shape {
  std::size_t fields = 0;  ///< More than `most_fields` if it cannot be packed.
  std::size_t widest = 1;  ///< The bytes of a field.
  bool varies = false;     ///< It has a list, so a value may turn out to have too many fields.

  constexpr void add(const row_shape& part, std::size_t times = 1) {
    fields += times > most_fields ? times : part.fields * times;
    if (part.widest > widest) widest = part.widest;
    varies = varies || part.varies;
  }
};

/// It has no member that a walk gives only a copy of, as it does of a bit-field. The evaluator
/// refuses to copy from an object that was never made.
template <class T>
constexpr bool binds_in_place() {
  union unmade {
    constexpr unmade() : nothing(0) {}
    constexpr ~unmade() {}  // NOLINT(modernize-use-equals-default): that could be deleted.
    char nothing;
    T value;
  };
  const unmade place;
  return binding_of<T>::visit(place.value, [](const auto&... /*members*/) { return true; });
}

template <class T>
concept has_writable_members =
    !may_hold_reference<T> && lists_every_member<T> &&
    (standard_tuple<T> || requires { typename std::bool_constant<detail::binds_in_place<T>()>; });

template <class T>
concept resizable_list =
    type_shape<T> == shape::list && standard_container<T> && requires(T items, item_of<T> item) {
      items.resize(1U);
      items[0U] = item;
    };

/// `Outer` lists the types that `T` lies in, since a tree holds a vector of trees.
template <class T, class... Outer>
consteval row_shape shape_of_row() {
  constexpr row_shape unfit{.fields = most_fields + 1};
  row_shape row;
  if constexpr ((std::is_same_v<T, Outer> || ...) || !std::is_default_constructible_v<T>) {
    row = unfit;
  } else if constexpr (word_key<T>) {
    row = {1, sizeof(T)};
  } else if constexpr (has_plain_bytes<T> && std::is_copy_assignable_v<T>) {
    row = {sizeof(T), 1};
  } else if constexpr (type_shape<T> == shape::array) {
    row.add(detail::shape_of_row<item_of<T>, T, Outer...>(), fixed_array<T>::count);
  } else if constexpr (type_shape<T> == shape::optional || resizable_list<T>) {
    row = {1, resizable_list<T> ? sizeof(std::size_t) : 1, resizable_list<T>};
    row.add(detail::shape_of_row<item_of<T>, T, Outer...>());
  } else if constexpr (type_shape<T> == shape::members) {
    [&row]<class... Parts>(type_list<Parts...> /*parts*/) {
      (row.add(detail::shape_of_row<Parts, T, Outer...>()), ...);
    }(members_of<T>{});
    if (!has_writable_members<T>) row = unfit;
  } else {
    row = unfit;
  }
  return row;
}

template <class T>
inline constexpr row_shape row_of = detail::shape_of_row<T>();

template <class T>
concept packable = row_of<T>.fields <= most_fields;

/// Whether a field is `folded`, so that a small negative number has no high bytes.
template <word_key T>
inline constexpr bool is_folded = sizeof(T) > 1 &&
                                  (std::is_signed_v<decltype(detail::portable_number(T{}))> ||
                                   loose_enum<T>);

/// Calls `visit(field)` with each field of a value, as an unsigned number of its size.
template <class Visit>
struct field_walker {
  Visit& visit;

  template <class T>
  FOREGONE_INLINE void operator()(const T& value) const {
    if constexpr (word_key<T>) {
      const auto bits = static_cast<word_of<T>>(value);
      if constexpr (is_folded<T>) {
        visit(static_cast<word_of<T>>(
            detail::folded(static_cast<std::make_signed_t<word_of<T>>>(bits))));
      } else {
        visit(bits);
      }
    } else if constexpr (type_shape<T> == shape::array) {
      FOREGONE_UNROLL(32)
      for (const item_of<T>& item : value) (*this)(item);
    } else if constexpr (has_parts<T>) {
      detail::for_each_part(value, *this);
    } else {
      (*this)(std::bit_cast<raw_bytes<sizeof(T)>>(value).at);
    }
  }
};

/// Undoes that. `next(bytes)` gives the next field, which has so many.
template <class Next>
struct field_filler {
  Next& next;

  template <class T>
  FOREGONE_INLINE void operator()(const T& part) const {
    T& value = const_cast<T&>(part);  // The walk over members is for reading.
    if constexpr (word_key<T>) {
      const std::uint64_t bits = next(sizeof(T));
      value = is_folded<T> ? static_cast<T>(detail::unfolded(bits)) : static_cast<T>(bits);
    } else if constexpr (type_shape<T> == shape::optional) {
      value.reset();
      if (next(1) != 0) (*this)(value.emplace());
    } else if constexpr (type_shape<T> == shape::list) {
      value.resize(static_cast<std::size_t>(next(sizeof(std::size_t)) % (most_fields + 1)));
      for (std::size_t i = 0; i < value.size(); ++i) {
        auto item = item_of<T>();
        (*this)(item);
        value[i] = std::move(item);
      }
    } else if constexpr (type_shape<T> == shape::array) {
      FOREGONE_UNROLL(32)
      for (const item_of<T>& item : value) (*this)(item);
    } else if constexpr (has_parts<T>) {
      detail::for_each_part(value, *this);
    } else {
      raw_bytes<sizeof(T)> bytes{};
      (*this)(bytes.at);
      value = std::bit_cast<T>(bytes);
    }
  }
};

}  // namespace foregone::detail
