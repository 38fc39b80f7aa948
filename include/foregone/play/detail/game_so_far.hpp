// The positions of the game in progress, so that an opponent who stands better does not repeat one.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/play/detail/reply.hpp>
#include <foregone/play/detail/turn.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace foregone::detail {

/// Where positions cannot repeat, or cannot be told apart, there is nothing to keep.
template <game_or_chance_game Game>
struct game_so_far {
  void recall(const Game& /*rules*/, const position_of<Game>& /*p*/) {}
  void arrive(const turn<Game>& /*now*/) {}
  [[nodiscard]] bool repeats(const turn<Game>& /*now*/, std::size_t /*index*/) const {
    return false;
  }
  void leave(const turn<Game>& /*now*/) {}
};

template <keyed_game Game>
  requires(!has_plies_left<Game>)
class game_so_far<Game> {
 public:
  /// Adds a position of the game that the next question belongs to.
  void recall(const Game& rules, const position_of<Game>& p) {
    if (!recalled_) seen_ = {};
    recalled_ = true;
    seen_.insert(detail::position_key(rules, p));
  }

  /// A position that does not follow from the last move by one reply begins another game.
  void arrive(const turn<Game>& now) {
    const key_of<Game> goal = detail::position_key(now.rules, now.at);
    const auto is_goal = [&](const position_of<Game>& p) {
      return key_traits<key_of<Game>>::equal(detail::position_key(now.rules, p), goal);
    };
    std::vector<move_of<Game>> line;
    std::size_t tries = most_replies_tried;
    const bool goes_on =
        recalled_ || (left_ && detail::find_reply(now.rules, *left_, is_goal, line, tries));
    if (!goes_on) seen_ = {};
    recalled_ = false;
    seen_.insert(goal);
  }

  /// Whether the move at `index` leads to a position that the game has been in.
  [[nodiscard]] bool repeats(const turn<Game>& now, std::size_t index) const {
    const position_of<Game> next = now.rules.play(now.at, now.moves[index]);
    return seen_.find(detail::position_key(now.rules, next)) != nullptr;
  }

  /// After the choice has been made.
  void leave(const turn<Game>& now) {
    left_ = now.rules.play(now.at, now.moves[now.found.best]);
    seen_.insert(detail::position_key(now.rules, *left_));
  }

 private:
  hash_map<key_of<Game>, bool> seen_;
  std::optional<position_of<Game>> left_;  // by its last move
  bool recalled_ = false;
};

}  // namespace foregone::detail
