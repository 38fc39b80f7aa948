// The engines of `foregone solve` and `foregone book`, and which of them takes each game.
#include "solve/engine.hpp"

#include "games/search_limits.hpp"
#include "solve/search_engine.hpp"

#include <foregone/foregone.hpp>
#include <foregone/games/any_connect_four.hpp>
#include <foregone/games/any_kalah.hpp>

#include <optional>
#include <utility>

namespace cli {
namespace {

/// The score of the public test sets. A win with the winner's last possible stone is 1, a win one
/// stone sooner is 2, and so on. A loss is the negative. Without its plies it is 1, 0 or -1.
int benchmark_score(const position_value& value, int empty_cells) {
  return value.number * (value.plies ? (empty_cells - *value.plies) / 2 + 1 : 1);
}

}  // namespace

engine::engine(chosen_game game, const foregone::solve_options& options)
    : game_(std::move(game)), options_(options) {}

void engine::set_position(const erased_position& p) {
  const bool has_heaps = game_.rules_if<any_heap_game>() != nullptr;
  refuse_if_too_wide(game_, p, 1000,
                     has_heaps ? "search; for large heaps, use foregone heaps" : "search");
  refuse_if_too_long(game_, p);
  position_ = p;
}

void engine::describe(const position_value& value, const std::optional<erased_move>& best,
                      solve_report& found) const {
  found.mover = game_.text->mover_name(position_);
  found.value = value;
  if (best) found.best = game_.text->write_move(position_, *best);
  if (game_.rules_if<foregone::any_connect_four>() != nullptr && !game_.misere) {
    found.benchmark_score = benchmark_score(value, game_.rules->plies_left(position_));
  }
}

rated_move engine::rated(const erased_move& move, const position_value& value) const {
  return {game_.text->write_move(position_, move), value};
}

std::unique_ptr<engine> make_engine(const chosen_game& game,
                                    const foregone::solve_options& options) {
  if (const auto* const pig = game.rules_if<foregone::pig>()) {
    return std::make_unique<search_engine<foregone::pig>>(*pig, game, options);
  }
  // The parts of a position tell who wins it in normal play, but not how soon.
  if (game.rules->splits() && !game.misere && !options.distance) {
    return std::make_unique<search_engine<split_game>>(split_game(game.rules), game, options);
  }
  return make_book_engine(game, options);
}

std::unique_ptr<book_engine> make_book_engine(const chosen_game& game,
                                              const foregone::solve_options& options) {
  const auto engine_for = [&]<class Game>(const Game& rules) -> std::unique_ptr<book_engine> {
    return std::make_unique<search_engine_with_book<Game>>(rules, game, options);
  };
  if (auto direct = connect_four_engine(game, options)) return direct;
  // Kalah is the one game with scores, so it has none to share a solver with.
  if (const auto* const kalah = game.rules_if<foregone::any_kalah>()) return engine_for(*kalah);
  if (game.rules->is_guided()) return engine_for(game.view<guided_game>());
  return engine_for(game.view<erased_game>());
}

}  // namespace cli
