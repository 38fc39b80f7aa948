// Every game of the catalogue, under every algorithm that applies to it.
//
// The oracle is plain minimax, on the positions near the end of seeded random games. A game with
// cycles has no end to be near, so its oracle is minimax with a limit on depth.
//
// The algorithms see each game erased, as the program's do, so that they are compiled only for each
// set of hooks. What has a method for one type of game, and so must see it, takes the game's own.
#include <foregone/foregone.hpp>
#include <foregone/hana/catalogue.hpp>
#include <foregone/io/game_notations.hpp>

#include "../../../examples/cli/games/erased_game.hpp"
#include "support/catch.hpp"

#include <boost/hana/for_each.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace {

namespace fg = foregone;
using fg::outcome;

/// Not a template and not a macro, since each check is compiled for several types of game.
void agree(const char* what, int found, int wanted) {
  INFO(what);
  CHECK(found == wanted);
}

void holds(const char* what, bool truth) { agree(what, truth ? 1 : 0, 1); }

constexpr int no_guess(const auto& /*position*/) { return 0; }

/// The positions of one random game, which is cut short if it goes on too long.
template <fg::game Game>
std::vector<fg::position_of<Game>> random_line(const Game& rules, fg::position_of<Game> p,
                                               std::uint64_t seed) {
  fg::random_source random(seed);
  std::vector line{p};
  for (auto moves = fg::legal_moves(rules, p); !moves.empty() && line.size() < 250;
       moves = fg::legal_moves(rules, p)) {
    p = rules.play(p, moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
    line.push_back(p);
  }
  return line;
}

template <fg::game Game>
bool tree_fits(const Game& rules, const fg::position_of<Game>& p, int& nodes) {
  --nodes;
  rules.moves(
      p, [&](const auto& m) { return nodes > 0 && tree_fits(rules, rules.play(p, m), nodes); });
  return nodes > 0;
}

/// Whether `best` is a move that keeps the value of `p`, or is none because the game is over.
template <fg::game Game>
bool keeps_value(const Game& rules, const fg::position_of<Game>& p,
                 const std::optional<fg::move_of<Game>>& best, int value) {
  if (!best) return fg::is_over(rules, p);
  const fg::position_of<Game> next = rules.play(p, *best);
  const int reply = static_cast<int>(fg::minimax(rules, next).value);
  return (fg::same_mover(rules, p, next) ? reply : -reply) == value;
}

template <fg::game Game>
void check_searches(const Game& rules, const fg::position_of<Game>& p) {
  const int wanted = static_cast<int>(fg::minimax(rules, p).value);
  const auto check = [&](const char* name, fg::value_of<Game> value, const auto& best) {
    agree(name, static_cast<int>(value), wanted);
    holds(name, keeps_value(rules, p, best, wanted));
  };
  const auto early = fg::minimax_early_stop(rules, p);
  check("minimax_early_stop", early.value, early.best);
  const auto memoized = fg::minimax_memoized(rules, p);
  check("minimax_memoized", memoized.value, memoized.best);
  const auto pruned = fg::alpha_beta(rules, p);
  check("alpha_beta", pruned.value, pruned.best);
  const auto limited = fg::minimax_depth_limited(rules, p, 300, no_guess<fg::position_of<Game>>);
  holds("minimax_depth_limited", limited.exact && keeps_value(rules, p, limited.best, wanted));
  const auto solved = fg::solve(rules, p);
  check("solve", solved.value, solved.best);
  const auto deepened =
      fg::iterative_deepening(rules, p, no_guess<fg::position_of<Game>>, {.depth = 300});
  check("iterative_deepening", deepened.value.value(), deepened.best);
  const auto grown = fg::mcts(rules, p, {.simulations = 20'000});
  check("mcts", grown.value.value(), grown.best);

  if constexpr (!fg::scored_game<Game>) {
    const auto table = fg::retrograde(rules, p);
    check("retrograde", table.value(p), table.best(p));
    agree("plies", table.plies(p).value_or(-1), solved.plies.value_or(-1));
  }
}

/// `rules` are the game of the `oracle`, as impartial rules.
template <fg::impartial_game Game>
void check_grundy(const Game& rules, const cli::erased_game& oracle,
                  const cli::erased_position& p) {
  const int wanted = static_cast<int>(fg::minimax(oracle, p).value);
  const auto at = cli::restore<fg::position_of<Game>>(p);
  agree("grundy", fg::grundy(rules, at) != 0 ? 1 : -1, wanted);
  const auto winning = fg::winning_move(rules, at);
  holds("winning_move",
        winning ? keeps_value(oracle, p, cli::erase_move(*winning), wanted) && wanted > 0
                : wanted < 0);
}

/// A win or a loss within the depth must be seen by both, and nothing else may be.
template <fg::game Game>
void check_retrograde(const Game& rules, const std::vector<fg::position_of<Game>>& line) {
  constexpr int depth = 3;
  const auto table = fg::retrograde(rules, line.front());
  for (const auto& p : line) {
    const outcome seen =
        fg::minimax_depth_limited(rules, p, depth, [](const auto&) { return outcome::draw; }).value;
    const bool near = table.plies(p).value_or(depth + 1) <= depth;
    agree("retrograde", static_cast<int>(seen), near ? static_cast<int>(table.value(p)) : 0);
  }
}

template <fg::has_notation Game>
void check_notation(const Game& rules, const fg::position_of<Game>& p) {
  holds("draw", fg::draw(rules, p).ends_with('\n'));
  holds("a bad move", !fg::try_read_move(rules, p, "z99"));
  const auto moves = fg::legal_moves(rules, p);
  for (std::size_t i = 0; i < moves.size(); i += 1 + moves.size() / 8) {
    holds("read_move", fg::read_move(rules, p, fg::write_move(rules, p, moves[i])) == moves[i]);
  }
}

constexpr std::uint64_t seeds = 4;

/// The last positions of the random games, as far back as minimax can go.
template <fg::game Game>
std::vector<fg::position_of<Game>> endings(const Game& rules,
                                           const fg::position_of<Game>& opening) {
  std::vector<fg::position_of<Game>> found;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const auto line = random_line(rules, opening, seed);
    for (auto p = line.rbegin(); p != line.rend(); ++p) {
      int nodes = 400;
      if (!tree_fits(rules, *p, nodes)) break;
      found.push_back(*p);
    }
  }
  return found;
}

template <fg::game Game>
void check_laws(const Game& rules, const fg::position_of<Game>& opening) {
  holds("check_rules", fg::check_rules(rules, opening, {.nodes = 3000}).positions > 0);
}

template <bool HasCycles, fg::game Game>
void check_algorithms(const Game& rules, const fg::position_of<Game>& opening) {
  check_laws(rules, opening);
  const auto sampled = fg::monte_carlo(rules, opening, {.playouts = 2});
  holds("monte_carlo", sampled.moves.size() == fg::legal_moves(rules, opening).size());
  if constexpr (HasCycles) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      check_retrograde(rules, random_line(rules, opening, seed));
    }
  } else {
    for (const auto& p : endings(rules, opening)) check_searches(rules, p);
  }
}

template <class Entry>
void check_entry(const Entry& entry) {
  using game = typename Entry::game_type;
  using position = fg::position_of<game>;
  constexpr bool has_cycles = std::same_as<game, fg::three_mens_morris>;
  const position opening = fg::read_position(entry.rules, entry.opening);
  const cli::erased_position start = cli::erase_position(opening);
  const std::shared_ptr<const cli::abstract_game> rules(new cli::concrete_game(entry.rules));
  const cli::erased_game erased(rules);

  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const auto line = random_line(erased, start, seed);
    for (std::size_t i = seed; i < line.size(); i += 4) {
      check_notation(entry.rules, cli::restore<position>(line[i]));
    }
  }

  if constexpr (fg::scored_game<game> || fg::has_to_move<game>) {
    check_algorithms<has_cycles>(entry.rules, opening);
  } else if constexpr (cli::guided<game>) {
    check_algorithms<has_cycles>(cli::guided_game(rules), start);
  } else {
    static_assert(!fg::has_bounds<game> && !fg::has_promising_moves<game> &&
                      !fg::has_priority<game> && !fg::has_plies_left<game>,
                  "no view would show these hooks to the algorithms");
    check_algorithms<has_cycles>(erased, start);
  }
  if constexpr (fg::has_random_move<game> || fg::has_playout_move<game>) {
    check_laws(entry.rules, opening);
  }

  if constexpr (fg::impartial_game<game>) {
    check_laws(cli::split_game(rules), start);
    for (const cli::erased_position& p : endings(erased, start)) {
      if constexpr (std::same_as<position, fg::heap_list>) {
        check_grundy(entry.rules, erased, p);
      } else {
        check_grundy(cli::split_game(rules), erased, p);
      }
    }
  }
}

TEST_CASE("every game of the catalogue conforms") {
  boost::hana::for_each(fg::catalogue, [](const auto& entry) {
    INFO(entry.name);
    check_entry(entry);
  });
}

}  // namespace
