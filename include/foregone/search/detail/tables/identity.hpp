// What tells positions apart in a table, or for a claim, which must be asked of every one.
#pragma once

#include <foregone/core/key.hpp>

#include <concepts>
#include <cstdint>
#include <utility>

namespace foregone::detail {

template <class T>
struct exact_probe {
  template <std::same_as<T> Same>
  operator const Same&() const;  // NOLINT(google-explicit-constructor)
};

/// The `==` of a base class would leave out the members that `T` adds.
template <class T>
concept inherits_equality = requires(const T& value) { value == base_probe<T, false>{}; } &&
                            !requires(const T& value) { value == exact_probe<T>{}; };

/// Its positions can be told apart even where its `key` leaves something out.
template <class Game>
concept has_distinct_positions =
    keyable<position_of<Game>> ||
    (has_equality<position_of<Game>> && !inherits_equality<position_of<Game>>);

/// A position that cannot be a key, but has `==`. The game's `key` gives it a hash.
template <class Key, class Position>
struct keyed_position {
  Key key;
  Position whole;
};

template <class Key, class Position>
struct key_traits<keyed_position<Key, Position>> {
  using both = keyed_position<Key, Position>;

  static constexpr std::uint64_t hash(const both& each) { return key_traits<Key>::hash(each.key); }
  static constexpr bool equal(const both& a, const both& b) {
    return key_traits<Key>::equal(a.key, b.key) && a.whole == b.whole;
  }
};

/// If `ByClass`, positions with the same `key` or `representative` share it. Otherwise none do.
template <bool ByClass, keyed_game Game>
[[nodiscard]] constexpr auto identity([[maybe_unused]] const Game& rules,
                                      const position_of<Game>& p) {
  if constexpr (ByClass) {
    return detail::class_key(rules, p);
  } else if constexpr (keyable<position_of<Game>>) {
    return detail::packed(p);
  } else {
    return keyed_position<key_of<Game>, position_of<Game>>{detail::position_key(rules, p), p};
  }
}

template <keyed_game Game, bool ByClass>
using identity_of = decltype(detail::identity<ByClass>(std::declval<const Game&>(),
                                                       std::declval<const position_of<Game>&>()));

}  // namespace foregone::detail
