// Memoized minimax on a stack of its own, for lines of play that are too long for the search.
//
// Games that last so long are narrow, and meet each position in many ways, each with a window of
// its own. Little can be pruned, so it is quickest to value each position once, exactly.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/search/detail/solver/level.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// The error for a cycle that cannot be called a draw.
template <game Game>
[[nodiscard]] constexpr failure endless_play() {
  if (has_plies_left<Game>) {
    return {error_kind::broken_rules, because<struct a_game_with_plies_left_has_a_cycle>,
            "`plies_left` must bound the length of the game, but a position can come again"};
  }
  return detail::cycle_among_scores();
}

/// It keeps its values from one root to the next.
template <keyed_game Game>
class long_game {
  using score = score_of<Game>;
  using option = candidate<move_of<Game>>;
  using position = position_of<Game>;

 public:
  referee<Game> game;

  [[nodiscard]] constexpr std::size_t size() const { return values_.size(); }

  /// The bytes that it holds.
  [[nodiscard]] constexpr std::size_t bytes() const { return bytes_; }

  /// Whether it has the value of `p`, and so those that `run` would need.
  [[nodiscard]] constexpr bool knows(const Game& rules, const position& p, bool distance) const {
    if (values_.size() == 0) return false;
    const score* const known = values_.find(detail::class_key(rules, p));
    return known != nullptr && is_value(*known, distance);
  }

  /// Drops any work that was left unfinished. Without `distance`, one win is as good as another.
  constexpr void start_afresh(bool distance) {
    for (; !line_.empty(); line_.pop_back()) values_[line_.back().number] = unknown;
    distance_ = distance;
  }

  /// Begins on `root`, which is not over, or goes on with it.
  constexpr ending run(const Game& rules, const position& root, budget& limits) {
    game = {&rules};
    const std::size_t memory = limits.memory_left();
    ending why = ending::answered;
    if (line_.empty()) {
      const node<Game> first{root, {}, 0, 0, 0, 0, false};
      if (!values_.reserve(1, limits) || !descend(first, values_.insert(game.key(root)), limits)) {
        why = ending::interrupted;
      }
    }
    while (why == ending::answered && !line_.empty()) why = step(limits);
    bytes_ = bytes_ + memory - limits.memory_left();
    return game.payoffs.failed() ? ending::bad_payoff : why;
  }

  /// Once it has `answered`: the value, and the place of the first move that gets it.
  [[nodiscard]] constexpr score value() const { return value_; }
  [[nodiscard]] constexpr std::uint32_t best_place() const { return moves_[best_index_].place; }

 private:
  // What stands in the table in place of a value.
  static constexpr score unknown = -unbounded<Game>;
  static constexpr score on_the_line = unbounded<Game>;

  /// A position whose first `done` moves have been valued. The moves are not kept, but listed
  /// again.
  struct frame {
    position at;
    std::uint32_t number;  ///< In the table.
    std::uint32_t done;
    score best;
  };

  /// Without a distance, a win is 1 and a loss -1. No true rating is so slow.
  static constexpr bool is_value(score known, bool distance) {
    if (known == unknown || known == on_the_line) return false;
    return scored_game<Game> || !distance || (known != 1 && known != -1);
  }

  /// Goes on with the last position of the line. Either that gets its value, or one of its children
  /// joins the line.
  constexpr ending step(budget& limits) {
    frame& here = line_.back();
    if (!list_moves(here.at, limits)) return ending::interrupted;
    const std::size_t count = moves_.size();
    if (count == 0) here.best = detail::value_at_end(*game.rules, here.at, game.payoffs);
    if (!limits.spend(here.done == 0 ? count : 0) || !values_.reserve(count, limits))
      return ending::interrupted;

    const score enough = scored_game<Game> || distance_ ? greatest_unfinished<Game> : 1;
    for (const option* const moves = moves_.data(); here.done < count && here.best < enough;) {
      node<Game> child;
      game.step(here.at, moves[here.done].made, child);
      score reply = child.low;
      if (child.low != child.high) {
        const std::size_t number = values_.insert(game.key(child.at), unknown);
        reply = values_[number];
        if (reply == on_the_line) return ending::cycle;
        if (!is_value(reply, distance_)) {
          if (line_.size() > ply_limit) return ending::too_deep;
          return descend(child, number, limits) ? ending::answered : ending::interrupted;
        }
      }
      note(here, reply, child.flips, child.reward);
    }
    return ascend(limits);
  }

  /// The next move of `here` leads to a position that is worth `reply`.
  constexpr void note(frame& here, score reply, bool flips, score reward) {
    const score value = scored_game<Game> || distance_
                            ? game.for_parent(reply, flips, reward)
                            : (flips ? -1 : 1) * ((reply > 0) - (reply < 0));
    if (value > here.best) {
      here.best = value;
      if (&here == root_) best_index_ = here.done;
    }
    here.done += 1;
  }

  constexpr bool descend(const node<Game>& child, std::size_t number, budget& limits) {
    if (!limits.reserve(line_, line_.size() + 1)) return false;
    if constexpr (has_reward<Game>) {
      rewards_.truncate(line_.size());
      if (!limits.reserve(rewards_, line_.size() + 1)) return false;
      rewards_.next_reserved() = child.reward;
    }
    values_[number] = on_the_line;
    line_.next_reserved() = {child.at, static_cast<std::uint32_t>(number), 0, -unbounded<Game>};
    root_ = line_.data();
    if constexpr (!std::is_trivially_destructible_v<node<Game>>) {
      return limits.take(detail::owned_bytes(values_.key(number)) +
                         detail::owned_bytes(line_.back().at));
    }
    return true;
  }

  constexpr ending ascend([[maybe_unused]] budget& limits) {
    if (game.payoffs.failed()) return ending::bad_payoff;
    frame& here = line_.back();
    value_ = values_[here.number] = here.best;
    if (&here != root_) {
      note(*(&here - 1), here.best,
           !has_to_move<Game> || !foregone::same_mover(*game.rules, (&here - 1)->at, here.at),
           has_reward<Game> ? rewards_[line_.size() - 1] : 0);
    }
    if constexpr (!std::is_trivially_destructible_v<position>) {
      limits.give_back(detail::owned_bytes(here.at));
      here.at = position();
    }
    line_.pop_back();
    return ending::answered;
  }

  constexpr bool list_moves(const position& p, budget& limits) {
    std::uint32_t count = 0;
    do {
      if (count != 0 && !limits.reserve(moves_, count)) return false;
      count = 0;
      detail::offer_moves(
          *game.rules, p, line_.size() == 1,
          [&count, out = moves_.data(), room = moves_.capacity()](parameter<move_of<Game>> made) {
            if (count < room) out[count] = {made, count};
            count += 1;
          });
    } while (count > moves_.capacity());
    moves_.truncate(count);
    if constexpr (has_priority<Game>) {
      for (option& move : moves_) move.rank = game.rules->priority(p, move.made);
      detail::sort_items(moves_.data(), count);
    }
    return true;
  }

  hash_map<key_of<Game>, score, true> values_;
  buffer<frame> line_;
  buffer<score> rewards_;  // of the moves that led to those positions, if the game has any
  buffer<option> moves_;   // of the last position
  std::size_t bytes_ = 0;
  bool distance_ = true;
  score value_ = 0;
  std::uint32_t best_index_ = 0;  // among the root's moves, in the order tried
  const frame* root_ = nullptr;
};

}  // namespace foregone::detail
