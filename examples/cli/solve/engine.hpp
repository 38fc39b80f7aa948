// One interface over the solver, for any game of the program.
#pragma once

#include "games/games.hpp"
#include "solve/report.hpp"

#include <foregone/foregone.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace cli {

/// What is left of a limit on time that was set when a job `began`. No limit, which is 0, stays 0.
[[nodiscard]] inline double seconds_left(double limit,
                                         std::chrono::steady_clock::time_point began) {
  const std::chrono::duration<double> used = std::chrono::steady_clock::now() - began;
  return limit > 0 ? std::max(limit - used.count(), 1e-9) : 0;
}

/// It has one position in hand, and keeps its table from one to the next. Every call may throw.
class engine {
 public:
  engine(chosen_game game, const foregone::solve_options& options);
  engine(const engine&) = delete;
  engine& operator=(const engine&) = delete;
  virtual ~engine() = default;

  void set_position(const erased_position& p);
  /// Fills in all that is known of the position itself.
  virtual void solve(solve_report& found) = 0;
  /// Adds each move's value, within what `solve` left of the limits.
  virtual void rate_moves(solve_report& found) = 0;

 protected:
  void describe(const position_value& value, const std::optional<erased_move>& best,
                solve_report& found) const;
  [[nodiscard]] rated_move rated(const erased_move& move, const position_value& value) const;

  chosen_game game_;
  foregone::solve_options options_;
  erased_position position_;
};

/// An engine that answers from a book where it can.
class book_engine : public engine {
 public:
  using engine::engine;

  /// Takes the book that starts at the position in hand from `path`, or begins one if that is
  /// empty. Loading is held to the engine's limits.
  virtual void open_book(const std::string& path) = 0;

  // These need an open book.
  [[nodiscard]] virtual int book_depth() const = 0;
  virtual void extend_book(const foregone::book_options& options) = 0;
  /// It gives the number of positions.
  virtual std::size_t save_book(const std::string& path) = 0;
};

[[nodiscard]] std::unique_ptr<engine> make_engine(const chosen_game& game,
                                                  const foregone::solve_options& options);
[[nodiscard]] std::unique_ptr<book_engine> make_book_engine(const chosen_game& game,
                                                            const foregone::solve_options& options);

}  // namespace cli
