// Working out how play has come to a position, for an opponent that is told only the positions.
#pragma once

#include <foregone/core/key.hpp>

#include <cstddef>
#include <vector>

namespace foregone::detail {

/// With extra turns a reply is many moves, and the ways to make it may be too many to try.
inline constexpr std::size_t most_replies_tried = 4'096;

/// Adds to `line` the moves by which the player to move in `p` reaches a position that `is_goal`,
/// in one turn. False if there are none, or the `tries` have run out.
template <game Game>
bool find_reply(const Game& rules, const position_of<Game>& p, const auto& is_goal,
                std::vector<move_of<Game>>& line, std::size_t& tries) {
  constexpr std::size_t longest_reply = 16;
  if (is_goal(p)) return true;
  for (const move_of<Game>& made : foregone::legal_moves(rules, p)) {
    if (tries == 0 || line.size() > longest_reply) return false;
    --tries;
    const position_of<Game> next = rules.play(p, made);
    line.push_back(made);
    const bool again = foregone::same_mover(rules, p, next);
    if (again ? detail::find_reply(rules, next, is_goal, line, tries) : is_goal(next)) return true;
    line.pop_back();
  }
  return false;
}

}  // namespace foregone::detail
