// An opponent's proofs: by Grundy values for heaps, and otherwise by the solver.
//
// `prove_each(now, parts)` proves every move with a share of the budget, or is false and leaves the
// findings as they were. `prove(now)` makes do with the value of the position and one best move.
#pragma once

#include <foregone/impartial/grundy_solver.hpp>
#include <foregone/play/detail/turn.hpp>
#include <foregone/search/dice_solver.hpp>
#include <foregone/search/solver.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace foregone::detail {

/// A proof that may never come gets one part in so many of a move's budget.
inline constexpr unsigned proof_parts = 4;

/// After every move has been proved.
inline bool choose_by_proof(turn_account& now) {
  now.found.explain(play_method::proof, "by proof");
  now.found.sum_up();
  now.found.pick(now.random);
  return true;
}

/// The same, given the `values` of all the moves.
template <game Game>
bool choose_among(turn<Game>& now, const std::vector<move_value<Game>>& values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    now.prove(i, values[i].value, values[i].plies);
  }
  return detail::choose_by_proof(now);
}

/// Takes the one move that a solution names.
template <keyed_rules Game>
bool choose_solved(turn<Game>& now, const solution<Game>& solved) {
  now.found.explain(play_method::proof, "by proof");
  now.prove_position(solved.value);
  now.found.best = now.index_of(*solved.best);
  now.prove(now.found.best, solved.value, solved.plies);
  return true;
}

template <class Game>
class searched_proofs {
 public:
  void forget() {}
  bool prove(turn<Game>& /*now*/) { return false; }
  bool prove_each(turn<Game>& now, unsigned /*parts*/) {
    now.setback = failure(error_kind::bad_input,
                          "a proof needs positions that can be kept in a table: give the rules a "
                          "member `key(position)`");
    return false;
  }
};

template <keyed_game Game>
class searched_proofs<Game> {
 public:
  void forget() { solver_.reset(); }

  bool prove(turn<Game>& now) {
    if (!search_best(now, proof_parts, false)) return false;
    // The rest of the budget buys a choice among equal moves, or at least the quickest win. To ask
    // a game that splits for distances would be to search it whole.
    constexpr bool distance = !solved_by_parts<Game>;
    if (search_each(now, 2, distance)) return true;
    if (distance && !scored_game<Game> && now.found.value != 0) search_best(now, 2, true);
    return true;
  }

  bool prove_each(turn<Game>& now, unsigned parts) { return search_each(now, parts, true); }

 private:
  solver<Game>& prepared(turn<Game>& now, unsigned parts, bool distance) {
    const turn_share given = now.share(parts);
    if (!solver_) solver_.emplace(now.rules);
    // Threads would make it a matter of chance whether a proof comes within so many nodes.
    solver_->set_options({given.memory, given.nodes, given.seconds, given.cancel, distance,
                          given.nodes == 0 ? now.options.threads : workers{}});
    return *solver_;
  }

  bool search_best(turn<Game>& now, unsigned parts, bool distance) {
    const auto solved = prepared(now, parts, distance).try_solve(now.at);
    now.nodes_used += solver_->nodes();
    return now.accept(solved) && detail::choose_solved(now, *solved);
  }

  bool search_each(turn<Game>& now, unsigned parts, bool distance) {
    const auto values = prepared(now, parts, distance).try_move_values(now.at);
    now.nodes_used += solver_->nodes();
    return now.accept(values) && detail::choose_among(now, *values);
  }

  std::optional<solver<Game>> solver_;
};

/// With dice the solver values all that can follow, so one proof serves for the rest of the game.
template <keyed_chance_game Game>
class searched_proofs<Game> {
 public:
  void forget() { solver_.reset(); }
  bool prove(turn<Game>& now) { return prove_each(now, 2); }

  bool prove_each(turn<Game>& now, unsigned parts) {
    const turn_share given = now.share(parts);
    if (!solver_) solver_.emplace(now.rules);
    solver_->set_options({.memory = given.memory,
                          .nodes = given.nodes,
                          .seconds = given.seconds,
                          .cancel = given.cancel,
                          .threads = given.nodes == 0 ? now.options.threads : workers{}});
    const auto solved = solver_->try_solve(now.at);
    now.nodes_used += solver_->nodes();
    if (!now.accept(solved)) return false;
    const auto values = solver_->try_move_values(now.at);
    if (!now.accept(values)) return false;
    for (std::size_t i = 0; i < values->size(); ++i) now.prove(i, (*values)[i].value);
    // Another move of the same value might go round in circles.
    return detail::choose_solved(now, *solved);
  }

 private:
  std::optional<solver<Game>> solver_;
};

/// For `heaps(rules)`, or `misere` of that, in which a value only says who wins.
template <game Game>
class heap_proofs {
 public:
  void forget() { method_ = {}; }
  bool prove(turn<Game>& now) { return prove_each(now, 2); }

  bool prove_each(turn<Game>& now, unsigned parts) {
    budget limits = *budget::open<Game>(now.share(parts));
    std::vector<heap> left;
    while (left.size() < now.moves.size()) {
      const heap_list next = now.rules.play(now.at, now.moves[left.size()]);
      const expected<heap> value = limits.spent() ? limits.cause(left.size(), " moves")
                                                  : method_.value(now.rules, next, {}, limits);
      if (!now.accept(value)) break;
      left.push_back(*value);
    }
    now.nodes_used += limits.nodes();
    if (left.size() < now.moves.size()) return false;
    for (std::size_t i = 0; i < left.size(); ++i) {
      now.found.prove(i, left[i] == 0 ? 1 : -1, std::nullopt);
      if (game_of_heaps<Game>) now.found.moves[i].grundy = left[i];
    }
    return detail::choose_by_proof(now);
  }

 private:
  grundy_method<Game> method_;
};

template <class Game>
struct proofs : searched_proofs<Game> {};

template <game Game>
  requires game_of_heaps<Game> || misere_game_of_heaps<Game>
struct proofs<Game> : heap_proofs<Game> {};

}  // namespace foregone::detail
