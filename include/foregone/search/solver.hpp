// The solver as an object, which keeps its table from one position to the next.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/solver/prover.hpp>

// cmake/single_header.py leaves this out of a program that has no `split`.
#if !defined(FOREGONE_DETAIL_NO_PARTS)
#include <foregone/search/detail/solver/parts_prover.hpp>
#endif

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace foregone {

template <keyed_game Game>
class book;

namespace detail {

/// Rules with `bounds` know better than their parts could say.
template <class Game>
concept solved_by_parts = impartial_game<Game> && has_split<Game> && !has_bounds<Game>;

template <class Game>
class parts_prover;

}  // namespace detail

/// It answers as `solve` does, but keeps its table from one position to the next, and so is much
/// faster for the positions of one game. After an error it is still good, and keeps what was
/// proved.
/// Errors: each call that searches has those of `solve`.
template <detail::keyed_rules Game>
class solver {
  static_assert(game<Game>, "foregone: dice need <foregone/search/dice_solver.hpp>");

 public:
  using position = position_of<Game>;
  using move = move_of<Game>;

  /// Makes a solver with its own copy of the rules, or with default ones.
  constexpr explicit solver()
    requires requires { Game{}; }
      : solver(Game{}) {}

  constexpr explicit solver(Game rules, const solve_options& options = {})
      : rules_(std::move(rules)),
        options_(options),
        prover_(options.memory),
        by_parts_(options.memory) {}

  /// For `solver({})`, which GCC would otherwise find ambiguous with a copy.
  constexpr explicit solver(detail::empty_braces /*default_rules*/) : solver() {}

  /// `solve`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<solution<Game>> try_solve(const position& p) {
    return call<solution<Game>>([&, &p = p](detail::budget& limits) { return prove(p, limits); });
  }

  /// The value of `p`, with a best move.
  [[nodiscard]] constexpr solution<Game> solve(const position& p) { return try_solve(p).value(); }

  /// `move_values`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<std::vector<move_value<Game>>> try_move_values(
      const position& p) {
    using list = std::vector<move_value<Game>>;
    return call<list>([&](detail::budget& limits) -> expected<list> {
      const position& from = detail::unshared(p);
      list values;
      for (const move& made : foregone::legal_moves(rules_, from)) {
        const expected<solution<Game>> reply = prove(rules_.play(from, made), limits);
        if (!reply) return reply.error();
        detail::payoff_reader<Game> payoffs;
        values.push_back(detail::value_of_move(rules_, from, made, *reply, payoffs));
        if (payoffs.failed()) return payoffs.cause();
      }
      return values;
    });
  }

  /// The value of each move of `p`, in the order offered.
  [[nodiscard]] constexpr std::vector<move_value<Game>> move_values(const position& p) {
    return try_move_values(p).value();
  }

  /// `principal_variation`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<std::vector<move>> try_principal_variation(position p) {
    return call<std::vector<move>>([&](detail::budget& limits) -> expected<std::vector<move>> {
      std::vector<move> line;
      detail::hash_map<detail::key_of<Game>, bool> drawn;  // Only a draw can go on for ever.
      while (line.size() <= detail::ply_limit) {
        const expected<solution<Game>> step = prove(p, limits);
        if (!step) return step.error();
        if (!step->best) return line;
        if (!scored_game<Game> && step->value == value_of<Game>{}) {
          const std::size_t known = drawn.size();
          if (drawn.insert(detail::position_key(rules_, p)) < known) return line;
        }
        line.push_back(*step->best);
        p = rules_.play(detail::unshared(p), line.back());
      }
      return detail::line_too_long();
    });
  }

  /// Best play by both sides, from `p` to the end of the game, or until a position comes again.
  [[nodiscard]] constexpr std::vector<move> principal_variation(const position& p) {
    return try_principal_variation(p).value();
  }

  /// The positions that the latest call visited, whether it succeeded or not.
  [[nodiscard]] constexpr std::uint64_t nodes() const noexcept { return nodes_; }

  /// Sets the options of later calls. The table is kept unless `memory` changes.
  constexpr void set_options(const solve_options& options) {
    const bool other_table = detail::solved_by_parts<Game> && options.distance != options_.distance;
    if (options.memory != options_.memory || other_table) {
      prover_.reset(options.memory);
      by_parts_ = parts_prover(options.memory);
    }
    options_ = options;
  }

  /// `use`, but it returns its error as a value, or else the size of the book.
  [[nodiscard]] expected<std::size_t> try_use(const book<Game>& known) {
    if (!known.suits(rules_)) return failure(error_kind::bad_input, "the book is for other rules");
    book_ = &known;
    look_up_ = [](const book<Game>& held, const position& p) { return held.find(p); };
    return known.size();
  }

  /// Answers from `known` wherever it has the position. The book must outlive those calls, and
  /// takes the place of any other.
  /// Errors: `bad_input` if the book is for other rules.
  void use(const book<Game>& known) { static_cast<void>(try_use(known).value()); }
  void try_use(const book<Game>&&) = delete;
  void use(const book<Game>&&) = delete;

 private:
  /// For a game that does not split, a number stands in.
  using parts_prover =
      std::conditional_t<detail::solved_by_parts<Game>, detail::parts_prover<Game>, std::size_t>;

  /// Runs `job(limits)` on a new budget, and notes its nodes.
  template <class Result>
  constexpr expected<Result> call(const auto& job) {
    nodes_ = 0;
    auto limits = detail::budget::open<Game>(options_);
    if (!limits) return limits.error();
    expected<Result> result = job(*limits);
    nodes_ = limits->nodes();
    return result;
  }

  /// The rules are checked a little before the search, which they could lead astray, and more
  /// after.
  constexpr expected<solution<Game>> prove(const position& p, detail::budget& limits) {
    if (const auto& fault = audit_.keep_up(rules_, p, all_nodes_, limits)) return *fault;
    const std::uint64_t before = limits.nodes();
    expected<solution<Game>> found = look_up_or_search(detail::unshared(p), limits);
    all_nodes_ += limits.nodes() - before;
    if (const auto& fault = audit_.keep_up(rules_, p, all_nodes_, limits)) return *fault;
    return found;
  }

  constexpr expected<solution<Game>> look_up_or_search(const position& p, detail::budget& limits) {
    if (book_ != nullptr) {
      if (std::optional<solution<Game>> known = look_up_(*book_, p)) {
        limits.count(known->nodes = 1);
        if (!options_.distance) known->plies.reset();
        return *known;
      }
    }
    if constexpr (detail::solved_by_parts<Game>) {
      if (!options_.distance) {
        prover_.reset(options_.memory);
        expected<solution<Game>> found = by_parts_.prove(rules_, p, options_, limits);
        // The whole search may still do without the part that was too large or had a cycle.
        if (found || limits.spent() || found.error().kind() == error_kind::broken_rules)
          return found;
      }
    }
    return prover_.prove(rules_, p, options_, limits);
  }

  Game rules_;
  solve_options options_;
  detail::prover<Game> prover_;
  parts_prover by_parts_;
  const book<Game>* book_ = nullptr;
  /// Through this, a program that uses no book compiles none.
  std::optional<solution<Game>> (*look_up_)(const book<Game>&, const position&) = nullptr;
  detail::audit<Game, detail::laws_of_solving> audit_;
  std::uint64_t nodes_ = 0;
  std::uint64_t all_nodes_ = 0;  // of every call
};

}  // namespace foregone
