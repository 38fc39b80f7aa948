// A position as a word of small letters, which is the same on every machine.
//
// A baked table is made on one machine and read on another, so it cannot hold the bytes of keys.
// No position's word begins another's. Baked headers rest on this, so it must never change.
#pragma once

#include <foregone/core/key.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// Small numbers of either sign become small: 0, -1, 1, -2 become 0, 1, 2, 3.
[[nodiscard]] constexpr std::uint64_t folded(std::int64_t number) {
  return static_cast<std::uint64_t>(number) << 1U ^ (number < 0 ? ~std::uint64_t{0} : 0);
}

[[nodiscard]] constexpr std::int64_t unfolded(std::uint64_t bits) {
  return static_cast<std::int64_t>(bits >> 1U ^ (0 - bits % 2));
}

/// Calls `write` with each letter, which is from 0 to 15.
template <class Write>
struct speller {
  Write write;

  /// Three bits a letter, from the low end. A fourth says that more follow.
  constexpr void number(std::uint64_t bits) {
    for (; bits > 7; bits >>= 3U) write(static_cast<unsigned>(bits % 8 + 8));
    write(static_cast<unsigned>(bits));
  }

  template <class T>
  constexpr void operator()(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      (*this)(static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (std::is_same_v<T, char> || std::is_same_v<T, wchar_t>) {
      number(static_cast<std::make_unsigned_t<T>>(value));  // Their signs differ between machines.
    } else if constexpr (word_key<T>) {
      number(std::is_signed_v<T> ? detail::folded(static_cast<std::int64_t>(value))
                                 : static_cast<std::uint64_t>(value));
    } else if constexpr (has_parts<T>) {
      detail::for_each_part(value, *this);
    } else {
      // Its members are hidden. On a machine that orders bytes the other way, nothing is found.
      number(2 * sizeof(T) + (std::endian::native == std::endian::big ? 1 : 0));
      (*this)(std::bit_cast<raw_bytes<sizeof(T)>>(value).at);
    }
  }
};

/// Spells the symmetry class of `p`.
template <keyed_game Game, class Write>
constexpr void spell_class([[maybe_unused]] const Game& rules, const position_of<Game>& p,
                           Write write) {
  const auto spell = [&](const position_of<Game>& chosen) {
    if constexpr (has_key<Game>) {
      speller<Write>{write}(rules.key(chosen));
    } else {
      speller<Write>{write}(chosen);
    }
  };
  if constexpr (has_representative<Game>) {
    spell(rules.representative(p));
  } else {
    spell(p);
  }
}

}  // namespace foregone::detail
