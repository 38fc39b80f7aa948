// The solver of a game with dice, which `solve` uses too.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/retrograde_table.hpp>
#include <foregone/search/solver.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace foregone {

/// The solver of a game with dice. It values every position that play can reach from the one that
/// it is asked about, and keeps that table until it is asked about one outside it.
/// Errors: those of `retrograde`.
template <detail::keyed_chance_game Game>
class solver<Game> {
 public:
  using position = position_of<Game>;
  using move = move_of<Game>;

  /// Makes a solver with its own copy of the rules, or with default ones.
  constexpr explicit solver()
    requires requires { Game{}; }
      : solver(Game{}) {}

  constexpr explicit solver(Game rules, const solve_options& options = {})
      : rules_(std::move(rules)), options_(options) {}

  /// For `solver({})`, which GCC would otherwise find ambiguous with a copy.
  constexpr explicit solver(detail::empty_braces /*default_rules*/) : solver() {}

  /// `solve`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<solution<Game>> try_solve(const position& p) {
    if (const auto cause = cover(p)) return *cause;
    return solution<Game>{.value = table().value(p), .best = table().best(p), .nodes = nodes_};
  }

  /// Bounds on the value of `p`, with a best move.
  [[nodiscard]] constexpr solution<Game> solve(const position& p) { return try_solve(p).value(); }

  /// `move_values`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<std::vector<move_value<Game>>> try_move_values(
      const position& p) {
    if (const auto cause = cover(p)) return *cause;
    return table().move_values(p);
  }

  /// Bounds on the value of each move of `p`, in the order offered.
  [[nodiscard]] constexpr std::vector<move_value<Game>> move_values(const position& p) {
    return try_move_values(p).value();
  }

  /// The positions that the latest call visited, whether it succeeded or not.
  [[nodiscard]] constexpr std::uint64_t nodes() const noexcept { return nodes_; }

  /// Sets the options of later calls. The table is kept unless `memory` or `tolerance` changes.
  constexpr void set_options(const solve_options& options) {
    const bool same = options.memory == options_.memory &&
                      options.tolerance <= options_.tolerance &&
                      options.tolerance >= options_.tolerance;
    if (!same) kept_.clear();
    options_ = options;
  }

  // Dice leave no one line of best play, and a book holds no bounds.
  detail::not_a_game<Game> principal_variation(const position& p);
  detail::not_a_game<Game> try_principal_variation(const position& p);
  detail::not_a_game<Game> use(detail::anything known);

 private:
  [[nodiscard]] constexpr const retrograde_table<Game>& table() const { return kept_.front(); }

  /// Sees to it that the table has `p`.
  constexpr detail::maybe_failure cover(const position& p) {
    nodes_ = 0;
    auto limits = detail::budget::open<Game>(options_);
    if (!limits) return limits.error();
    nodes_ = 1;
    if (!kept_.empty() && table().contains(p)) return {};

    kept_.clear();
    next_report_ = 0;
    if (options_.progress != nullptr) limits->tell(report, this);
    detail::whole_table<Game> found;
    const retrograde_options wishes{.threads = options_.threads, .tolerance = options_.tolerance};
    const auto cause = detail::solve_all(found, rules_, std::span(&p, 1), wishes, *limits);
    nodes_ = limits->nodes();
    if (!cause) kept_.emplace_back(rules_, p, std::move(found));
    return cause;
  }

  /// The start is valued last, so there are only the nodes to tell.
  static void report(void* context, std::uint64_t nodes, double seconds) {
    solver& self = *static_cast<solver*>(context);
    if (seconds < self.next_report_ || std::exchange(self.next_report_, seconds + 0.1) == 0) return;
    constexpr std::int64_t most = detail::keeps_score<Game> ? INT64_MAX : 1;
    constexpr std::int64_t least = detail::keeps_score<Game> ? INT64_MIN : -1;
    self.options_.progress({.nodes = nodes, .at_least = least, .at_most = most});
  }

  Game rules_;
  solve_options options_;
  std::vector<retrograde_table<Game>> kept_;  // One or none: an optional is not yet constexpr.
  std::uint64_t nodes_ = 0;
  double next_report_ = 0;
};

}  // namespace foregone
