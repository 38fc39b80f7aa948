// Whether a tree that was grown for one position serves for another.
#pragma once

#include <foregone/core/detail/move_list.hpp>
#include <foregone/core/key.hpp>

#include <cstddef>

namespace foregone::detail {

template <class Game>
concept has_comparable_play =
    can_compare<move_of<Game>> && (keyed_rules<Game> || can_compare<position_of<Game>>);

/// A key may join positions whose moves have other names, so those are compared too.
template <has_comparable_play Game>
[[nodiscard]] constexpr bool plays_alike(const Game& rules, const position_of<Game>& a,
                                         const position_of<Game>& b) {
  if constexpr (keyed_rules<Game>) {
    if (!key_traits<key_of<Game>>::equal(detail::position_key(rules, a),
                                         detail::position_key(rules, b))) {
      return false;
    }
  } else if (!detail::same_value(a, b)) {
    return false;
  }
  const move_list<Game> ones(rules, a);
  const move_list<Game> others(rules, b);
  bool same = ones.size() == others.size();
  for (std::size_t i = 0; same && i < ones.size(); ++i)
    same = detail::same_value(ones[i], others[i]);
  return same;
}

}  // namespace foregone::detail
