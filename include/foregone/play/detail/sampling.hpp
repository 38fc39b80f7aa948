// An opponent's estimates from random games: by tree search, or by flat Monte Carlo.
#pragma once

#include <foregone/monte_carlo/flat.hpp>
#include <foregone/monte_carlo/mcts.hpp>
#include <foregone/play/detail/turn.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace foregone::detail {

/// Whether a tree search should share what it learns of a move among positions, by RAVE. That helps
/// rules that say nothing of which moves are good, unless dice make each position a new question.
template <game_or_chance_game Game>
inline constexpr bool gains_by_rave = game<Game> && keyable<move_of<Game>> && !has_priority<Game>;

/// How many simulations the options and `nodes` allow, or none if they set no limit. A few trial
/// games tell how many positions one visits.
template <game_or_chance_game Game>
std::optional<std::int64_t> simulations_within(turn<Game>& now, std::uint64_t nodes) {
  constexpr std::uint64_t trials = 4;
  constexpr std::uint64_t in_the_tree = 8;  // the descent, and its share of new children
  const std::int64_t asked = now.options.simulations;
  if (nodes == 0) return asked > 0 ? std::optional(asked) : std::nullopt;

  playout_runner<Game, game_policy> runner({}, mcts_options{}.max_plies);
  playout_budget limits(*budget::open<Game>(now.share()));
  std::uint64_t plies = 0;
  for (std::uint64_t i = 0; i < trials; ++i) {
    runner.run(now.rules, now.at, now.random, limits,
               [&](const move_of<Game>& /*made*/, int /*side*/) { ++plies; });
  }
  const auto most = static_cast<std::uint64_t>(asked > 0 ? asked : visit_limit);
  return std::clamp<std::uint64_t>(nodes / (plies / trials + in_the_tree), 1, most);
}

/// Notes the choice of a search. If moves cannot be told apart, their merit makes it again.
template <game_or_chance_game Game>
void note_choice(turn<Game>& now, [[maybe_unused]] const move_of<Game>& best) {
  if constexpr (can_compare<move_of<Game>>) {
    now.found.best = now.index_of(best);
  } else {
    now.found.pick(now.random);
  }
}

template <game_or_chance_game Game>
bool choose_by_playouts(turn<Game>& now) {
  std::optional<std::int64_t> each = detail::simulations_within(now, now.share().nodes);
  if (each) each = (*each - 1) / static_cast<std::int64_t>(now.moves.size()) + 1;
  const auto result = foregone::try_monte_carlo(
      now.rules, now.at, {each, now.options.seed, now.share().seconds, now.options.cancel});
  if (!now.accept(result)) return false;
  for (std::size_t i = 0; i < now.moves.size(); ++i) {
    const monte_carlo_move<Game>& sample = result->moves[i];
    move_finding& found = now.found.moves[i];
    found.simulations = sample.wins + sample.draws + sample.losses;
    if (found.simulations == 0) continue;
    found.examined = true;
    found.rank = 0;
    found.guess = found.mean = sample.mean;
    found.confidence = sample.confidence;
  }
  now.found.explain(
      play_method::playouts,
      result->playouts == 0
          ? "by one playout of each move that there was time for"
          : "by " + detail::count_text(result->playouts, "playout", "playouts") + " of each move");
  detail::note_choice(now, *result->best);
  return true;
}

/// Notes the visits and the mean that a tree search gave a move.
template <game_or_chance_game Game>
void note_visits(const mcts_move<Game>& sample, move_finding& found) {
  found.favour = found.simulations = sample.visits;
  found.mean = sample.mean;
  if (sample.visits == 0) return;
  found.examined = true;
  if (!found.value && !found.guess) found.guess = sample.mean;
}

/// Gives the moves that look alike an order, by a small tree search that proves nothing.
template <game_or_chance_game Game>
bool break_ties_by_tree(turn<Game>& now, std::uint64_t nodes, bool guided) {
  const auto simulations = detail::simulations_within(now, nodes);
  const turn_share given = now.share();
  const auto result = foregone::try_mcts(now.rules, now.at,
                                         {.simulations = simulations,
                                          .seed = now.random(),
                                          .memory = given.memory,
                                          .seconds = given.seconds,
                                          .cancel = given.cancel,
                                          .rave = gains_by_rave<Game>,
                                          .prove = false,
                                          .guided = guided});
  if (!now.accept(result)) return false;
  for (std::size_t i = 0; i < now.moves.size(); ++i) {
    detail::note_visits(result->moves[i], now.found.moves[i]);
  }
  now.found.reason +=
      ", and then " + detail::count_text(result->simulations, "simulation", "simulations");
  now.found.pick(now.random);
  return true;
}

/// Chooses by `tree`, which stands at the position of `now`.
template <game_or_chance_game Game>
bool choose_by_tree(turn<Game>& now, mcts_tree<Game>& tree) {
  const auto simulations = detail::simulations_within(now, now.share().nodes);
  tree.set_limits(simulations, now.share().seconds, now.options.cancel);
  const auto result = tree.try_search();
  if (!now.accept(result)) return false;
  if (result->value) now.prove_position(*result->value);
  for (std::size_t i = 0; i < now.moves.size(); ++i) {
    const mcts_move<Game>& sample = result->moves[i];
    move_finding& found = now.found.moves[i];
    if (sample.value) now.prove(i, *sample.value);
    detail::note_visits(sample, found);
    found.rank = keeps_score<Game> ? 0 : found.value.value_or(0);
    if (result->value && sample.value && found.value == now.found.value) found.rank = 2;
  }
  std::string words = "by tree search";
  if (result->simulations > 0) {
    words += " with " + detail::count_text(result->simulations, "simulation", "simulations");
  }
  now.found.explain(play_method::tree_search, std::move(words));
  detail::note_choice(now, *result->best);
  return true;
}

}  // namespace foregone::detail
