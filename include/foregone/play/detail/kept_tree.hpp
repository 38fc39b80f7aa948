// The search tree that an opponent keeps between moves, though it is told only the positions.
#pragma once

#include <foregone/play/detail/reply.hpp>
#include <foregone/play/detail/sampling.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace foregone::detail {

template <game Game>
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
  static constexpr bool can_follow =
      can_compare<move> && (keyed_game<Game> || can_compare<position>);

  /// Brings the tree to the position of `now`, if that is its own, or follows the move that it last
  /// chose, or any other, by at most one player's turn.
  bool follow([[maybe_unused]] turn<Game>& now) {
    if constexpr (can_follow) {
      const position root = tree_->position();
      std::vector<move> line{last_};
      const auto arrives = [&now](const position& p) { return is_goal(now, p); };
      std::size_t tries = most_replies_tried;
      if (arrives(root)) return true;
      if (!detail::find_reply(now.rules, now.rules.play(root, last_), arrives, line, tries)) {
        line.clear();
        tries = most_replies_tried;
        if (!detail::find_reply(now.rules, root, arrives, line, tries)) return false;
      }
      for (const move& made : line) tree_->play(made);
      return true;
    } else {
      return false;
    }
  }

  /// A key may join positions whose moves have other names, so those are compared too.
  static bool is_goal(const turn<Game>& now, const position& p) {
    if constexpr (keyed_game<Game>) {
      if (!key_traits<key_of<Game>>::equal(detail::position_key(now.rules, p),
                                           detail::position_key(now.rules, now.at))) {
        return false;
      }
    } else if (!detail::same_value(p, now.at)) {
      return false;
    }
    const std::vector<move> moves = foregone::legal_moves(now.rules, p);
    bool same = moves.size() == now.moves.size();
    for (std::size_t i = 0; same && i < moves.size(); ++i) {
      same = detail::same_value<move>(moves[i], now.moves[i]);
    }
    return same;
  }

  std::optional<mcts_tree<Game>> tree_;
  move last_{};
};

}  // namespace foregone::detail
