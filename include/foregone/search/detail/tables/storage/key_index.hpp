// From a packed key to its number in a list. It holds no keys.
#pragma once

#include <foregone/search/detail/tables/storage/packed_words.hpp>
#include <foregone/search/detail/tables/storage/position_store.hpp>
#include <foregone/search/detail/tables/storage/tag_groups.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Most often it is a hash table. But if a fair share of all the patterns of a key's bits are
/// positions, it is `direct`: an array with a place for each, which holds 0, or 1 plus a number.
///
/// The answer for a missing key is `no_number` plus its first word. For a key that is `short`,
/// with only one, that is all that `add_short` needs.
class key_index {
 public:
  /// The answer for a key with a new letter.
  static constexpr std::uint64_t no_hint = UINT64_MAX;

  /// So many look-ups wait for memory at once.
  static constexpr std::size_t step = 32;

  [[nodiscard]] FOREGONE_NOINLINE std::uint64_t find(const packed_words& keys,
                                                     const packed_value& key) const {
    if (keys.size == 0 || key.at[0] >= unknown_letter) return no_hint;
    if (is_direct_) return answer_of(direct_[key.at[0]], key.at[0]);
    const std::uint64_t hash = hash_of(keys, key);
    const auto is_it = [&](std::uint64_t number) { return keys.holds(number, key); };
    unsigned char* group = groups().home(hash);
    std::uint64_t number = 0;
    return groups().find(group, hash, is_it, number) ? number : no_number | key.at[0];
  }

  /// Whether a look-up is likely to wait for memory.
  [[nodiscard]] bool is_large() const { return capacity_ > 60'000; }

  FOREGONE_INLINE void prefetch(std::uint64_t key) const {
    if (is_direct_) {
      direct_.all().prefetch(key & greatest_);
    } else {
      groups().prefetch(groups().home(detail::mix(key)));
    }
  }

  /// Replaces each of up to `step` short keys by its answer.
  void find_short(const packed_words& list, std::uint64_t* keys, std::size_t count) const {
    if (is_direct_) {
      const number_span places = direct_.all();
      for (std::size_t i = 0; i < count; ++i) {
        keys[i] = keys[i] < unknown_letter ? answer_of(places[keys[i]], keys[i]) : no_hint;
      }
    } else if (is_large()) {
      find_in_stages(list.words[0].all(), keys, count);
    } else {
      const tag_groups table = groups();
      const number_span held = list.words[0].all();
      for (std::size_t i = 0; i < count; ++i) keys[i] = find_hashed(table, held, keys[i]);
    }
  }

  /// Gives the answer for each of up to `step` keys of any length.
  void find_long(const packed_words& list, const packed_value* keys, std::size_t count,
                 std::uint64_t* answers) const {
    const tag_groups table = groups();
    for (std::size_t i = 0; i < count; ++i) {
      answers[i] = hash_of(list, keys[i]);
      table.prefetch(table.home(answers[i]));
    }
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t number = table.guess(table.home(answers[i]), answers[i]);
      for (const number_array& each : list.words) each.all().prefetch(number);
    }
    for (std::size_t i = 0; i < count; ++i) answers[i] = find(list, keys[i]);
  }

  /// Replaces the `answers` that are `missing`, from the `next` on, by numbers, and adds the keys
  /// that are still new. It stops at the first that needs more than that.
  [[nodiscard]] bool add_short(packed_words& list, std::uint64_t* answers,
                               const buffer<std::size_t>& missing, std::size_t& next,
                               table_memory& memory) {
    if (list.words.size() != 1) return true;
    const std::size_t room = static_cast<std::size_t>(
        capacity_ - list.size < missing.size() ? capacity_ - list.size : missing.size());
    if (!list.words[0].extend(list.size + room + 1, 0, memory)) return false;
    const number_span held = list.words[0].all();
    const number_span places = direct_.all();
    const tag_groups table = groups();
    const std::size_t* at = missing.data() + next;
    const std::size_t* const end = missing.end();
    const std::uint64_t full = list.size + room;
    const bool fetches = is_large();
    std::uint64_t size = list.size;
    for (; at != end && size != full && answers[*at] != no_hint; ++at) {
      if (fetches && end - at > 12) prefetch(answers[at[12]] - no_number);
      const std::uint64_t key = answers[*at] - no_number;
      std::uint64_t number = size;
      if (is_direct_) {
        const std::uint64_t place = places.get(key);
        number = place == 0 ? size : place - 1;
        places.set(key, number + 1);
      } else {
        const std::uint64_t hash = detail::mix(key);
        unsigned char* group = table.home(hash);
        std::uint64_t found = 0;
        if (table.find(
                group, hash, [&](std::uint64_t other) { return held[other] == key; }, found)) {
          number = found;
        } else {
          table.put(group, table.end(), hash, size);
        }
      }
      held.set(size, key);  // If it is not new, the next takes its place.
      size += number == size ? 1 : 0;
      answers[*at] = number;
    }
    list.size = size;
    next = static_cast<std::size_t>(at - missing.data());
    return true;
  }

  /// Adds a key that is not there to the list, whose bits may have grown.
  [[nodiscard]] bool add(packed_words& list, const packed_value& key, table_memory& memory,
                         auto& team) {
    if (list.size == capacity_ || (is_direct_ && list.greatest(0) != greatest_)) {
      const std::uint64_t count =
          list.size == capacity_ ? next_capacity(list, memory) : capacity_ - 1;
      if (!make(list, count, memory, team)) return false;
    }
    insert(list, key, list.size);
    return list.push(key, memory);
  }

  /// Makes it fit `list`, with room for more than `count` keys.
  [[nodiscard]] bool make(const packed_words& list, std::uint64_t count, table_memory& memory,
                          auto& team) {
    capacity_ = count / 7 * 7 + 7;
    memory.release(groups_);
    if (suits_direct(list, memory)) return make_direct(list, memory);
    direct_.release(memory);
    is_direct_ = false;
    if (capacity_ > tag_groups::greatest_capacity) return memory.take(UINT64_MAX);
    if (!memory.allocate(groups_, tag_groups::bytes_for(capacity_))) return false;
    shape_ = tag_groups::shape_for(capacity_);

    // Each thread fills a range of the groups, and what spills over its end waits for this one.
    constexpr std::size_t most_parts = 8;
    const std::size_t threads = team.threads() < most_parts ? team.threads() : most_parts;
    const std::size_t parts = list.size < 512 ? 1 : threads;
    buffer<std::uint64_t> spilt[most_parts];
    for (std::uint64_t first = 0; first < list.size; first += slice) {
      const auto fill = [&](std::size_t part, std::size_t /*thread*/) {
        hash_some(list, first, shape_.groups * part / parts, shape_.groups * (part + 1) / parts,
                  spilt[part]);
      };
      if (!team.share(parts, fill) || memory.limits.spent()) return false;
    }
    packed_value key;
    for (const buffer<std::uint64_t>& each : spilt) {
      for (const std::uint64_t number : each) {
        list.read(number, key);
        insert(list, key, number);
      }
    }
    return true;
  }

  void release(table_memory& memory) {
    memory.release(groups_);
    direct_.release(memory);
  }

 private:
  /// The keys that are indexed between two looks at the clock.
  static constexpr std::uint64_t slice = 65'536;

  [[nodiscard]] FOREGONE_INLINE tag_groups groups() const { return {groups_.data(), shape_}; }

  [[nodiscard]] FOREGONE_INLINE static std::uint64_t answer_of(std::uint64_t place,
                                                               std::uint64_t key) {
    return (place - 1) ^ (~(no_number | key) & (0 - (place - 1) / no_number));
  }

  /// Words of 0 at the end add nothing, so a key keeps its hash when the packing grows.
  [[nodiscard]] static std::uint64_t hash_of(const packed_words& list, const packed_value& key) {
    std::uint64_t rest = 0;
    for (std::size_t i = list.words.size(); i-- > 1;)
      rest = detail::mix(detail::mix(rest + key.at[i]));
    return detail::mix(rest + key.at[0]);
  }

  [[nodiscard]] FOREGONE_INLINE static std::uint64_t find_hashed(const tag_groups& table,
                                                                 number_span held,
                                                                 std::uint64_t key) {
    const std::uint64_t hash = detail::mix(key);
    unsigned char* group = table.home(hash);
    std::uint64_t number = 0;
    if (table.find(group, hash, [&](std::uint64_t other) { return held[other] == key; }, number))
      return number;
    return key < unknown_letter ? no_number | key : no_hint;
  }

  /// The first loop starts to fetch what the second reads. Whether a key is there takes no branch,
  /// as that could not be foreseen.
  void find_in_stages(number_span held, std::uint64_t* keys, std::size_t count) const {
    const tag_groups table = groups();
    std::uint64_t guesses[step];
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t hash = detail::mix(keys[i]);
      guesses[i] = table.guess(table.home(hash), hash);
      held.prefetch(guesses[i] % tag_groups::in_doubt);
    }
    std::size_t doubts[step];
    std::size_t doubted = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t number = guesses[i] % tag_groups::in_doubt;
      const std::uint64_t is_wrong = 0 - static_cast<std::uint64_t>(held[number] != keys[i]);
      doubts[doubted] = i;
      doubted += static_cast<std::size_t>((is_wrong & (guesses[i] | keys[i])) >> 63U);
      guesses[i] = keys[i];
      keys[i] = number ^ ((number ^ (no_number | keys[i])) & is_wrong);
    }
    for (std::size_t i = 0; i < doubted; ++i)
      keys[doubts[i]] = find_hashed(table, held, guesses[doubts[i]]);
  }

  void insert(const packed_words& list, const packed_value& key, std::uint64_t number) {
    if (is_direct_) return direct_.all().set(key.at[0], number + 1);
    const tag_groups table = groups();
    const std::uint64_t hash = hash_of(list, key);
    if (!table.put(table.home(hash), table.end(), hash, number)) {
      table.put(table.begin(), table.end(), hash, number);
    }
  }

  /// It doubles while that is cheap. After that it takes smaller steps, to leave room for moves,
  /// and at last no more than its share of the memory that the keys could fill.
  [[nodiscard]] static std::uint64_t next_capacity(const packed_words& list,
                                                   const table_memory& memory) {
    const std::uint64_t size = list.size;
    if (tag_groups::bytes_for(2 * size) < memory.total / 8) return 2 * size + 24;
    const std::uint64_t each = tag_groups::bytes_for(size) / (size + 1) + list.bits / 8 + 3;
    const std::uint64_t more = memory.available() / each;
    if (more > size / 3) return size + size / 3;
    return size + (more > size / 32 ? more : size / 32);
  }

  /// An array is so much faster that it may be some times larger, if that is little of the memory.
  [[nodiscard]] bool suits_direct(const packed_words& list, const table_memory& memory) const {
    if (list.bits > 48) return false;
    const std::uint64_t bytes = (list.greatest(0) + 1) * detail::width_for(capacity_);
    const std::uint64_t hashed = tag_groups::bytes_for(capacity_);
    const std::uint64_t extra = bytes - hashed;
    return bytes <= hashed || (bytes <= memory.total / 16 &&
                               (extra < hashed || (extra < 3 * hashed && extra < 16'000'000)));
  }

  bool make_direct(const packed_words& list, table_memory& memory) {
    greatest_ = list.greatest(0);
    if (!direct_.reserve(greatest_ + 1, capacity_, memory)) return false;
    const number_span places = direct_.all();
    const number_span held = list.words[0].all();
    for (std::uint64_t number = is_direct_ ? list.size : 0; number < list.size; ++number) {
      if (number + 16 < list.size) places.prefetch(held[number + 16]);
      places.set(held[number], number + 1);
      if (number % slice == 0 && memory.limits.spent()) return false;
    }
    is_direct_ = true;
    return true;
  }

  /// Indexes those of a slice of the keys whose homes are the groups from `low` to before `high`.
  void hash_some(const packed_words& list, std::uint64_t first, std::uint64_t low,
                 std::uint64_t high, buffer<std::uint64_t>& spilt) const {
    const tag_groups table = groups();
    const number_span held = list.words[0].all();
    const std::uint64_t end = list.size - first < slice ? list.size : first + slice;
    const bool is_short = list.words.size() == 1;
    const unsigned char* const last = table.group(high);
    constexpr std::size_t most = 2 * step;
    std::uint64_t own[most + 1];
    std::uint64_t hashes[most + 1];
    packed_value key;
    while (first < end) {
      std::size_t count = 0;
      for (; first < end && count < most; ++first) {
        if (!is_short) list.read(first, key);
        own[count] = first;
        hashes[count] = is_short ? detail::mix(held[first]) : hash_of(list, key);
        count += table.index_of(hashes[count]) - low < high - low ? 1U : 0U;
      }
      for (std::size_t i = 0; i < count && is_large(); ++i) table.prefetch(table.home(hashes[i]));
      for (std::size_t i = 0; i < count; ++i) {
        if (!table.put(table.home(hashes[i]), last, hashes[i], own[i])) spilt.push_back(own[i]);
      }
    }
  }

  std::uint64_t capacity_ = 0;
  page_block groups_;
  tag_groups::shape shape_;
  number_array direct_;
  std::uint64_t greatest_ = 0;  // the last key that has a place there
  bool is_direct_ = false;
};

}  // namespace foregone::detail
