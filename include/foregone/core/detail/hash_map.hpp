// The hash table: it grows, forgets nothing, and works in constant expressions.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/key_traits.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

inline constexpr std::size_t no_entry = SIZE_MAX;

/// Entries are numbered from 0 as they arrive, so a number can stand for its key. Slots are probed
/// in a line from the one that the hash picks. A slot holds 0, or an entry's number plus one, and
/// in the bits that this leaves free, more of the hash, which spares most looks at other keys.
///
/// With `Neighbours`, keys of one word that differ only in the lowest bits of each half get slots
/// side by side, so that a walk from number to number seldom waits for memory. The probes then
/// stride over such a group.
template <class Key, class Value, bool Neighbours = false>
class hash_map {
 public:
  [[nodiscard]] constexpr std::size_t size() const noexcept { return keys_.size(); }
  [[nodiscard]] constexpr const Key& key(std::size_t number) const { return keys_[number]; }
  constexpr Value& operator[](std::size_t number) noexcept { return values_[number]; }
  constexpr const Value& operator[](std::size_t number) const noexcept { return values_[number]; }

  /// The value for `key`, or null. The pointer lasts until the next insertion.
  [[nodiscard]] constexpr const Value* find(const Key& key) const {
    if (mask_ == 0) return nullptr;
    const std::uint32_t held = slots_.data()[slot_of(key, hash_of(key))];
    return held == 0 ? nullptr : values_.data() + ((held & mask_) - 1);
  }

  /// The number of the entry for `key`, or `no_entry`.
  [[nodiscard]] constexpr std::size_t number_of(const Key& key) const {
    if (mask_ == 0) return no_entry;
    return (slots_.data()[slot_of(key, hash_of(key))] & mask_) - 1;
  }

  /// The number of the entry for `key`. If there is none, one is added with `value`.
  constexpr std::size_t insert(const Key& key, const Value& value = Value{}) {
    if (keys_.size() == room_) make_room();
    const std::uint64_t hash = hash_of(key);
    std::uint32_t& held = slots_.data()[slot_of(key, hash)];
    if (held == 0) {
      keys_.push_back(key);
      values_.push_back(value);
      held = static_cast<std::uint32_t>((hash & ~mask_) | keys_.size());
    }
    return (held & mask_) - 1;
  }

  /// Makes room for `extra` more entries, or says that `limits` does not allow it. A table that is
  /// to count against a budget needs this before each insertion, or batch of them.
  [[nodiscard]] constexpr bool reserve(std::size_t extra, budget& limits) {
    const std::size_t count = keys_.size() + extra;
    if (count <= room_) return true;
    if (!limits.reserve(keys_, count) || !limits.reserve(values_, count)) return false;
    if (count > room_for(slots_.size()) && !add_slots(count, limits)) return false;
    room_ = room_for(slots_.size());
    if (room_ > values_.capacity()) room_ = values_.capacity();
    return true;
  }

  /// What it holds, apart from what its keys own.
  [[nodiscard]] constexpr std::size_t bytes() const {
    return keys_.capacity() * sizeof(Key) + values_.capacity() * sizeof(Value) + slots_.size() * 4;
  }

  /// Whether it has outgrown the processor's caches.
  [[nodiscard]] constexpr bool is_large() const { return size() >= cached_entries; }

  /// Starts to fetch what `insert` will read for the `key` of each item. In a large table,
  /// waiting for memory takes most of the time, and this lets the waits overlap. Unless it is
  /// inlined, GCC takes it for a function without effect and drops the call.
  template <class Item>
  FOREGONE_INLINE constexpr void prefetch(const buffer<Item>& items) const {
    if (std::is_constant_evaluated() || !is_large()) return;
    for (const Item& item : items) FOREGONE_PREFETCH(slots_.data() + home(item.key));
    for (const Item& item : items) {
      FOREGONE_PREFETCH(keys_.data() + (slots_[home(item.key)] & mask_));
    }
  }

 private:
  static constexpr std::size_t most_entries = std::size_t{1} << 31U;
  static constexpr std::size_t cached_entries = 65'536;
  static constexpr std::size_t fetch_ahead = 32;
  static constexpr bool groups = Neighbours && word_key<Key>;
  static constexpr std::size_t stride = groups ? 17 : 1;

  [[nodiscard]] constexpr std::uint64_t hash_of(const Key& key) const {
    if constexpr (groups) {
      const std::uint64_t low = key & std::uint64_t{0x3'0000'0003};
      return detail::mix(key - low) + ((low | low >> 30U) % 16 << shift_);
    } else {
      return key_traits<Key>::hash(key);
    }
  }

  /// A small table is kept half empty, for speed. A large one is filled further, to save memory.
  static constexpr std::size_t room_for(std::size_t count) {
    return count <= cached_entries ? count / 2 : count / 4 * 3;
  }

  [[nodiscard]] constexpr std::size_t home(const Key& key) const {
    return static_cast<std::size_t>(hash_of(key) >> shift_);
  }

  /// The slot that holds `key`, or the empty one where it belongs.
  [[nodiscard]] constexpr std::size_t slot_of(const Key& key, std::uint64_t hash) const {
    const std::uint32_t* const places = slots_.data();
    const auto tag = static_cast<std::uint32_t>(hash & ~mask_);
    for (auto slot = static_cast<std::size_t>(hash >> shift_);; slot = (slot + stride) & mask_) {
      const std::uint32_t held = places[slot];
      if (held == 0) return slot;
      const std::size_t number = (held ^ tag) - std::size_t{1};
      if (number < mask_ && key_traits<Key>::equal(keys_[number], key)) return slot;
    }
  }

  constexpr void make_room() {
    budget unlimited;
    if (!reserve(1, unlimited)) detail::raise(unlimited.cause(size(), " positions"));
  }

  constexpr bool add_slots(std::size_t count, budget& limits) {
    if (count > most_entries) {
      detail::raise({error_kind::too_large,
                     because<struct a_table_holds_at_most_two_billion_positions>,
                     "a table holds at most ", most_entries, " positions"});
    }
    unsigned bits = 6;
    while (count > room_for(std::size_t{1} << bits)) ++bits;
    buffer<std::uint32_t> larger;
    if (!limits.reserve(larger, std::size_t{1} << bits)) return false;
    if (!std::is_constant_evaluated())
      detail::prefer_huge_pages(larger.data(), std::size_t{4} << bits);
    limits.release(slots_);
    slots_.swap(larger);
    slots_.resize(std::size_t{1} << bits);
    shift_ = 64 - bits;
    mask_ = slots_.size() - 1;
    std::uint32_t* const places = slots_.data();
    std::uint32_t number = 0;
    for (const Key& each : keys_) {
      if (!std::is_constant_evaluated() && mask_ > cached_entries &&
          number + fetch_ahead < size()) {
        FOREGONE_PREFETCH(places + home(keys_[number + fetch_ahead]));
      }
      const std::uint64_t hash = hash_of(each);
      auto slot = static_cast<std::size_t>(hash >> shift_);
      while (places[slot] != 0) slot = (slot + stride) & mask_;
      places[slot] = static_cast<std::uint32_t>(hash & ~mask_) | ++number;
    }
    return true;
  }

  buffer<Key> keys_;
  buffer<Value> values_;  // apart from the keys, so that neither is padded
  buffer<std::uint32_t> slots_;
  std::size_t room_ = 0;  // the entries that fit with no more memory
  std::size_t mask_ = 0;
  unsigned shift_ = 0;  // from a hash to its slot
};

}  // namespace foregone::detail
