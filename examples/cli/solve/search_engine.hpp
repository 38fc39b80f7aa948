// The engines that run the library's solver.
#pragma once

#include "solve/engine.hpp"

#include <foregone/foregone.hpp>
#include <foregone/io/book_file.hpp>

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cli {

/// `Base` is `engine` or `book_engine`.
template <class Game, class Base = engine>
class search_engine : public Base {
 public:
  search_engine(const Game& rules, const chosen_game& game, const foregone::solve_options& options)
      : Base(game, options), solver_(rules, options) {}

  void solve(solve_report& found) final {
    began_ = std::chrono::steady_clock::now();
    solver_.set_options(this->options_);
    const foregone::solution<Game> solved = solver_.solve(position());
    found.nodes = solved.nodes;
    this->describe({solved.value, solved.plies},
                   solved.best ? std::optional(erase_move(*solved.best)) : std::nullopt, found);
  }

  void rate_moves(solve_report& found) final {
    foregone::solve_options rest = this->options_;
    if (rest.nodes != 0) rest.nodes = rest.nodes > found.nodes ? rest.nodes - found.nodes : 1;
    rest.seconds = seconds_left(rest.seconds, began_);
    solver_.set_options(rest);
    std::vector<rated_move> moves;
    for (const foregone::move_value<Game>& each : solver_.move_values(position())) {
      moves.push_back(this->rated(erase_move(each.move), {each.value, each.plies}));
    }
    found.moves = std::move(moves);
    found.nodes += solver_.nodes();
  }

 protected:
  [[nodiscard]] foregone::position_of<Game> position() const {
    return restore<foregone::position_of<Game>>(this->position_);
  }

  foregone::solver<Game> solver_;

 private:
  std::chrono::steady_clock::time_point began_;
};

template <foregone::keyed_game Game>
class search_engine_with_book final : public search_engine<Game, book_engine> {
 public:
  search_engine_with_book(const Game& rules, const chosen_game& game,
                          const foregone::solve_options& options)
      : search_engine<Game, book_engine>(rules, game, options), rules_(rules) {}

  void open_book(const std::string& path) override {
    if (path.empty()) {
      book_.emplace(rules_, this->position());
    } else {
      const foregone::solve_options& limits = this->options_;
      book_.emplace(foregone::load_book(
          rules_, this->position(), path,
          {.memory = limits.memory, .seconds = limits.seconds, .cancel = limits.cancel}));
    }
    this->solver_.use(*book_);
  }

  [[nodiscard]] int book_depth() const override { return book_.value().depth(); }

  void extend_book(const foregone::book_options& options) override {
    book_.value().extend(options);
  }

  std::size_t save_book(const std::string& path) override {
    return foregone::save_book(book_.value(), path);
  }

 private:
  Game rules_;
  std::optional<foregone::book<Game>> book_;
};

/// An engine for Connect Four in normal play, which sees the game in its own type for the sake of
/// speed. There is none for any other game.
[[nodiscard]] std::unique_ptr<book_engine> connect_four_engine(
    const chosen_game& game, const foregone::solve_options& options);

}  // namespace cli
