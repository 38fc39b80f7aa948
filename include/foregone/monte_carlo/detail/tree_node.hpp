// A node of the search tree: what playouts suggest about a move, and what is proved about it.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/monte_carlo/detail/uct_tables.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// The most simulations that pass through one node.
inline constexpr std::int64_t visit_limit = 2'000'000'000;

/// Bounds on a value. Keeping both, as Cazenave and Saffidine's score-bounded search does, extends
/// the MCTS-Solver of Winands, Björnsson and Saito from wins and losses to draws and scores.
template <game_or_chance_game Game>
struct proved_range {
  using score = std::conditional_t<keeps_score<Game>, score_of<Game>, std::int16_t>;
  static constexpr score unknown = keeps_score<Game> ? scoring<Game>::most + 1 : 1;

  score low;
  score high;
  std::int32_t plies;  ///< A proved win or loss takes at most so many.

  static constexpr proved_range between(score_of<Game> at_least, score_of<Game> at_most,
                                        int length = 0) {
    return {static_cast<score>(at_least), static_cast<score>(at_most), length};
  }
  static constexpr proved_range nothing() { return {-unknown, unknown, 0}; }

  [[nodiscard]] constexpr bool settled() const { return low >= high; }

  /// The same, for the other player if `side` is -1.
  [[nodiscard]] constexpr proved_range seen_from(int side) const {
    return side > 0 ? *this : between(-high, -low, plies);
  }

  /// The same, `points` higher. A bound that leaves the range of values outward says nothing, and
  /// one that crosses it proves a total to be out of range.
  [[nodiscard]] constexpr proved_range plus(score points, payoff_reader<Game>& payoffs) const {
    const std::int64_t least = low == -unknown ? low : std::int64_t{low} + points;
    const std::int64_t most = high == unknown ? high : std::int64_t{high} + points;
    if (least >= unknown || most <= -unknown) {
      const score instead = payoffs.checked(least >= unknown ? least : most);
      return between(instead, instead);
    }
    return between(detail::held_within(unknown, least), detail::held_within(unknown, most), plies);
  }

  /// Bounds on any weighted mean of this value and the `other`.
  [[nodiscard]] constexpr proved_range joined(const proved_range& other) const {
    return {low < other.low ? low : other.low, high > other.high ? high : other.high,
            plies > other.plies ? plies : other.plies};
  }

  /// Adds what `other` knows. True if the bounds moved.
  constexpr bool narrow(const proved_range& other) {
    if (other.low <= low && other.high >= high) return false;
    if (other.low > low) low = other.low;
    if (other.high < high) high = other.high;
    plies = other.plies;
    return true;
  }
};

/// It takes no room in a game without rewards.
template <game_or_chance_game Game>
struct node_reward {
  static constexpr int gain = 0;
};

template <game_or_chance_game Game>
  requires has_reward<Game>
struct node_reward<Game> {
  score_of<Game> gain;
};

/// It takes no room in a game without dice.
template <class Game>
struct node_dice {
  static constexpr bool is_throw = false;
};

/// With dice, moves and landings take turns in the tree. A move is a *throw*: its children are its
/// landings, among which chance chooses. A landing's children are the moves of its position.
template <chance_game Game>
struct node_dice<Game> {
  bool is_throw;
  std::uint32_t phase;  ///< Where a throw's latest visit fell among its weights, out of 2^32.
};

/// A move and the position that it leads to. Every value is for the player who makes the move, and
/// includes its reward, `gain`. Sums of large scores are `double`s, and no inexact product is added
/// to one, so they are the same on every platform.
/// It has no default values, so that reserving a block of nodes touches no memory.
template <game_or_chance_game Game>
struct tree_node : node_reward<Game>, node_dice<Game> {
  using sum = std::conditional_t<keeps_score<Game>, total_of<Game>, std::int32_t>;
  using tables = uct_tables<sum>;

  /// A score of 1, in `worth`.
  static constexpr std::int64_t unit = 1 << 20;
  /// More than any mean with its exploration term. Its negative marks a closed node.
  static constexpr sum untried =
      static_cast<sum>(has_large_scores<Game> ? 0x3p92 : (keeps_score<Game> ? 0x3p51 : 0x3p29));
  /// An `urgency` of 1, large enough to tell when it is added to that.
  static constexpr sum urgency_unit = static_cast<sum>(has_large_scores<Game> ? 0x1p60 : 1);
  /// The most visits that RAVE's evidence can count for.
  static constexpr std::int64_t rave_weight = 100;

  sum worth;            ///< The estimated value, in units.
  std::int32_t spread;  ///< 1 / sqrt(visits), in units.
  tree_node* children;  ///< Null in a leaf.
  std::uint32_t count;  ///< Of the children.
  std::uint32_t visits;
  sum total;
  sum later_total;  ///< RAVE: of the simulations in which the player made this move at any time.
  std::uint32_t later_visits;
  proved_range<Game> known;
  std::int8_t side;  ///< 1 if the move earns another turn, and otherwise -1.
  bool partial;      ///< Some moves worth trying have no child yet.
  move_of<Game> move;

  /// Of two untried nodes, the one with the higher `urgency`, which is below 2^28, goes first.
  static constexpr tree_node leaf(const move_of<Game>& m, std::int32_t urgency) {
    return {{},
            {},
            untried + static_cast<sum>(urgency) * urgency_unit,
            0,
            nullptr,
            0,
            0,
            0,
            0,
            0,
            proved_range<Game>::nothing(),
            -1,
            false,
            m};
  }

  /// A closed node cannot be better than a sibling is sure to be, so no simulation enters it.
  [[nodiscard]] constexpr bool closed() const { return worth == -untried; }

  /// Learns `side` and `gain`: its move leads from `p` to `next`.
  constexpr void learn_move(const Game& rules, const position_of<Game>& p,
                            const position_of<Game>& next,
                            [[maybe_unused]] payoff_reader<Game>& payoffs) {
    side = foregone::same_mover(rules, p, next) ? 1 : -1;
    if constexpr (has_reward<Game>) this->gain = payoffs.reward(rules, p, move);
  }

  /// Learns that its move is a throw of the dice in `p`. It is the landings that may pass the turn.
  constexpr void learn_throw([[maybe_unused]] const Game& rules,
                             [[maybe_unused]] const position_of<Game>& p,
                             [[maybe_unused]] payoff_reader<Game>& payoffs) {
    this->is_throw = true;
    side = 1;
    if constexpr (has_reward<Game>) this->gain = payoffs.reward(rules, p, move);
  }

  /// The node of a landing on `next`, after a move of `p`.
  static constexpr tree_node landing(const Game& rules, const position_of<Game>& p,
                                     const position_of<Game>& next) {
    tree_node made = leaf({}, 0);
    made.side = foregone::same_mover(rules, p, next) ? 1 : -1;
    return made;
  }

  /// Bounds on its value, from those for the player to move after it.
  [[nodiscard]] constexpr proved_range<Game> from_next(
      const proved_range<Game>& next, [[maybe_unused]] payoff_reader<Game>& payoffs) const {
    if constexpr (has_reward<Game>) {
      return next.seen_from(side).plus(this->gain, payoffs);
    } else {
      return next.seen_from(side);
    }
  }

  /// What the player to move after it is sure of.
  [[nodiscard]] constexpr score_of<Game> sure_for_next() const {
    const score_of<Game> sure = side > 0 ? known.low : -known.high;
    if (!has_reward<Game> || sure == -proved_range<Game>::unknown) return sure;
    return detail::held_within<score_of<Game>>(proved_range<Game>::unknown,
                                               std::int64_t{sure} - side * this->gain);
  }

  constexpr void record(score_of<Game> score) {
    total += static_cast<sum>(score);
    ++visits;
    if (closed()) return;
    spread = tables::inverse_root(visits);
    worth = mean(total, visits);
  }

  /// The schedule is Gelly and Silver's of least squared error: m games in which the move came
  /// later count as m * k / (m + k) visits.
  constexpr void record_later(score_of<Game> score) {
    later_total += static_cast<sum>(score);
    ++later_visits;
    if (closed()) return;
    const std::int64_t weight = (rave_weight * later_visits << 8) / (rave_weight + later_visits);
    const std::int64_t share = (weight << 8) / (weight + (std::int64_t{visits} << 8));  // of 256
    const total_of<Game> direct = visits == 0 ? 0 : mean(total, visits);
    worth = static_cast<sum>(direct + (mean(later_total, later_visits) - direct) *
                                          static_cast<total_of<Game>>(share) / 256);
    spread = tables::inverse_root(visits + 1 + static_cast<std::uint32_t>(weight >> 8));
  }

  /// Takes the children's bounds into its own, and closes those that no longer matter. True if its
  /// own moved.
  constexpr bool review(payoff_reader<Game>& payoffs) {
    if constexpr (chance_game<Game>) {
      if (this->is_throw) return review_landings(payoffs);
    }
    score_of<Game> low = -proved_range<Game>::unknown;
    score_of<Game> high = partial ? proved_range<Game>::unknown : low;
    int fastest_win = score_limit;
    int longest = 0;
    tree_node* const end = children + count;
    for (const tree_node* child = children; child != end; ++child) {
      const proved_range<Game>& line = child->known;
      if (line.low > low) low = line.low;
      if (line.high > high) high = line.high;
      if (line.low > 0 && line.plies < fastest_win) fastest_win = line.plies;
      if (line.plies > longest) longest = line.plies;
    }
    for (tree_node* child = children; child != end; ++child) {
      if (child->known.high > low) continue;
      child->worth = -untried;
      child->spread = 0;
    }
    const int plies = 1 + (low > 0 ? fastest_win : longest);
    return known.narrow(from_next(proved_range<Game>::between(low, high, plies), payoffs));
  }

 private:
  /// A throw is sure only of what holds for every landing.
  constexpr bool review_landings(payoff_reader<Game>& payoffs) {
    proved_range<Game> all = children[0].known;
    for (std::uint32_t i = 1; i < count; ++i) all = all.joined(children[i].known);
    return known.narrow(from_next(all, payoffs));
  }

  static constexpr sum mean(total_of<Game> scores, std::int64_t games) {
    if constexpr (has_large_scores<Game>) {
      return scores / static_cast<double>(games) * unit;
    } else if constexpr (keeps_score<Game>) {
      return scores / games * unit + scores % games * unit / games;
    } else {
      return static_cast<sum>(scores * unit / games);
    }
  }
};

}  // namespace foregone::detail
