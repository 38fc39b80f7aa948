// The program's players. Each is a setting of the library's opponent.
#pragma once

#include "console.hpp"
#include "play/match.hpp"
#include "text.hpp"

#include <foregone/play/opponent_options.hpp>
#include <foregone/threads.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace cli {

enum class player : unsigned char { person, automatic, perfect, flat, mcts, depth };

inline constexpr std::array<std::string_view, 6> player_names{"person", "auto", "perfect",
                                                              "flat",   "mcts", "depth"};

[[nodiscard]] inline std::string name_of(player who) {
  return std::string(player_names[static_cast<std::size_t>(who)]);
}

inline player player_named(const std::string& typed) {
  const std::string name = lower_case(typed);
  for (std::size_t i = 0; i < player_names.size(); ++i) {
    if (name == player_names[i]) return static_cast<player>(i);
  }
  if (name == "human" || name == "me") return player::person;
  throw bad_input("there is no player called \"" + typed +
                  "\"; the players are person, auto, perfect, flat, mcts and depth");
}

/// The bytes of an opponent, which gives a third to its table and a third to its tree.
inline constexpr std::size_t opponent_memory = std::size_t{768} << 20U;

/// What the program's players may spend on a move. A limit of 0 was not given.
struct move_budget {
  std::int64_t simulations = 0;
  double seconds = 0;
  int depth = 0;
  int threads = 1;
  std::uint64_t seed = 0;
  double strength = 1;
};

/// Where no limit was asked for, a slow game must not keep a person waiting.
inline foregone::opponent_options options_of(player who, const move_budget& budget) {
  using foregone::play_method;
  foregone::opponent_options options{.simulations = budget.simulations,
                                     .seed = budget.seed,
                                     .memory = opponent_memory,
                                     .seconds = budget.seconds,
                                     .threads = foregone::threads(budget.threads)};
  const bool timed = budget.seconds > 0;
  if (who == player::automatic) {
    options.strength = budget.strength;
  } else if (who == player::perfect) {
    options.method = play_method::proof;
    if (!timed) options.seconds = 3;
  } else if (who == player::depth) {
    options.method = play_method::look_ahead;
    options.depth = budget.depth;
    if (!timed) options.nodes = 20'000'000;
  } else {
    options.method = who == player::flat ? play_method::playouts : play_method::tree_search;
    if (!timed && budget.simulations == 0) {
      options.simulations = 100'000;
      options.seconds = 10;
    }
  }
  return options;
}

/// Only `perfect` keeps its work, which changes none of its answers. If it has no proof in time,
/// tree search stands in.
inline analysis ask(match& game, player who, const move_budget& budget) {
  if (who != player::perfect) return game.think(options_of(who, budget), memory::none).value();
  if (const auto proved = game.think(options_of(who, budget), memory::proofs)) return *proved;
  analysis found = game.think(options_of(player::mcts, budget), memory::none).value();
  found.reason += ", as no proof came in time";
  return found;
}

}  // namespace cli
