// The solver's table: it grows and forgets nothing until it reaches its cap, then keeps what was
// costliest to find.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/system.hpp>
#include <foregone/search/detail/solver/node.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// A bucket has three entries, and with 32-bit scores is one cache line. A key of one word stands
/// in the bucket. A longer one stands in a list, and the bucket has half of its hash and its place,
/// so that the list is read only for a likely match. Either way, whole keys are compared.
///
/// Below the cap a full bucket spills into the next; at the cap it gives up its cheapest entry.
template <class Key, class Score, Score Unbounded>
class transposition_table {
  using key = Key;
  using entry = table_entry<Score>;

 public:
  constexpr transposition_table() = default;
  transposition_table(const transposition_table&) = delete;
  transposition_table& operator=(const transposition_table&) = delete;
  constexpr transposition_table(transposition_table&&) noexcept = default;
  constexpr transposition_table& operator=(transposition_table&&) noexcept = default;
  constexpr ~transposition_table() = default;

  bool shared = false;  ///< Several threads use it, so each bucket is locked while it is read.

  /// It never holds more than `memory` bytes, even while it grows, or one bucket if that is more.
  /// Its last step is fourfold, so its last size is four fifths of `memory`. It starts again if it
  /// is too large already, or if it had reached its cap and may now grow, since at the cap it does
  /// not count its entries.
  constexpr void set_memory(std::size_t memory) {
    if (memory == memory_) return;
    const std::size_t fitting = memory / bucket_bytes / 5 * 4;
    std::size_t most = fitting < largest ? fitting : largest;
    if (most == 0) most = 1;
    if (buckets_ * bucket_bytes + owned_ > memory || (capped_ && buckets_ <= most / 4)) *this = {};
    memory_ = memory;
    most_buckets_ = most;
    capped_ = buckets_ > most / 4;
  }

  /// Its `effort` is 0 if nothing is known.
  [[nodiscard]] constexpr entry find(parameter<key> identity, std::uint64_t hash) {
    const spot at = locate(identity, hash);
    const entry found = at.way == ways ? nothing : at.here->entries[at.way];
    if (shared) unlock(*at.here);
    return found;
  }

  /// Adds to what is known.
  constexpr void store(parameter<key> identity, std::uint64_t hash, const entry& found) {
    if (!shared && is_crowded()) grow();
    const spot at = locate(identity, hash);
    if (at.way == ways) {
      add(*at.here, identity, hash, found);
    } else {
      at.here->entries[at.way].merge(found);
    }
    if (shared) unlock(*at.here);
  }

  constexpr void prefetch(std::uint64_t hash) const {
    if (!std::is_constant_evaluated()) FOREGONE_PREFETCH(first_ + home(hash));
  }

  /// Whether it should grow. While it is shared it cannot, and soon drops what it is given.
  [[nodiscard]] constexpr bool is_crowded() const {
    if (capped_) return false;
    const std::size_t used = shared ? detail::atomically(used_).load(memory_order_relaxed) : used_;
    return used >= buckets_ * ways / 4 * 3;
  }

  /// This must come before any other use. Threads must all stop while it grows, so if it
  /// `will_be_shared` it takes longer steps.
  constexpr void make_room(bool will_be_shared = false) {
    refused_ = false;
    if (is_crowded()) grow(will_be_shared);
  }

  /// Whether the system has refused it memory since `make_room`.
  [[nodiscard]] constexpr bool is_refused() const noexcept { return refused_; }

  /// The size of the table's latest request for memory.
  [[nodiscard]] constexpr std::size_t bytes_requested() const noexcept { return requested_; }

  /// Keeps only the hints, for a game that has changed a little.
  constexpr void forget_values() {
    for (bucket& each : storage_) {
      for (entry& old : each.entries) {
        if (old.effort != 0) old = {nothing.low, nothing.high, old.hint, old.effort, 0};
      }
    }
  }

 private:
  static constexpr unsigned ways = 3;
  /// A digit for each set of ways, as bits: the first of them, or `ways`. It spares three branches.
  static constexpr unsigned first_way = 0x0102'0103;
  static constexpr bool listed = !word_key<key>;
  static constexpr entry nothing{-Unbounded, Unbounded, no_hint, 0, 0};

  struct alignas(sizeof(entry) == 12 ? 64 : 8) bucket {
    std::uint64_t names[ways];  ///< The key, or the hash's high half above the key's place.
    entry entries[ways];        ///< They fill from the front.
    int locked;
  };

  static constexpr std::size_t bucket_bytes = sizeof(bucket) + (listed ? ways * sizeof(key) : 0);
  static constexpr std::size_t smallest = 32;
  /// Past so many buckets it only doubles, as fresh pages then cost more than moving the entries.
  static constexpr std::size_t cached = 8192;
  static constexpr std::size_t largest = 0xffff'ffff / ways;
  static constexpr std::uint64_t place_mask = 0xffff'ffff;
  static constexpr std::size_t no_place = SIZE_MAX;

  [[nodiscard]] constexpr std::size_t home(std::uint64_t hash) const {
    return static_cast<std::size_t>((hash >> 32U) * buckets_ >> 32U);
  }

  static void lock(bucket& here) noexcept {
    while (detail::atomically(here.locked).exchange(1, memory_order_acquire) != 0) {
    }
  }
  static void unlock(bucket& here) noexcept {
    detail::atomically(here.locked).store(0, memory_order_release);
  }

  constexpr std::size_t add_to(std::size_t& counter, std::size_t amount) const {
    if (!shared) return counter += amount;
    return detail::atomically(counter).fetch_add(amount, memory_order_relaxed) + amount;
  }

  struct spot {
    bucket* here;
    unsigned way;
  };

  /// The way that holds the key, or else `ways`.
  [[nodiscard]] constexpr unsigned way_of(const bucket& here, parameter<key> identity,
                                          [[maybe_unused]] std::uint64_t hash) const {
    if constexpr (listed) {
      for (unsigned way = 0; way < ways; ++way) {
        if ((here.names[way] ^ hash) <= place_mask && here.entries[way].effort != 0 &&
            key_traits<key>::equal(keys_.data()[here.names[way] & place_mask], identity)) {
          return way;
        }
      }
      return ways;
    } else {
      const unsigned matches = unsigned{here.names[0] == identity} |
                               unsigned{here.names[1] == identity} << 1U |
                               unsigned{here.names[2] == identity} << 2U;
      const unsigned way = first_way >> 4 * matches & 3U;
      // An empty way has the name 0, but comes after all the others.
      return way != ways && here.entries[way].effort != 0 ? way : ways;
    }
  }

  /// The bucket and the way that hold the key, or else `ways` and the bucket where it belongs. In a
  /// shared table, that bucket is left locked.
  [[nodiscard]] constexpr spot locate(parameter<key> identity, std::uint64_t hash) {
    for (bucket* here = first_ + home(hash);;) {
      if (shared) lock(*here);
      const unsigned way = way_of(*here, identity, hash);
      if (way != ways || capped_ || here->entries[ways - 1].effort == 0) return {here, way};
      if (shared) unlock(*here);
      here = here + 1 == first_ + buckets_ ? first_ : here + 1;
    }
  }

  /// The first empty way, or else the cheapest, among the first `count`.
  static constexpr unsigned cheapest(const bucket& here, unsigned count = ways) {
    const unsigned way = count > 1 && here.entries[1].effort < here.entries[0].effort ? 1 : 0;
    return count > 2 && here.entries[2].effort < here.entries[way].effort ? 2 : way;
  }

  constexpr void add(bucket& here, parameter<key> identity, [[maybe_unused]] std::uint64_t hash,
                     const entry& found) {
    unsigned way = cheapest(here);
    std::size_t place = here.names[way] & place_mask;
    if (here.entries[way].effort == 0 && (listed || !capped_)) {
      place = new_place(identity);
      if (place == no_place) {
        if (way == 0) return;
        way = cheapest(here, way);
        place = here.names[way] & place_mask;
      }
    }
    if constexpr (listed) {
      keys_.data()[place] = identity;
      here.names[way] = (hash & ~place_mask) | place;
    } else {
      here.names[way] = identity;
    }
    here.entries[way] = found;
  }

  /// The number of one more entry, which is its key's place in the list, or `no_place`. Some ways
  /// must stay empty to end a spill, and what keys allocate may use up the memory first.
  constexpr std::size_t new_place([[maybe_unused]] const key& identity) {
    if constexpr (!std::is_trivially_destructible_v<key>) {
      const std::size_t bytes = detail::owned_bytes(identity);
      if (buckets_ * bucket_bytes + add_to(owned_, bytes) > memory_ && buckets_ > 1) {
        add_to(owned_, 0 - bytes);
        return no_place;
      }
    }
    const std::size_t used = add_to(used_, 1);
    if (used <= (capped_ ? buckets_ * ways : buckets_ * ways / 8 * 7)) return used - 1;
    add_to(used_, 0 - std::size_t{1});
    return no_place;
  }

  FOREGONE_NOINLINE constexpr void grow(bool by_long_steps = false) {
    if (refused_) return;
    std::size_t buckets = most_buckets_;
    for (std::size_t less = buckets / 4; less > buckets_ && less >= smallest;
         less /= less > cached && !by_long_steps ? 2 : 4) {
      buckets = less;
    }
    requested_ = buckets * bucket_bytes;
    if (owned_ != 0 && requested_ + buckets_ * bucket_bytes + 2 * owned_ > memory_) {
      capped_ = true;  // What has spilt is then lost, which does no harm.
      return;
    }
    buffer<bucket> old;
    buffer<key> more_keys;
    refused_ = !old.try_reserve(buckets) || (listed && !more_keys.try_reserve(buckets * ways));
    if (refused_) return;
    if (!std::is_constant_evaluated()) {
      detail::prefer_huge_pages(old.data(), buckets * sizeof(bucket));
      detail::prefer_huge_pages(more_keys.data(), more_keys.capacity() * sizeof(key));
    }
    old.resize(buckets);
    for (std::size_t i = 0; listed && i < used_; ++i) {
      more_keys.data()[i] = static_cast<key&&>(keys_.data()[i]);
    }
    keys_.swap(more_keys);
    storage_.swap(old);
    first_ = storage_.data();
    buckets_ = buckets;
    capped_ = buckets == most_buckets_;
    for (const bucket& each : old) {
      for (unsigned way = 0; way < ways && each.entries[way].effort != 0; ++way) {
        carry_over(each.names[way], each.entries[way]);
      }
    }
  }

  constexpr void carry_over(std::uint64_t name, const entry& known) {
    std::size_t index = home(listed ? name : key_traits<std::uint64_t>::hash(name));
    while (!capped_ && first_[index].entries[ways - 1].effort != 0) {
      index = index + 1 == buckets_ ? 0 : index + 1;
    }
    const unsigned way = cheapest(first_[index]);
    first_[index].names[way] = name;
    first_[index].entries[way] = known;
  }

  buffer<bucket> storage_;
  buffer<key> keys_;  // as raw room, so that its pages are not touched before they are used
  bucket* first_ = nullptr;
  std::size_t memory_ = 0;
  std::size_t buckets_ = 0;
  std::size_t most_buckets_ = 1;
  std::size_t requested_ = 0;
  bool capped_ = false;
  bool refused_ = false;
  alignas(64) std::size_t used_ = 0;  // threads write these, so they lie apart
  std::size_t owned_ = 0;
};

template <keyed_game Game>
using table_for = transposition_table<key_of<Game>, score_of<Game>, unbounded<Game>>;

}  // namespace foregone::detail
