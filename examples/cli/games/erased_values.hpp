// The positions, keys and moves of any game as mere words, and back again.
#pragma once

#include <foregone/foregone.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

namespace cli {

/// Some bytes and then zeros: in `few` if they fit there, and otherwise in `many`.
template <std::size_t Count>
struct erased_words {
  std::array<std::uint64_t, Count> few{};
  std::vector<std::uint64_t> many{};

  [[nodiscard]] static erased_words of(const void* bytes, std::size_t size) {
    erased_words made;
    if (size > sizeof(few)) made.many.resize((size + 7) / 8);
    if (size > 0) std::memcpy(size > sizeof(few) ? made.many.data() : made.few.data(), bytes, size);
    return made;
  }

  friend bool operator==(const erased_words&, const erased_words&) = default;
  friend bool operator<(const erased_words& a, const erased_words& b) {
    return a.few != b.few ? a.few < b.few : a.many < b.many;
  }
};

// Of the catalogue's games, only gomoku and long lists of heaps are too large for `few`.
using erased_position = erased_words<5>;
using erased_key = erased_words<3>;
using erased_move = std::array<std::uint64_t, 6>;

/// A position may have padding, so it is its key that tells it from another.
template <class Position>
[[nodiscard]] erased_position erase_position(const Position& p) {
  static_assert(std::is_trivially_copyable_v<Position>);
  return erased_position::of(&p, sizeof p);
}
[[nodiscard]] inline erased_position erase_position(const foregone::heap_list& heaps) {
  return erased_position::of(heaps.begin(), heaps.size() * sizeof(foregone::heap));
}
[[nodiscard]] inline erased_position erase_position(const erased_position& p) { return p; }

/// A key with padding must be a pair, such as a board and the player to move.
template <class Key>
[[nodiscard]] erased_key erase_key(const Key& key) {
  if constexpr (std::has_unique_object_representations_v<Key>) {
    return erased_key::of(&key, sizeof key);
  } else {
    const auto& [first, second] = key;
    static_assert(std::has_unique_object_representations_v<decltype(first)> &&
                  std::has_unique_object_representations_v<decltype(second)>);
    std::array<std::byte, sizeof first + sizeof second> both{};
    std::memcpy(both.data(), &first, sizeof first);
    std::memcpy(both.data() + sizeof first, &second, sizeof second);
    return erased_key::of(both.data(), both.size());
  }
}
[[nodiscard]] inline erased_key erase_key(const foregone::heap_list& heaps) {
  return erased_key::of(heaps.begin(), heaps.size() * sizeof(foregone::heap));
}

template <class Move>
[[nodiscard]] erased_move erase_move(const Move& m) {
  static_assert(std::has_unique_object_representations_v<Move> && sizeof m <= sizeof(erased_move));
  erased_move erased{};
  std::memcpy(erased.data(), &m, sizeof m);
  return erased;
}

/// The position that was erased, which must have been a `Position`.
template <class Position>
[[nodiscard]] Position restore(const erased_position& p) {
  if constexpr (std::same_as<Position, erased_position>) {
    return p;
  } else if constexpr (std::same_as<Position, foregone::heap_list>) {
    return p.many.empty() ? Position(p.few) : Position(p.many);  // A list drops the zeros.
  } else {
    const std::uint64_t* const words =
        sizeof(Position) > sizeof p.few ? p.many.data() : p.few.data();
    Position typed{};
    std::memcpy(static_cast<void*>(&typed), words, sizeof typed);
    return typed;
  }
}

/// The move that was erased, which must have been a `Move`.
template <class Move>
[[nodiscard]] Move restore(const erased_move& m) {
  Move typed{};
  std::memcpy(static_cast<void*>(&typed), m.data(), sizeof typed);
  return typed;
}

}  // namespace cli
