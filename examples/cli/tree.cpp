// `foregone tree`: the tree of a textbook search, for Graphviz.
#include <foregone/foregone.hpp>
#include <foregone/io/graphviz.hpp>

#include "command.hpp"
#include "console.hpp"
#include "games/game_command.hpp"
#include "games/search_limits.hpp"
#include "text.hpp"

#include <cstddef>
#include <cstdint>
#include <string>

namespace tree_command {
namespace {

namespace fg = foregone;

constexpr std::uint64_t largest_picture = 100'000;
constexpr std::uint64_t greatest_depth = 1000;
constexpr int greatest_width = 1000;
constexpr const char* algorithm_names =
    "minimax, early-stop, depth-limited, memoized or alpha-beta";

std::uint64_t number(const cli::arguments& given, const std::string& name, std::uint64_t least,
                     std::uint64_t most) {
  const fg::expected<std::uint64_t> found = fg::try_parse_size(given[name]);
  if (!found) throw cli::bad_input(name + ": " + std::string(found.error().message()));
  if (*found >= least && *found <= most) return *found;
  throw cli::bad_input(name + " must be from " + std::to_string(least) + " to " +
                       std::to_string(most));
}

/// The name of a search's function will do as well, such as `minimax_early_stop`.
std::string chosen_algorithm(const cli::arguments& given) {
  if (given.has("--depth") && !given.has("--algorithm")) return "depth-limited";
  const std::string& typed = given["--algorithm"];
  const auto letters = [](const std::string& name) {
    std::string lower = cli::lower_case(name);
    std::erase_if(lower, [](char letter) { return cli::has_any({&letter, 1}, " \t-_'"); });
    return lower;
  };
  for (const std::string name :
       {"minimax", "early-stop", "depth-limited", "memoized", "alpha-beta"}) {
    if (letters(typed) == letters(name) || letters(typed) == letters("minimax" + name)) return name;
  }
  throw cli::bad_input("--algorithm must be " + std::string(algorithm_names) + ", not \"" + typed +
                       '"');
}

/// A guess that needs no knowledge of the game: the middle of its bounds on the score, or else 0.
template <class Game>
int neutral_guess([[maybe_unused]] const Game& rules,
                  [[maybe_unused]] const fg::position_of<Game>& p) {
  if constexpr (fg::scored_game<Game> && fg::has_bounds<Game>) {
    return (rules.bounds(p).at_least + rules.bounds(p).at_most) / 2;
  } else {
    return 0;
  }
}

template <class Game>
void search(const Game& rules, const fg::position_of<Game>& p, const std::string& algorithm,
            int depth, fg::search_tree<Game>& tree) {
  if (algorithm == "minimax") {
    fg::minimax(rules, p, tree);
  } else if (algorithm == "early-stop") {
    fg::minimax_early_stop(rules, p, tree);
  } else if (algorithm == "depth-limited") {
    const auto guess = [&](const fg::position_of<Game>& q) { return neutral_guess(rules, q); };
    fg::minimax_depth_limited(rules, p, depth, guess, tree);
  } else if (algorithm == "memoized") {
    fg::minimax_memoized(rules, p, tree);
  } else {
    fg::alpha_beta(rules, p, tree);
  }
}

template <class Game>
std::string graphviz_text(const fg::search_tree<Game>& tree, const cli::game_text& text) {
  using position = fg::position_of<Game>;
  return fg::to_graphviz(
      tree, [&](const position& p) { return text.sketch(cli::erase_position(p)); },
      [&](const position& p, const fg::move_of<Game>& m) {
        return text.write_move(cli::erase_position(p), cli::erase_move(m));
      });
}

int run(const cli::arguments& given) {
  const std::string algorithm = chosen_algorithm(given);
  if (given.has("--depth") && algorithm != "depth-limited") {
    throw cli::bad_input("--depth is only for --algorithm depth-limited");
  }
  if (given.has("--windows") && algorithm != "alpha-beta") {
    throw cli::bad_input("--windows is only for --algorithm alpha-beta");
  }
  const auto depth = static_cast<int>(number(given, "--depth", 0, greatest_depth));
  const fg::search_tree_options options{
      .size = static_cast<std::size_t>(number(given, "--size", 1, largest_picture)),
      .nodes = number(given, "--nodes", 0, ~std::uint64_t{0}),
      .windows = given.has("--windows")};

  const cli::chosen_game game = cli::typed_game(given);
  const cli::erased_position p = cli::typed_position(game, given.all("POSITION"));
  cli::refuse_if_too_wide(game, p, greatest_width, "draw");
  const auto draw = [&]<class Game>(const Game& rules) {
    fg::search_tree tree(rules, options);
    search(rules, cli::restore<fg::position_of<Game>>(p), algorithm, depth, tree);
    cli::write(graphviz_text(tree, *game.text));
  };
  if (const auto* const kalah = game.rules_if<fg::any_kalah>()) {
    draw(*kalah);
  } else {
    draw(game.view<cli::erased_game>());
  }
  return cli::exit_success;
}

cli::command describe() {
  return cli::game_command("tree", "Write the tree of a textbook search, for Graphviz", run)
      .words("POSITION", "Where to start; the game's opening if there is none")
      .option("--algorithm", "NAME", algorithm_names, "alpha-beta")
      .option("--depth", "N", "The plies that a depth-limited search looks ahead", "2")
      .option("--size", "N", "The most positions to draw; lower levels are left out", "200")
      .option("--nodes", "N", "The most positions to visit, or 0 for no limit", "1e7")
      .flag("--windows", "Show alpha and beta in each box, and mark the cutoffs")
      .footer(
          cli::games_help() +
          "\nExample:\n  foregone tree take-away 5 --algorithm memoized | dot -Tsvg > tree.svg");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace tree_command
