// Seeded random games, with and without cycles, on which searches can be compared.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/key.hpp>
#include <foregone/core/outcome.hpp>
#include <foregone/core/random.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace support {

/// How a random game ends.
enum class ending : unsigned char {
  last_move,     ///< The player who cannot move loses: there is no `payoff`.
  outcomes,      ///< A loss, a draw or a win.
  scores,        ///< A number from -9 to 9.
  rewards,       ///< Each move scores from -9 to 9, and so does the end.
  wide_rewards,  ///< The same, with numbers of up to 16 digits.
};

enum class turns : unsigned char { alternate, extra };

/// A token moves along the edges of a graph that follows from the seed alone. Many paths meet, and
/// two moves may lead to the same node. With extra turns, each node belongs to a random player.
template <ending Ending = ending::last_move, turns Turns = turns::alternate>
struct random_game {
  using position = int;  ///< A node, from 0 to `size` - 1.
  using move = int;      ///< The index of an edge.
  using score = std::conditional_t<Ending == ending::wide_rewards, std::int64_t, int>;

  std::uint64_t seed = 0;
  int size = 30;
  int most_moves = 3;
  int reach = 8;  ///< Without cycles, an edge goes at most this many nodes forward.
  bool cyclic = false;

  [[nodiscard]] static constexpr position start() { return 0; }

  /// About one node in eight is finished, though never the first.
  constexpr void moves(position p, auto&& offer) const {
    if (p == size - 1 || (p != 0 && roll(p, 0, 8) == 0)) return;
    const int count = 1 + roll(p, 1, most_moves);
    for (move m = 0; m < count; ++m) offer(m);
  }

  [[nodiscard]] constexpr position play(position p, move m) const {
    if (cyclic) return roll(p, 4 + m, size);
    const int ahead = size - 1 - p;
    return p + 1 + roll(p, 4 + m, ahead < reach ? ahead : reach);
  }

  [[nodiscard]] constexpr auto payoff(position p) const
    requires(Ending != ending::last_move)
  {
    if constexpr (Ending == ending::outcomes) {
      return static_cast<foregone::outcome>(roll(p, 2, 3) - 1);
    } else {
      return points(p, 2);
    }
  }

  [[nodiscard]] constexpr score reward(position p, move m) const
    requires(Ending == ending::rewards || Ending == ending::wide_rewards)
  {
    return points(p, 0x10000 + m);
  }

  [[nodiscard]] constexpr int to_move(position p) const
    requires(Turns == turns::extra)
  {
    return roll(p, 3, 2);
  }

 private:
  /// Wide numbers often agree in their high digits, so that the low ones decide.
  [[nodiscard]] constexpr score points(position p, int purpose) const {
    const score small = roll(p, purpose, 19) - 9;
    if constexpr (Ending == ending::wide_rewards) {
      return small * 1'000'000'000'000'000 + roll(p, 0x20000 + purpose, 2'000'000'000);
    } else {
      return small;
    }
  }

  /// One of 0 to `count` - 1, fixed by the seed, the node and what it is for.
  [[nodiscard]] constexpr int roll(position p, int purpose, int count) const {
    foregone::random_source random(foregone::random_source(seed)() ^
                                   (static_cast<std::uint64_t>(p) << 20U) ^
                                   static_cast<std::uint64_t>(purpose));
    return static_cast<int>(random.below(static_cast<std::uint32_t>(count)));
  }
};

/// A random game in which play may go on for ever.
template <ending Ending = ending::last_move, turns Turns = turns::alternate>
struct random_graph : random_game<Ending, Turns> {
  // NOLINTNEXTLINE(google-explicit-constructor): it is written as the aggregate is.
  constexpr random_graph(std::uint64_t from = 0, int nodes = 30, int most = 3)
      : random_game<Ending, Turns>{
            .seed = from, .size = nodes, .most_moves = most, .cyclic = true} {}

  /// A class with a constructor hides its data from books.
  [[nodiscard]] constexpr const random_game<Ending, Turns>& rules_key() const { return *this; }
};

// Each kind of game below costs a compilation of each algorithm. The library looks at the ending
// and the turns together only to ask whether there is a `payoff` or a `reward`. So each ending
// comes once, and each answer to those questions comes with both kinds of turn, but for a `payoff`
// with turns that alternate, which is what the boards have.

/// Calls `check(rules)` on acyclic games of four kinds without rewards, for each seed below
/// `seeds`.
void for_each_random_game(std::uint64_t seeds, auto&& check, int size = 30) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    check(random_game<ending::last_move, turns::alternate>{seed, size});
    check(random_game<ending::last_move, turns::extra>{seed, size});
    check(random_game<ending::outcomes, turns::extra>{seed, size});
    check(random_game<ending::scores, turns::extra>{seed, size});
  }
}

/// Calls `check(rules)` on acyclic games of two kinds with rewards.
void for_each_reward_game(std::uint64_t seeds, auto&& check, int size = 30) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    check(random_game<ending::rewards, turns::alternate>{seed, size});
    check(random_game<ending::wide_rewards, turns::extra>{seed, size});
  }
}

/// A game with rewards, written without them: the position keeps the running score.
template <foregone::has_reward Game>
struct running_score {
  using score = typename Game::score;
  using move = foregone::move_of<Game>;
  struct position {
    foregone::position_of<Game> board{};
    score lead = 0;  ///< Of the player to move.
    bool second = false;
  };

  Game rules;

  [[nodiscard]] constexpr position start() const { return {rules.start()}; }
  constexpr void moves(const position& p, auto&& offer) const { rules.moves(p.board, offer); }
  [[nodiscard]] constexpr position play(const position& p, const move& m) const {
    const auto next = rules.play(p.board, m);
    const score lead = p.lead + rules.reward(p.board, m);
    if (foregone::same_mover(rules, p.board, next)) return {next, lead, p.second};
    return {next, -lead, !p.second};
  }
  [[nodiscard]] constexpr score payoff(const position& p) const {
    return p.lead + foregone::final_value(rules, p.board);
  }
  [[nodiscard]] static constexpr bool to_move(const position& p) { return p.second; }
};

/// Calls `check(rules)` on cyclic games of the four kinds without scores.
void for_each_random_graph(std::uint64_t seeds, auto&& check, int size = 30) {
  const auto with_cycles = [&](auto rules) {
    rules.cyclic = true;
    check(rules);
  };
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    with_cycles(random_game<ending::last_move, turns::alternate>{seed, size});
    with_cycles(random_game<ending::last_move, turns::extra>{seed, size});
    with_cycles(random_game<ending::outcomes, turns::alternate>{seed, size});
    with_cycles(random_game<ending::outcomes, turns::extra>{seed, size});
  }
}

/// Every position that play from `start` can reach, once each, nearest first. Symmetry is ignored.
template <foregone::keyed_game Game>
std::vector<foregone::position_of<Game>> reachable_positions(
    const Game& rules, const foregone::position_of<Game>& start) {
  std::vector<foregone::position_of<Game>> found;
  foregone::detail::hash_map<foregone::detail::key_of<Game>, bool> seen;
  const auto meet = [&](const foregone::position_of<Game>& p) {
    if (seen.insert(foregone::detail::position_key(rules, p)) == found.size()) found.push_back(p);
  };
  meet(start);
  for (std::size_t done = 0; done < found.size();) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the vector grows meanwhile.
    const foregone::position_of<Game> p = found[done++];
    rules.moves(p, [&](const foregone::move_of<Game>& m) { meet(rules.play(p, m)); });
  }
  return found;
}

}  // namespace support
