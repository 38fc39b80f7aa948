// A position as a word of small letters, which is the same on every machine.
//
// A baked table is made on one machine and read on another, so it cannot hold the bytes of keys.
// No position's word begins another's. Baked headers rest on this, so it must never change.
#pragma once

#include <foregone/core/detail/digest.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/detail/tables/storage/number_bytes.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// An enum that names no underlying type. That is `unsigned` for GCC and `int` for Microsoft.
template <class T>
concept loose_enum = std::is_enum_v<T> && !requires { T{std::underlying_type_t<T>{}}; };

/// A class of the user's own that acts as a container, but whose parts are not its items.
template <class T>
concept acts_as_list = type_shape<T> != shape::list && type_shape<T> != shape::array &&
                       iterable<T> && requires(const T& items) {
                         typename T::value_type;
                         typename T::size_type;
                         items.size();
                       };

/// The reverse: a container that does not name its types as a standard one does.
template <class T>
concept is_informal_list = type_shape<T> == shape::list && !requires {
  typename T::value_type;
  typename T::size_type;
};

template <class T>
concept is_array_and_number =
    plain_struct<T> && requires { detail::array_and_count(members_of<T>{}); };

/// Whether its items are all that it holds.
template <acts_as_list T>
[[nodiscard]] constexpr bool is_only_items([[maybe_unused]] const T& items) {
  if constexpr (is_array_and_number<T>) {
    // The number is their count, and not, say, the turn, if it begins at 0 and has kept step.
    const auto& [first, second] = items;
    const auto size = static_cast<std::size_t>(items.size());
    if constexpr (std::integral<std::remove_cvref_t<decltype(first)>>) {
      return T{}.size() == 0 && static_cast<std::size_t>(first) == size;
    } else {
      return T{}.size() == 0 && static_cast<std::size_t>(second) == size;
    }
  } else if constexpr (plain_struct<T>) {
    return detail::count_initializers<T>() == 1;
  } else {
    return static_cast<std::size_t>(items.size()) * sizeof(item_of<T>) == sizeof(T);
  }
}

/// Calls `write` with each letter, which is from 0 to 15.
template <class Write>
struct speller {
  Write write;
  /// Of the baked header. In version 1, a `loose_enum` has the sign of its type, what
  /// `acts_as_list` is spelt as one, and what `is_informal_list` is not.
  int version;

  /// Three bits a letter, from the low end. A fourth says that more follow.
  constexpr void number(std::uint64_t bits) {
    for (; bits > 7; bits >>= 3U) write(static_cast<unsigned>(bits % 8 + 8));
    write(static_cast<unsigned>(bits));
  }

  template <class T>
  constexpr void operator()(const T& value) {
    if constexpr (acts_as_list<T>) {
      if (version == 1 && detail::is_only_items(value)) {
        number(static_cast<std::uint64_t>(value.size()));
        for (const item_of<T>& item : value) (*this)(item);
        return;
      }
    }
    if constexpr (is_informal_list<T> && open_struct<T>) {
      const auto spell_each = [this](const auto&... members) { ((*this)(members), ...); };
      if (version == 1) return binding_of<T>::visit(value, spell_each);
    } else if constexpr (is_informal_list<T> && std::has_unique_object_representations_v<T>) {
      if (version == 1) return bytes(value);
    }
    if constexpr (word_key<T>) {
      const auto plain = detail::portable_number(value);
      const bool has_sign = std::is_signed_v<decltype(plain)> || (loose_enum<T> && version > 1);
      number(has_sign ? detail::folded(static_cast<std::int64_t>(plain))
                      : static_cast<std::uint64_t>(plain));
    } else if constexpr (has_parts<T>) {
      detail::for_each_part(value, *this);
    } else {
      bytes(value);
    }
  }

  /// For hidden members. On a machine that orders bytes the other way, the word differs.
  template <class T>
  constexpr void bytes(const T& value) {
    number(2 * sizeof(T) + (std::endian::native == std::endian::big ? 1 : 0));
    (*this)(std::bit_cast<raw_bytes<sizeof(T)>>(value).at);
  }
};

/// Spells the symmetry class of `p`.
template <keyed_rules Game, class Write>
constexpr void spell_class([[maybe_unused]] const Game& rules, const position_of<Game>& p,
                           int version, Write write) {
  const auto spell = [&](const position_of<Game>& chosen) {
    if constexpr (has_key<Game>) {
      speller<Write>{write, version}(rules.key(chosen));
    } else {
      speller<Write>{write, version}(chosen);
    }
  };
  if constexpr (has_representative<Game>) {
    spell(rules.representative(p));
  } else {
    spell(p);
  }
}

}  // namespace foregone::detail
