// An impartial game whose positions are cut down to their largest part and a Nim heap.
//
// By the Sprague-Grundy theorem, independent parts win and lose as one Nim heap does. So, as
// Lemoine and Viennot do, only the smaller parts are valued, and the search goes on in the largest.
// That keeps who wins, but not how soon.
#pragma once

#include <foregone/core/detail/grundy_search.hpp>
#include <foregone/core/hooks.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// Rules with `bounds` know better than their parts could say.
template <class Game>
concept solved_by_parts = valued_game<Game> && has_split<Game> && !has_bounds<Game>;

template <class Game>
struct split_game {
  struct position {
    position_of<Game> part = position_of<Game>();
    nimber heap = 0;
    bool has_part = true;
  };

  /// A move in the part, or else one that leaves `heap`.
  struct move {
    move_of<Game> made = move_of<Game>();
    nimber heap = 0;
    bool in_part = true;
  };

  const Game* rules;
  grundy_search<Game>* values;
  maybe_failure* fault;  ///< Once a part cannot be valued, there are no moves, so the search ends.

  constexpr void moves(const position& p, auto&& offer) const {
    if (*fault) return;
    if (p.has_part) rules->moves(p.part, [&](const move_of<Game>& made) { offer(move{made}); });
    for (nimber left = 0; left < p.heap; ++left) offer(move{.heap = left, .in_part = false});
  }

  [[nodiscard]] constexpr position play(const position& p, const move& m) const {
    if (!m.in_part) return {p.part, m.heap, p.has_part};
    position next{.heap = p.heap, .has_part = false};
    if (*fault) return next;
    const offers<position_of<Game>>* const parts = values->parts_of(rules->play(p.part, m.made));
    if (parts == nullptr) *fault = values->cause();
    if (parts == nullptr || parts->size() == 0) return next;
    const position_of<Game>* const largest = largest_of(*parts);
    for (const position_of<Game>& part : *parts) {
      if (&part == largest) continue;
      const expected<heap> value = values->value(part);
      if (!value) {
        *fault = value.error();
        break;
      }
      next.heap ^= static_cast<nimber>(*value);
    }
    return {*largest, next.heap};
  }

  [[nodiscard]] constexpr std::pair<key_of<Game>, std::uint32_t> key(const position& p) const {
    return {p.has_part ? detail::class_key(*rules, p.part) : key_of<Game>{},
            p.has_part ? p.heap : ~p.heap};
  }

 private:
  /// The first of the parts that has the most moves.
  [[nodiscard]] constexpr const position_of<Game>* largest_of(
      const offers<position_of<Game>>& parts) const {
    const position_of<Game>* largest = parts.begin();
    if (parts.size() == 1) return largest;
    std::size_t most = 0;
    for (const position_of<Game>& part : parts) {
      std::size_t count = 0;
      rules->moves(part, [&count](const move_of<Game>& /*made*/) { ++count; });
      if (count <= most) continue;
      most = count;
      largest = &part;
    }
    return largest;
  }
};

}  // namespace foregone::detail
