// A hash table over a ledger. It never forgets, and never changes a row of an earlier link.
#pragma once

#include <foregone/core/detail/key_traits.hpp>
#include <foregone/core/game.hpp>
#include <foregone/search/detail/constants/ledger.hpp>

#include <cstdint>

namespace foregone::detail {

/// A link adds at most `Room` rows. The rows whose keys hash alike form a list, the newest first,
/// so a new row hides any older one for the same key.
template <class Key, class Values, std::uint32_t Room>
struct linked_table {
  struct columns {
    lazy<Key> keys[Room];
    std::uint32_t older[Room];
    Values values;
  };
  using part = ledger<columns>;

  /// Each link copies the heads of the lists, so there are few at first. None of these numbers is
  /// even, so a key that is one word can be its own hash.
  static constexpr std::uint32_t growth = 5;
  static constexpr std::uint32_t least_lists = 509;
  static constexpr std::uint32_t most_lists = least_lists * growth * growth * growth;

  std::uint32_t lists = least_lists;
  whole_array<std::uint32_t, most_lists> newest{};
  part rows{};

  constexpr void follow(const linked_table& earlier) {
    rows.follow(earlier.rows);
    if (rows.end < earlier.lists || earlier.lists == most_lists) {
      lists = earlier.lists;
      newest = earlier.newest;
      return;
    }
    // Old rows cannot be moved, so each list goes on as the tail of the lists that it splits into.
    lists = earlier.lists * growth;
    for (std::uint32_t i = 0; i < lists; ++i) newest.at[i] = earlier.newest.at[i % earlier.lists];
  }

  [[nodiscard]] constexpr std::uint32_t list_of(parameter<Key> key) const {
    if constexpr (word_key<Key>) {
      return static_cast<std::uint32_t>(key % lists);
    } else {
      return static_cast<std::uint32_t>(key_traits<Key>::hash(key) % lists);
    }
  }

  /// The newest row for `key` in its `list`, or 0.
  [[nodiscard]] constexpr std::uint32_t find(parameter<Key> key, std::uint32_t list) const {
    const part* link = &rows;
    for (std::uint32_t row = newest.at[list]; row != 0; row = link->own.older[row - link->first]) {
      // This is `holder`, whose call would cost as much as all the rest.
      if (row < link->first) link = rows.latest.at[row / part::block];
      while (row < link->first) link = link->before;
      if constexpr (word_key<Key>) {
        if (link->own.keys[row - link->first] == key) return row;
      } else {
        if (key_traits<Key>::equal(link->own.keys[row - link->first], key)) return row;
      }
    }
    return 0;
  }

  /// Adds a row, and gives its index in this link's own columns.
  constexpr std::uint32_t add(parameter<Key> key, std::uint32_t list) {
    const std::uint32_t index = rows.end - rows.first;
    rows.own.keys[index] = key;
    rows.own.older[index] = newest.at[list];
    newest.at[list] = rows.end;
    rows.end += 1;
    return index;
  }
};

}  // namespace foregone::detail
