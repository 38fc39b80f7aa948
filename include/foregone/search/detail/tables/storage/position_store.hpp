// The positions that a table builder has found, numbered in that order. Here they are held whole.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/detail/tables/storage/table_memory.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// This bit marks the answer for a key that has no number. The rest is a hint for `add_all`.
inline constexpr std::uint64_t no_number = std::uint64_t{1} << 63U;

/// A set of keys that numbers them from 0. `packed_keys` has the same members.
template <class Key>
class whole_keys {
 public:
  using key = Key;

  [[nodiscard]] constexpr std::uint64_t size() const { return map_.size(); }

  [[nodiscard]] constexpr const Key& operator[](std::uint64_t number) const {
    return map_.key(static_cast<std::size_t>(number));
  }

  [[nodiscard]] constexpr std::uint64_t find(const Key& sought) const {
    const std::size_t number = map_.number_of(sought);
    return number == no_entry ? no_number : number;
  }

  /// `find` for the `key` of each item. Any number of threads may call it at once.
  template <class Item>
  constexpr void find_all(const buffer<Item>& items, std::uint64_t* answers) const {
    map_.prefetch(items);
    for (const Item& each : items) *answers++ = find(each.key);
  }

  /// Adds a key that it is not to have yet.
  [[nodiscard]] constexpr bool append(const Key& added, table_memory& memory) {
    const std::uint64_t known = size();
    std::uint64_t number = no_number;
    return add(added, number, memory) && number == known;
  }

  /// Replaces each of the `answers` that are `missing` by a number, which is new unless an earlier
  /// item had the same key. False if the memory does not allow it.
  template <class Item>
  [[nodiscard]] constexpr bool add_all(const Item* items, const buffer<std::size_t>& missing,
                                       std::uint64_t* answers, table_memory& memory,
                                       auto& /*team*/) {
    for (const std::size_t each : missing) {
      if (!add(items[each].key, answers[each], memory)) return false;
    }
    return true;
  }

  [[nodiscard]] constexpr bool add(const Key& added, std::uint64_t& answer, table_memory& memory) {
    const std::size_t known = map_.size();
    memory.clear(2 * map_.bytes() + 4096);
    if (!map_.reserve(1, memory.limits)) return false;
    answer = map_.insert(added);
    return answer < known || memory.take(detail::owned_bytes(map_.key(known)));
  }

 private:
  hash_map<Key, bool> map_;
};

/// A list that can forget its oldest items. `packed_list` has the same members.
template <class T>
class whole_list {
 public:
  [[nodiscard]] constexpr std::uint64_t size() const { return forgotten_ + items_.size(); }

  [[nodiscard]] constexpr const T& operator[](std::uint64_t number) const {
    return items_[static_cast<std::size_t>(number - forgotten_)];
  }

  [[nodiscard]] constexpr bool push(const T& added, table_memory& memory) {
    if (items_.size() == items_.capacity()) memory.clear(items_.capacity_for(0) * sizeof(T));
    if (!memory.limits.reserve(items_, items_.size() + 1)) return false;
    items_.next_reserved() = added;
    return memory.take(detail::owned_bytes(items_.back()));
  }

  /// Forgets the items before `number`, once they are half of those that it holds.
  constexpr void forget_before(std::uint64_t number, table_memory& memory) {
    const auto count = static_cast<std::size_t>(number - forgotten_);
    if (2 * count < items_.size()) return;
    for (std::size_t i = 0; i < count; ++i) {
      memory.limits.give_back(detail::owned_bytes(items_[i]));
      T forgotten = T();
      std::swap(items_[i], forgotten);
      if (count + i < items_.size()) std::swap(items_[i], items_[count + i]);
    }
    items_.truncate(items_.size() - count);
    if (items_.empty() && items_.capacity() > 64) memory.limits.release(items_);
    forgotten_ = number;
  }

 private:
  buffer<T> items_;
  std::uint64_t forgotten_ = 0;
};

/// How a `T` is held. packed_keys.hpp refines this.
template <class T>
struct storage_of {
  static constexpr bool packs = false;
  using keys = whole_keys<T>;
  using list = whole_list<T>;
};

/// Where the positions themselves are, for those who play their moves.
enum class positions_are : unsigned char {
  the_keys,   ///< Each key is a position of its class.
  beside,     ///< In a list of their own.
  forgotten,  ///< In that list, but only until their moves have been played once.
};

template <class Key>
struct bare_key {
  using is_arrival = void;
  Key key;
};

template <class Key, class Position>
struct key_and_position {
  using is_arrival = void;
  Key key;
  Position at;
};

template <keyed_rules Game, class Keys, class List, positions_are Where>
struct position_store {
  using key = typename Keys::key;
  static constexpr positions_are where = Where;

  /// What a move leads to.
  using arrival = std::conditional_t<Where == positions_are::the_keys, bare_key<key>,
                                     key_and_position<key, position_of<Game>>>;

  Keys keys;
  List positions;

  /// The key of the symmetry class of `p`. `Rules` are `Game`, or an adaptor with the same keys.
  template <keyed_rules Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr key key_for(const Rules& rules,
                                                             const position_of<Game>& p) {
    if constexpr (std::is_same_v<key, key_of<Game>>) {
      return detail::class_key(rules, p);
    } else if constexpr (has_key<Game> && has_representative<Game>) {
      return rules.key(rules.representative(p));
    } else if constexpr (has_key<Game>) {
      return rules.key(p);
    } else if constexpr (has_representative<Game>) {
      return rules.representative(p);
    } else {
      return p;
    }
  }

  /// It copies no more than it must, since each copy of a board that was just changed stalls the
  /// processor.
  template <keyed_rules Rules>
  FOREGONE_INLINE static constexpr void arrive(const Rules& rules, position_of<Game>&& p,
                                               arrival& made) {
    if constexpr (Where != positions_are::the_keys) {
      made.key = key_for(rules, p);
      made.at = static_cast<position_of<Game>&&>(p);
    } else if constexpr (has_representative<Game>) {
      made.key = rules.representative(p);
    } else {
      made.key = static_cast<position_of<Game>&&>(p);
    }
  }

  [[nodiscard]] static constexpr std::size_t owned_by(const arrival& made) {
    std::size_t bytes = detail::owned_bytes(made.key);
    if constexpr (Where != positions_are::the_keys) bytes += detail::owned_bytes(made.at);
    return bytes;
  }

  [[nodiscard]] constexpr decltype(auto) position(std::uint64_t number) const {
    if constexpr (Where == positions_are::the_keys) {
      return keys[number];
    } else {
      return positions[number];
    }
  }

  /// As for `whole_keys`.
  [[nodiscard]] constexpr bool add_all(const arrival* items, const buffer<std::size_t>& missing,
                                       std::uint64_t* answers, table_memory& memory, auto& team) {
    if (!keys.add_all(items, missing, answers, memory, team)) return false;
    if constexpr (Where != positions_are::the_keys) {
      for (const std::size_t each : missing) {
        if (answers[each] == positions.size() && !positions.push(items[each].at, memory))
          return false;
      }
    }
    return true;
  }
};

}  // namespace foregone::detail
