// Memoized minimax on a stack of its own, for lines of play that are too long for the search.
//
// Games that last so long are narrow, and meet each position in many ways, each with a window of
// its own. Little can be pruned, so it is quickest to value each position once, exactly.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/search/detail/solver/level.hpp>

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
  return {error_kind::cycle, because<struct endless_play_has_no_score>,
          "the game has a cycle, and endless play has no score: let `payoff` return an outcome, or "
          "end the game after some number of moves"};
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
    if (line_.empty() && !descend(root, game.key(root), limits)) why = ending::interrupted;
    while (why == ending::answered && !line_.empty()) why = step(limits);
    bytes_ = bytes_ + memory - limits.memory_left();
    return why;
  }

  /// Once it has `answered`: the value, and the place of the first move that gets it.
  [[nodiscard]] constexpr score value() const { return value_; }
  [[nodiscard]] constexpr std::uint32_t best_place() const { return best_place_; }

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
    if (moves_.empty()) here.best = detail::value_at_end(*game.rules, here.at, game.payoffs);

    for (const score enough = ceiling(); here.done < moves_.size() && here.best < enough;
         ++here.done) {
      if (!limits.spend()) return ending::interrupted;
      const option& move = moves_.data()[here.done];
      const node<Game> child = game.after(here.at, move.made);
      score reply = child.low;
      if (child.low != child.high) {
        const key_of<Game> identity = game.key(child.at);
        const score* const known = values_.find(identity);
        if (known != nullptr && *known == on_the_line) return ending::cycle;
        if (known == nullptr || !is_value(*known, distance_)) {
          if (line_.size() > ply_limit) return ending::too_deep;
          return descend(child.at, identity, limits) ? ending::answered : ending::interrupted;
        }
        reply = *known;
      }
      const score value = worth(child, reply);
      if (value <= here.best) continue;
      here.best = value;
      if (line_.size() == 1) best_place_ = move.place;
    }

    if (game.payoffs.failed()) return ending::bad_payoff;
    value_ = values_[here.number] = here.best;
    limits.give_back(detail::owned_bytes(here.at));
    if constexpr (!std::is_trivially_destructible_v<position>) here.at = position();
    line_.pop_back();
    return ending::answered;
  }

  /// A value that no move can beat.
  [[nodiscard]] constexpr score ceiling() const {
    return scored_game<Game> || distance_ ? greatest_unfinished<Game> : 1;
  }

  constexpr score worth(const node<Game>& child, score reply) {
    if (scored_game<Game> || distance_) return game.for_parent(reply, child.flips, child.reward);
    const int sign = (reply > 0) - (reply < 0);
    return child.flips ? -sign : sign;
  }

  constexpr bool descend(const position& p, const key_of<Game>& identity, budget& limits) {
    if (!values_.reserve(1, limits) || !limits.reserve(line_, line_.size() + 1)) return false;
    const auto number = static_cast<std::uint32_t>(values_.insert(identity, unknown));
    values_[number] = on_the_line;
    line_.next_reserved() = {p, number, 0, -unbounded<Game>};
    const std::size_t owned = detail::owned_bytes(identity) + detail::owned_bytes(line_.back().at);
    return owned == 0 || limits.take(owned);
  }

  constexpr bool list_moves(const position& p, budget& limits) {
    std::uint32_t count = 0;
    do {
      if (!limits.reserve(moves_, count)) return false;
      count = 0;
      detail::offer_moves(*game.rules, p, line_.size() == 1, [&](parameter<move_of<Game>> made) {
        if (count < moves_.capacity()) moves_.data()[count] = {made, count};
        count += 1;
      });
    } while (count > moves_.capacity());
    moves_.truncate(count);
    if constexpr (has_priority<Game>) {
      for (option& move : moves_) move.rank = game.rules->priority(p, move.made);
      detail::sort_by_rank(moves_.data(), count);
    }
    return true;
  }

  hash_map<key_of<Game>, score> values_;
  buffer<frame> line_;
  buffer<option> moves_;  // of the last position
  std::size_t bytes_ = 0;
  bool distance_ = true;
  score value_ = 0;
  std::uint32_t best_place_ = 0;
};

}  // namespace foregone::detail
