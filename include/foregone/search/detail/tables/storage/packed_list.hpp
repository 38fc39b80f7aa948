// A long list of values, each in the few bytes that its packing takes.
#pragma once

#include <foregone/search/detail/tables/storage/number_array.hpp>
#include <foregone/search/detail/tables/storage/packing.hpp>
#include <foregone/search/detail/tables/storage/position_store.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// The words of a packed value. Those past the packing's last mean nothing.
struct packed_value {
  std::uint64_t at[most_words];
};

template <packable T>
class packed_values {
 public:
  packing<T> letters;
  buffer<number_array> words;  ///< The first word of each value, the second, and so on.
  std::uint64_t size = 0;

  /// False if `value` has a letter that is not known, so that it cannot be in the list.
  [[nodiscard]] FOREGONE_INLINE bool pack(const T& value, packed_value& packed) const {
    std::size_t index = 0;
    do {
      packed.at[index] = letters.pack(value, index);
    } while (++index < words.size());
    return packed.at[0] < packing<T>::unknown;
  }

  FOREGONE_INLINE void read(std::uint64_t number, packed_value& packed) const {
    packed.at[0] = words[0][number];
    for (std::size_t i = 1; i < words.size(); ++i) packed.at[i] = words[i][number];
  }

  [[nodiscard]] FOREGONE_INLINE bool holds(std::uint64_t number, const packed_value& packed) const {
    if (words[0][number] != packed.at[0]) return false;
    for (std::size_t i = 1; i < words.size(); ++i) {
      if (words[i][number] != packed.at[i]) return false;
    }
    return true;
  }

  [[nodiscard]] T operator[](std::uint64_t number) const {
    packed_value packed;
    read(number, packed);
    return letters.unpack(packed.at);
  }

  /// `pack`, after learning any letters that are new.
  [[nodiscard]] lesson learn(const T& value, packed_value& packed, table_memory& memory) {
    if (!words.empty() && pack(value, packed)) return lesson::learnt;
    const lesson result = letters.learn(value, memory);
    if (result != lesson::learnt) return result;
    if (!make_room(size, memory)) return lesson::out_of_memory;
    static_cast<void>(pack(value, packed));
    return lesson::learnt;
  }

  /// Makes room for `count` values with the letters that are known.
  [[nodiscard]] bool make_room(std::uint64_t count, table_memory& memory) {
    while (words.size() < letters.words()) words.push_back({});
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!words[i].reserve(count + 1, greatest(i), memory)) return false;
    }
    return true;
  }

  /// The greatest that a word can be.
  [[nodiscard]] std::uint64_t greatest(std::size_t index) const {
    const std::size_t bits = letters.bits() - index * bits_in_word;
    return (std::uint64_t{1} << (bits < bits_in_word ? bits : bits_in_word)) - 1;
  }

  [[nodiscard]] FOREGONE_INLINE bool push(const packed_value& packed, table_memory& memory) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!words[i].extend(size + 1, 0, memory)) return false;
      words[i].all().set(size, packed.at[i]);
    }
    size += 1;
    return true;
  }

  void release(table_memory& memory) {
    for (number_array& each : words) each.release(memory);
    letters.release(memory);
    *this = {};
  }
};

/// Values are held whole in a constant expression, and once one of them has proved too long.
template <packable T>
class packed_list {
 public:
  packed_values<T> packed;
  whole_list<T> whole;
  bool is_packed = !std::is_constant_evaluated();

  [[nodiscard]] constexpr std::uint64_t size() const { return is_packed ? packed.size : whole.size(); }

  [[nodiscard]] constexpr T operator[](std::uint64_t number) const {
    return is_packed ? packed[number] : whole[number];
  }

  [[nodiscard]] constexpr bool push(const T& added, table_memory& memory) {
    if (is_packed) {
      packed_value words;
      const lesson result = packed.learn(added, words, memory);
      if (result == lesson::learnt) return packed.push(words, memory);
      if (result == lesson::out_of_memory || !unpack_all(memory)) return false;
    }
    return whole.push(added, memory);
  }

 private:
  bool unpack_all(table_memory& memory) {
    for (std::uint64_t number = 0; number < packed.size; ++number) {
      if (!whole.push(packed[number], memory)) return false;
    }
    packed.release(memory);
    is_packed = false;
    return true;
  }
};

}  // namespace foregone::detail
