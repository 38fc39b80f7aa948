// Monte Carlo tree search: playouts, spent on the lines that both players would choose.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/monte_carlo/detail/tree_report.hpp>
#include <foregone/monte_carlo/detail/tree_search.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace foregone {
namespace detail {

template <game_or_chance_game Game>
constexpr maybe_failure mcts_fault(const deferred<mcts_options, Game>& options) {
  if (const auto limits = budget::open<Game>(options); !limits) return limits.error();
  if (options.simulations > visit_limit) {
    return failure(error_kind::too_large, because<struct there_are_too_many_simulations>,
                   "a search can run at most ", visit_limit, " simulations");
  }
  if (const bool in_range = options.exploration >= 0 && options.exploration <= 5; !in_range) {
    return failure(error_kind::bad_input, because<struct the_exploration_must_be_from_0_to_5>,
                   "the exploration must be from 0 to 5");
  }
  if (options.rave && !keyable<move_of<Game>>) {
    return failure(error_kind::bad_input, because<struct rave_needs_moves_that_can_be_hashed>,
                   "RAVE needs a move that is an integer, an enum, or a plain struct, "
                   "standard container or tuple of such things");
  }
  return detail::playouts_fault<Game>("simulations", options.simulations, options.seconds,
                                      options.max_plies);
}

}  // namespace detail

/// A search that keeps its tree from one move of a game to the next. It holds a copy of the rules
/// and of the policy for each thread.
template <detail::game_or_chance_game Game, playout_policy<Game> Policy = game_policy>
class mcts_tree {
 public:
  /// Makes a tree whose root is `p`.
  /// Errors: `bad_input` for an option out of range, and `too_large` for too many simulations.
  constexpr mcts_tree(const Game& rules, const position_of<Game>& p,
                      const mcts_options& options = {}, Policy policy = {})
      : options_(options) {
    if (const auto fault = detail::mcts_fault<Game>(options)) detail::raise(*fault);
    const auto count = static_cast<std::size_t>(options.threads.count());
    mcts_options share = options;
    share.memory /= count;
    random_source seeds(options.seed);
    trees_.reserve(count);
    while (trees_.size() < count) {
      share.seed = seeds();
      trees_.emplace_back(rules, detail::unshared(p), share, policy);
    }
  }

  constexpr mcts_tree(mcts_tree&&) noexcept = default;
  constexpr mcts_tree& operator=(mcts_tree&&) noexcept = default;

  /// The position at the root.
  [[nodiscard]] constexpr const position_of<Game>& position() const {
    return trees_.front().root_position();
  }

  /// Spends the whole budget again, on top of all that the tree knows.
  /// Errors: those of `mcts`.
  constexpr mcts_result<Game> search() { return try_search().value(); }

  /// `search`, but it returns its error as a value.
  constexpr expected<mcts_result<Game>> try_search() {
    const auto opened = detail::budget::open<Game>(options_);
    if (!opened) return opened.error();
    const detail::playout_budget limits(*opened);
    for (auto& tree : trees_) {
      if (tree.prepare(limits)) continue;
      return failure(error_kind::out_of_memory,
                     detail::because<struct the_memory_cannot_hold_the_first_moves>,
                     "out of memory: ", options_.memory,
                     " bytes cannot hold even the first moves of the tree");
    }
    detail::tree_report<Game> report;
    report.list_moves(trees_.front());
    const std::int64_t wanted =
        options_.simulations.value_or(options_.seconds > 0 ? detail::visit_limit : 10'000);
    options_.threads.run([&](int index) {
      const std::int64_t share = (wanted + index) / options_.threads.count();
      trees_[static_cast<std::size_t>(index)].run(share);
    });
    for (auto& tree : trees_) {
      report.add(tree);
      if (const auto fault = tree.fault()) return *fault;
    }
    return std::move(report).finish();
  }

  /// For the library's own use: the limits of later searches, which must be valid.
  constexpr void set_limits(const std::optional<detail::deferred<std::int64_t, Game>>& simulations,
                            double seconds, const cancellation* cancel) {
    options_.simulations = simulations;
    options_.seconds = seconds;
    options_.cancel = cancel;
  }

  /// Plays `m`, for either player, and keeps the part of the tree that follows it.
  /// Errors: `bad_input` if the move is not legal.
  constexpr void play(const move_of<Game>& m)
    requires game<Game> && detail::has_comparable_moves<Game>
  {
    require_legal(m);
    for (auto& tree : trees_) tree.advance(m);
  }

  /// The same in a game with dice, where the move has landed on `next`.
  /// Errors: `bad_input` if the move is not legal, or cannot land there.
  constexpr void play(const move_of<Game>& m, const position_of<Game>& next)
    requires chance_game<Game> && detail::has_comparable_play<Game>
  {
    require_legal(m);
    for (auto& tree : trees_) {
      if (tree.advance(m, next)) continue;
      detail::raise({error_kind::bad_input, detail::because<struct the_move_cannot_land_there>,
                     "the move cannot land on that position"});
    }
  }

 private:
  constexpr void require_legal(const move_of<Game>& m) const {
    bool legal = false;
    trees_.front().rules().moves(
        position(), [&](const move_of<Game>& each) { legal |= detail::same_value(each, m); });
    if (!legal) {
      detail::raise({error_kind::bad_input, detail::because<struct the_move_is_not_legal>,
                     "the move is not legal in the tree's position"});
    }
  }

  mcts_options options_;
  std::vector<detail::tree_search<Game, Policy>> trees_;
};

/// `mcts`, but it returns its error as a value.
template <detail::game_or_chance_game Game, playout_policy<Game> Policy = game_policy>
[[nodiscard]] constexpr expected<mcts_result<Game>> try_mcts(const Game& rules,
                                                             const position_of<Game>& p,
                                                             const mcts_options& options = {},
                                                             Policy policy = {}) {
  if (const auto fault = detail::mcts_fault<Game>(options)) return *fault;
  return mcts_tree<Game, Policy>(rules, p, options, policy).try_search();
}

/// The move of `p` that a tree search likes best. It tends to best play as the budget grows. One
/// seed and one number of simulations give one result, on every compiler and standard library.
/// Errors: `bad_input` for an option out of range, `too_large` for over 2,000,000,000 simulations,
/// `out_of_memory` if even the first moves do not fit, and `broken_rules`. A limit is no error.
template <detail::game_or_chance_game Game, playout_policy<Game> Policy = game_policy>
[[nodiscard]] constexpr mcts_result<Game> mcts(const Game& rules, const position_of<Game>& p,
                                               const mcts_options& options = {},
                                               Policy policy = {}) {
  auto found = foregone::try_mcts(rules, p, options, policy);
  if (!found) found.error().reason()();  // here, it is nearer the top of a compiler's message
  return std::move(found).value();
}

template <class T>
  requires(!detail::game_or_chance_game<T>)
detail::not_a_game<T> try_mcts(const T&, detail::anything, const mcts_options& = {},
                               const auto&...);

template <class T>
  requires(!detail::game_or_chance_game<T>)
detail::not_a_game<T> mcts(const T&, detail::anything, const mcts_options& = {}, const auto&...);

}  // namespace foregone
