// A long list of values, each in the few bytes that its packing takes.
#pragma once

#include <foregone/search/detail/tables/storage/packing.hpp>
#include <foregone/search/detail/tables/storage/position_store.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

template <packable T>
class packed_values : public packed_words {
 public:
  packing<T> letters;

  void pack(const T& value, packed_value& packed) const {
    packed.at[0] = unknown_letter;
    for (std::size_t i = 0; i < words.size(); ++i) packed.at[i] = letters.packer_of_word(i)(value);
  }

  [[nodiscard]] T operator[](std::uint64_t number) const {
    packed_value packed;
    read(number, packed);
    return letters.unpack(packed);
  }

  /// `pack`, after learning any letters that are new.
  [[nodiscard]] lesson learn(const T& value, packed_value& packed, table_memory& memory) {
    pack(value, packed);
    if (packed.at[0] < unknown_letter) return lesson::learnt;
    const lesson result = letters.learn(value, memory);
    if (result != lesson::learnt) return result;
    if (!make_room(size, letters.bits(), memory)) return lesson::out_of_memory;
    pack(value, packed);
    return lesson::learnt;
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

  [[nodiscard]] constexpr std::uint64_t size() const {
    return is_packed ? packed.size : whole.size();
  }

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
