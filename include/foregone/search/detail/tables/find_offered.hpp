// Testing what the rules offer, outside their callback, since they may not be called from there.
#pragma once

#include <foregone/core/detail/move_list.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foregone::detail {

/// A table in read-only data must serve where there is no heap.
enum class heap_use : unsigned char { allowed, forbidden };

/// Writes the moves of `p` to `out` as far as there is `room`, and gives their whole number.
template <game Game>
[[nodiscard]] constexpr std::uint32_t list_moves(const Game& rules, const position_of<Game>& p,
                                                 move_of<Game>* out, std::size_t room) {
  std::uint32_t count = 0;
  rules.moves(p, [&count, out, room](parameter<move_of<Game>> m) {
    if (count < room) out[count] = m;
    count += 1;
  });
  return count;
}

/// The first `T` that passes `test`, of those that `offer_all(offer)` offers. With no heap they are
/// listed in batches, and tested after each.
template <class T, heap_use Heap>
[[nodiscard]] constexpr std::optional<T> find_offered(const auto& offer_all, const auto& test) {
  if constexpr (Heap == heap_use::allowed) {
    buffer<T> all;
    offer_all([&all](const T& each) { all.push_back(each); });
    for (const T& each : all) {
      if (test(each)) return each;
    }
    return std::nullopt;
  } else {
    constexpr std::size_t room = sizeof(T) < 32 ? 128 / sizeof(T) : 4;
    T batch[room];
    for (std::size_t first = 0;; first += room) {
      std::size_t count = 0;
      offer_all([&](const T& each) {
        if (count >= first && count - first < room) batch[count - first] = each;
        count += 1;
      });
      for (std::size_t i = 0; i < room && first + i < count; ++i) {
        if (test(batch[i])) return batch[i];
      }
      if (count <= first + room) return std::nullopt;
    }
  }
}

/// The first move of `p` that passes `test`.
template <heap_use Heap, game_or_chance_game Game>
[[nodiscard]] constexpr std::optional<move_of<Game>> find_move(const Game& rules,
                                                               const position_of<Game>& p,
                                                               const auto& test) {
  if constexpr (Heap == heap_use::allowed) {
    for (const move_of<Game>& m : move_list<Game>(rules, p)) {
      if (test(m)) return m;
    }
    return std::nullopt;
  } else {
    const auto offer_all = [&rules = rules, &p = p](const auto& offer) { rules.moves(p, offer); };
    return detail::find_offered<move_of<Game>, Heap>(offer_all, test);
  }
}

}  // namespace foregone::detail
