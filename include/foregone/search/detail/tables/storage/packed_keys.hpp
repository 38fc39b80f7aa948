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
  whole_keys<Key> whole;
  bool is_packed = !std::is_constant_evaluated();

  [[nodiscard]] constexpr std::uint64_t size() const { return is_packed ? packed.size : whole.size(); }

  [[nodiscard]] constexpr Key operator[](std::uint64_t number) const {
    return is_packed ? packed[number] : whole[number];
  }

  [[nodiscard]] constexpr std::uint64_t find(const Key& sought) const {
    if (!is_packed) return whole.find(sought);
    packed_value words;
    if (packed.size == 0 || !packed.pack(sought, words)) return no_hint;
    return find(words);
  }

  template <class Item>
  constexpr void find_all(const buffer<Item>& items, std::uint64_t* answers) const {
    if (!is_packed) return whole.find_all(items, answers);
    for (std::size_t done = 0; done < items.size(); done += step) {
      const std::size_t count = items.size() - done < step ? items.size() - done : step;
      if (packed.size == 0) {
        for (std::size_t i = 0; i < count; ++i) answers[done + i] = no_hint;
      } else if (packed.words.size() == 1) {
        find_short(items.data() + done, count, answers + done);
      } else {
        find_long(items.data() + done, count, answers + done);
      }
    }
  }

  FOREGONE_INLINE constexpr void prefetch(std::uint64_t answer) const {
    if (is_packed) view().prefetch(view().home(detail::mix(answer - no_number)));
  }

  [[nodiscard]] FOREGONE_INLINE constexpr bool add(const Key& added, std::uint64_t& answer,
                                                   table_memory& memory, auto& team) {
    if (!is_packed || answer == no_hint || packed.words.size() != 1 || packed.size == capacity_) {
      return add_slowly(added, answer, memory, team);
    }
    return add_short(answer, memory);
  }

  /// It is not found until `reindex` is called.
  [[nodiscard]] bool append(const Key& added, table_memory& memory, auto& team) {
    if (is_packed) {
      packed_value words;
      const lesson result = packed.learn(added, words, memory);
      if (result == lesson::learnt) return packed.push(words, memory);
      if (result == lesson::out_of_memory || !unpack_all(memory, team)) return false;
    }
    return whole.append(added, memory, team);
  }

  /// Makes the index anew, with room for at least `count` keys.
  [[nodiscard]] bool reindex(std::uint64_t count, table_memory& memory, auto& team) {
    memory.release(groups_);
    capacity_ = count / 7 * 7 + 7;
    if (capacity_ > key_index::greatest_capacity) return memory.take(UINT64_MAX);
    if (!memory.allocate(groups_, key_index::bytes_for(capacity_))) return false;
    shape_ = key_index::shape_for(capacity_);

    // Each thread fills a range of the groups, and what spills over its end waits for this one.
    constexpr std::size_t most_parts = 8;
    constexpr std::uint64_t at_once = 65'536;
    const std::size_t threads = team.threads() < most_parts ? team.threads() : most_parts;
    const std::size_t parts = packed.size < 512 ? 1 : threads;
    buffer<std::uint64_t> spilt[most_parts];
    for (std::uint64_t first = 0; first < packed.size; first += at_once) {
      const auto fill = [&](std::size_t part, std::size_t /*thread*/) {
        index_some(first, packed.size - first < at_once ? packed.size : first + at_once,
                   view().group(view().groups() * part / parts),
                   view().group(view().groups() * (part + 1) / parts), spilt[part]);
      };
      if (!team.share(parts, fill) || memory.limits.spent()) return false;
    }
    for (const buffer<std::uint64_t>& each : spilt) {
      for (const std::uint64_t number : each) insert(hash_of(number), number);
    }
    return true;
  }

 private:
  /// The answer for a missing key of one word holds that word, unless it has a new letter.
  static constexpr std::uint64_t no_hint = UINT64_MAX;

  /// So many look-ups wait for memory at once.
  static constexpr std::size_t step = 32;

  [[nodiscard]] FOREGONE_INLINE key_index view() const { return {groups_.data(), shape_}; }

  /// Words of 0 at the end add nothing, so a key keeps its hash when the packing grows.
  [[nodiscard]] std::uint64_t hash_of(const packed_value& words) const {
    std::uint64_t rest = 0;
    for (std::size_t i = packed.words.size(); i-- > 1;) rest = detail::mix(detail::mix(rest + words.at[i]));
    return detail::mix(rest + words.at[0]);
  }

  [[nodiscard]] std::uint64_t hash_of(std::uint64_t number) const {
    packed_value words;
    packed.read(number, words);
    return hash_of(words);
  }

  [[nodiscard]] FOREGONE_NOINLINE std::uint64_t find(const packed_value& words) const {
    const std::uint64_t hash = hash_of(words);
    const auto is_it = [&](std::uint64_t number) { return packed.holds(number, words); };
    unsigned char* group = view().home(hash);
    std::uint64_t number = 0;
    return view().find(group, hash, is_it, number) ? number : no_number | words.at[0];
  }

  /// For keys of one word. Each loop starts to fetch what the next will read, and whether a key is
  /// there takes no branch, as that could not be foreseen.
  template <class Item>
  void find_short(const Item* items, std::size_t count, std::uint64_t* answers) const {
    const key_index index = view();
    const number_span keys = packed.words[0].all();
    std::uint64_t words[step];
    std::uint64_t hashes[step];
    const unsigned char* groups[step];
    bool is_sure[step];
    for (std::size_t i = 0; i < count; ++i) {
      words[i] = packed.letters.pack(items[i].key, 0);
      hashes[i] = detail::mix(words[i]);
      groups[i] = index.home(hashes[i]);
      index.prefetch(groups[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      answers[i] = index.guess(groups[i], hashes[i], is_sure[i]);
      keys.prefetch(answers[i]);
    }
    std::size_t doubts[step];
    std::size_t doubted = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t is_wrong = keys[answers[i]] != words[i] ? 1 : 0;
      answers[i] ^= (answers[i] ^ (no_number | words[i])) & (0 - is_wrong);
      doubts[doubted] = i;
      doubted += static_cast<std::size_t>(is_wrong & (words[i] / no_number | (is_sure[i] ? 0 : 1)));
    }
    for (std::size_t k = 0; k < doubted; ++k) {
      const std::size_t i = doubts[k];
      const auto is_it = [&](std::uint64_t number) { return keys[number] == words[i]; };
      unsigned char* group = index.home(hashes[i]);
      std::uint64_t number = 0;
      if (words[i] >= packing<Key>::unknown) answers[i] = no_hint;
      if (index.find(group, hashes[i], is_it, number)) answers[i] = number;
    }
  }

  template <class Item>
  void find_long(const Item* items, std::size_t count, std::uint64_t* answers) const {
    packed_value words[step];
    for (std::size_t i = 0; i < count; ++i) {
      answers[i] = packed.pack(items[i].key, words[i]) ? hash_of(words[i]) : no_hint;
      view().prefetch(view().home(answers[i]));
    }
    for (std::size_t i = 0; i < count; ++i) {
      bool is_sure = false;
      const std::uint64_t number = view().guess(view().home(answers[i]), answers[i], is_sure);
      for (const number_array& each : packed.words) each.all().prefetch(number);
    }
    for (std::size_t i = 0; i < count; ++i) {
      answers[i] = words[i].at[0] < packing<Key>::unknown ? find(words[i]) : no_hint;
    }
  }

  FOREGONE_INLINE bool add_short(std::uint64_t& answer, table_memory& memory) {
    const key_index index = view();
    number_array& keys = packed.words[0];
    const std::uint64_t bits = answer - no_number;
    const std::uint64_t hash = detail::mix(bits);
    const auto is_it = [&](std::uint64_t number) { return keys[number] == bits; };
    unsigned char* group = index.home(hash);
    if (index.find(group, hash, is_it, answer)) return true;
    const std::uint64_t number = answer = packed.size++;
    index.put(group, index.end(), hash, number);
    if (!keys.extend(number + 1, 0, memory)) return false;
    keys.all().set(number, bits);
    return true;
  }

  FOREGONE_NOINLINE constexpr bool add_slowly(const Key& added, std::uint64_t& answer,
                                              table_memory& memory, auto& team) {
    if (is_packed) {
      packed_value words;
      const lesson result = packed.learn(added, words, memory);
      if (result == lesson::learnt) {
        if (packed.size != 0 && (answer = find(words)) < no_number) return true;
        if (packed.size == capacity_ && !reindex(next_capacity(memory), memory, team)) return false;
        answer = packed.size;
        insert(hash_of(words), answer);
        return packed.push(words, memory);
      }
      if (result == lesson::out_of_memory || !unpack_all(memory, team)) return false;
    }
    return whole.add(added, answer, memory, team);
  }

  void insert(std::uint64_t hash, std::uint64_t number) {
    if (!view().put(view().home(hash), view().end(), hash, number)) {
      view().put(view().begin(), view().end(), hash, number);
    }
  }

  /// It doubles while that is cheap. After that it takes smaller steps, to leave room for moves,
  /// and at last no more than its share of the memory that the keys could fill.
  [[nodiscard]] std::uint64_t next_capacity(const table_memory& memory) const {
    const std::uint64_t size = packed.size;
    if (key_index::bytes_for(2 * size) < memory.total / 8) return 2 * size + 24;
    const std::uint64_t each = key_index::bytes_for(size) / (size + 1) + packed.letters.bits() / 8 + 3;
    const std::uint64_t more = memory.available() / each;
    if (more > size / 3) return size + size / 3;
    return size + (more > size / 32 ? more : size / 32);
  }

  /// Indexes those of the keys from `first` to `end` whose homes are from `low` to `high`.
  void index_some(std::uint64_t first, std::uint64_t end, const unsigned char* low,
                  const unsigned char* high, buffer<std::uint64_t>& spilt) const {
    const key_index index = view();
    const number_span keys = packed.words[0].all();
    const bool is_short = packed.words.size() == 1;
    constexpr std::size_t most = 2 * step;
    std::uint64_t own[most + 1];
    std::uint64_t hashes[most + 1];
    while (first < end) {
      std::size_t count = 0;
      for (; first < end && count < most; ++first) {
        own[count] = first;
        hashes[count] = is_short ? detail::mix(keys[first]) : hash_of(first);
        const auto place = static_cast<std::size_t>(index.home(hashes[count]) - low);
        count += place < static_cast<std::size_t>(high - low) ? 1U : 0U;
      }
      for (std::size_t i = 0; i < count; ++i) index.prefetch(index.home(hashes[i]));
      for (std::size_t i = 0; i < count; ++i) {
        if (!index.put(index.home(hashes[i]), high, hashes[i], own[i])) spilt.push_back(own[i]);
      }
    }
  }

  bool unpack_all(table_memory& memory, auto& team) {
    memory.release(groups_);
    for (std::uint64_t number = 0, answer = 0; number < packed.size; ++number) {
      if (!whole.add(packed[number], answer, memory, team)) return false;
    }
    packed.release(memory);
    is_packed = false;
    return true;
  }

  page_block groups_;
  std::uint64_t capacity_ = 0;
  key_index::shape shape_;
};

template <packable T>
struct storage_of<T> {
  static constexpr bool packs = true;
  using keys = packed_keys<T>;
  using list = packed_list<T>;
};

}  // namespace foregone::detail
