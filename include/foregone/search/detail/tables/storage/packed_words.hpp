// Packed values as their words, whatever type they came from.
#pragma once

#include <foregone/search/detail/tables/storage/number_array.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A packed value has up to so many words, each of 63 bits.
inline constexpr std::size_t most_words = 8;
inline constexpr std::size_t bits_in_word = 63;

/// Set in the first word of a value that could not be packed, since it has a new letter.
inline constexpr std::uint64_t unknown_letter = std::uint64_t{1} << bits_in_word;

/// Those words that are past the last of its list mean nothing.
struct packed_value {
  std::uint64_t at[most_words];
};

/// A list of packed values.
struct packed_words {
  buffer<number_array> words;  ///< The first word of each value, the second, and so on.
  std::uint64_t size = 0;
  std::size_t bits = 0;  ///< Of a value.

  FOREGONE_INLINE void read(std::uint64_t number, packed_value& packed) const {
    packed.at[0] = words[0][number];
    for (std::size_t i = 1; i < words.size(); ++i) packed.at[i] = words[i][number];
  }

  [[nodiscard]] FOREGONE_INLINE bool holds(std::uint64_t number, const packed_value& packed) const {
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i][number] != packed.at[i]) return false;
    }
    return true;
  }

  /// The greatest that a word can be.
  [[nodiscard]] std::uint64_t greatest(std::size_t index) const {
    const std::size_t rest = bits - index * bits_in_word;
    return (std::uint64_t{1} << (rest < bits_in_word ? rest : bits_in_word)) - 1;
  }

  /// Makes room for `count` values of so many bits, which are no fewer than before.
  [[nodiscard]] bool make_room(std::uint64_t count, std::size_t new_bits, table_memory& memory) {
    bits = new_bits;
    while (words.empty() || words.size() * bits_in_word < bits) words.push_back({});
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!words[i].reserve(count + 1, greatest(i), memory)) return false;
    }
    return true;
  }

  [[nodiscard]] FOREGONE_INLINE bool push(const packed_value& packed, table_memory& memory) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!words[i].extend(size + 1, 0, memory)) return false;
      words[i].all().set(size, packed.at[i]);
    }
    size += 1;
    return true;
  }
};

}  // namespace foregone::detail
