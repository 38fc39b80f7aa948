// The search tree that an opponent keeps between moves, though it is told only the positions.
#pragma once

#include <foregone/play/detail/reply.hpp>
#include <foregone/play/detail/sampling.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace foregone::detail {

template <game_or_chance_game Game>
class kept_tree {
  using position = position_of<Game>;
  using move = move_of<Game>;

 public:
  void forget() { tree_.reset(); }

  bool choose(turn<Game>& now) {
    if (!tree_ || !follow(now)) {
      const bool automatic = now.options.method == play_method::automatic;
      tree_.emplace(now.rules, now.at,
                    mcts_options{.seed = now.options.seed,
                                 .memory = now.share().memory,
                                 .threads = now.options.threads,
                                 .rave = automatic && gains_by_rave<Game>});
    }
    const bool chosen = detail::choose_by_tree(now, *tree_);
    last_ = now.moves[now.found.best];
    if (!chosen) forget();
    return chosen;
  }

 private:
  /// Brings the tree to the position of `now`, if that is its own, or follows the move that it last
  /// chose, or any other, by at most one player's turn.
  bool follow([[maybe_unused]] turn<Game>& now) {
    if constexpr (!has_comparable_play<Game>) {
      return false;
    } else if constexpr (chance_game<Game>) {
      return follow_throw(now);
    } else {
      const position root = tree_->position();
      std::vector<move> line{last_};
      const auto arrives = [&now](const position& p) {
        return detail::plays_alike(now.rules, p, now.at);
      };
      std::size_t tries = most_replies_tried;
      if (arrives(root)) return true;
      if (!detail::find_reply(now.rules, now.rules.play(root, last_), arrives, line, tries)) {
        line.clear();
        tries = most_replies_tried;
        if (!detail::find_reply(now.rules, root, arrives, line, tries)) return false;
      }
      for (const move& made : line) tree_->play(made);
      return true;
    }
  }

  /// With dice, little of the tree lies beyond the landings of its last move, so it looks no
  /// further.
  bool follow_throw(turn<Game>& now) {
    if (detail::plays_alike(now.rules, tree_->position(), now.at)) return true;
    landing_list<Game> landings;
    landings.list(now.rules, tree_->position(), last_);
    for (const auto& each : landings) {
      if (!detail::plays_alike(now.rules, each.next, now.at)) continue;
      tree_->play(last_, now.at);
      return true;
    }
    return false;
  }

  std::optional<mcts_tree<Game>> tree_;
  move last_{};
};

}  // namespace foregone::detail
