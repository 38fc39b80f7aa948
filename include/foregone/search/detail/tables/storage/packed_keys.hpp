// A set of keys that numbers them, in a few bytes each.
#pragma once

#include <foregone/search/detail/tables/storage/key_index.hpp>
#include <foregone/search/detail/tables/storage/packed_list.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// It has the members of `whole_keys`, and leaves the work to one where `packed_list` would.
template <packable Key>
class packed_keys {
 public:
  using key = Key;

  packed_values<Key> packed;
  key_index index;
  whole_keys<Key> whole;
  bool is_packed = !std::is_constant_evaluated();

  [[nodiscard]] constexpr std::uint64_t size() const {
    return is_packed ? packed.size : whole.size();
  }

  [[nodiscard]] constexpr Key operator[](std::uint64_t number) const {
    return is_packed ? packed[number] : whole[number];
  }

  [[nodiscard]] constexpr std::uint64_t find(const Key& sought) const {
    if (!is_packed) return whole.find(sought);
    packed_value words;
    packed.pack(sought, words);
    return index.find(packed, words);
  }

  template <class Item>
  constexpr void find_all(const buffer<Item>& items, std::uint64_t* answers) const {
    if (!is_packed) return whole.find_all(items, answers);
    constexpr std::size_t step = key_index::step;
    for (std::size_t done = 0; done < items.size(); done += step) {
      const std::size_t count = items.size() - done < step ? items.size() - done : step;
      if (packed.size == 0) {
        for (std::size_t i = 0; i < count; ++i) answers[done + i] = key_index::no_hint;
      } else if (packed.words.size() == 1) {
        find_short(items.data() + done, count, answers + done);
      } else {
        packed_value words[step];
        for (std::size_t i = 0; i < count; ++i) packed.pack(items[done + i].key, words[i]);
        index.find_long(packed, words, count, answers + done);
      }
    }
  }

  template <class Item>
  [[nodiscard]] constexpr bool add_all(const Item* items, const buffer<std::size_t>& missing,
                                       std::uint64_t* answers, table_memory& memory, auto& team) {
    for (std::size_t next = 0; next < missing.size(); ++next) {
      if (is_packed && !index.add_short(packed, answers, missing, next, memory)) return false;
      if (next == missing.size()) break;
      if (!add(items[missing[next]].key, answers[missing[next]], memory, team)) return false;
    }
    return true;
  }

  /// It is not found until the `index` is made.
  [[nodiscard]] bool append(const Key& added, table_memory& memory) {
    if (is_packed) {
      packed_value words;
      const lesson result = packed.learn(added, words, memory);
      if (result == lesson::learnt) return packed.push(words, memory);
      if (result == lesson::out_of_memory || !unpack_all(memory)) return false;
    }
    return whole.append(added, memory);
  }

 private:
  template <class Item>
  void find_short(const Item* items, std::size_t count, std::uint64_t* answers) const {
    const auto pack = packed.letters.packer_of_word(0);
    const bool fetches = index.is_large();
    for (std::size_t i = 0; i < count; ++i) {
      answers[i] = pack(items[i].key);
      if (fetches) index.prefetch(answers[i]);
    }
    index.find_short(packed, answers, count);
  }

  constexpr bool add(const Key& added, std::uint64_t& answer, table_memory& memory, auto& team) {
    if (is_packed) {
      packed_value words;
      const std::size_t bits = packed.bits;
      const lesson result = packed.learn(added, words, memory);
      if (result == lesson::learnt) {
        // A key that needs a new bit cannot be there, and the index may have no place for it.
        answer = packed.bits != bits ? no_number : index.find(packed, words);
        if (answer < no_number) return true;
        answer = packed.size;
        return index.add(packed, words, memory, team);
      }
      if (result == lesson::out_of_memory || !unpack_all(memory)) return false;
    }
    return whole.add(added, answer, memory);
  }

  bool unpack_all(table_memory& memory) {
    index.release(memory);
    for (std::uint64_t number = 0, answer = 0; number < packed.size; ++number) {
      if (!whole.add(packed[number], answer, memory)) return false;
    }
    packed.release(memory);
    is_packed = false;
    return true;
  }
};

template <packable T>
struct storage_of<T> {
  static constexpr bool packs = true;
  using keys = packed_keys<T>;
  using list = packed_list<T>;
};

}  // namespace foregone::detail
