// One move's thinking: the position, what has been found, and what is left to spend.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/detail/landing_list.hpp>
#include <foregone/core/key.hpp>
#include <foregone/play/detail/findings.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace foregone::detail {

/// The nodes of a move for which no limit was given.
inline constexpr std::uint64_t usual_nodes = 1'000'000;

/// The limits of one search, from which a `budget` can be opened.
struct turn_share {
  std::size_t memory;
  std::uint64_t nodes;
  double seconds;
  const cancellation* cancel;
};

/// Several searches follow one another in a turn, and each takes a share of what is left.
class turn_account {
 public:
  explicit turn_account(const opponent_options& given)
      : options(given), random(given.seed), began_(detail::clock_seconds()) {
    const bool sampled =
        given.method == play_method::tree_search || given.method == play_method::playouts;
    const bool ends = given.seconds > 0 || (sampled && given.simulations > 0) ||
                      (given.method == play_method::look_ahead && given.depth > 0);
    if (options.nodes == 0 && !ends) options.nodes = usual_nodes;
  }

  opponent_options options;
  random_source random;
  findings found;
  std::uint64_t nodes_used = 0;
  maybe_failure refusal;  ///< Why there can be no move at all.
  maybe_failure setback;  ///< Why the latest search that failed did so.

  /// One in `parts` of the nodes and time that are left. A third of the memory is for proofs, a
  /// third for the tree, and a third for what lasts only the turn.
  [[nodiscard]] turn_share share(unsigned parts = 1) const {
    turn_share given{options.memory / 3, 0, 0, options.cancel};
    if (options.nodes != 0) {
      const std::uint64_t left = options.nodes - detail::lesser(nodes_used, options.nodes);
      given.nodes = detail::greater<std::uint64_t>(left / parts, 1);
    }
    if (options.seconds > 0) {
      const double left = options.seconds - (detail::clock_seconds() - began_);
      given.seconds = detail::greater(left / parts, 1e-9);
    }
    return given;
  }

  /// Whether `result` has a value. If not, its failure is noted.
  template <class T>
  bool accept(const expected<T>& result) {
    if (!result && !broken()) setback = result.error();
    return result.has_value();
  }

  /// Whether a search has found a fault in the rules, so that no other should be trusted.
  [[nodiscard]] bool broken() const {
    return setback && (*setback).kind() == error_kind::broken_rules;
  }

 private:
  double began_;
};

/// The position is not over.
template <game_or_chance_game Game>
struct turn : turn_account {
  turn(const Game& game_rules, const position_of<Game>& p, const opponent_options& given)
      : turn_account(given), rules(game_rules), at(p), moves(foregone::legal_moves(rules, p)) {
    found.scored = keeps_score<Game>;
    found.moves.resize(moves.size());
  }

  const Game& rules;
  const position_of<Game>& at;
  std::vector<move_of<Game>> moves;

  /// The place of the legal move `m`, or of one that comes to the same.
  [[nodiscard]] std::size_t index_of(const move_of<Game>& m) const
    requires can_compare<move_of<Game>> || keyed_rules<Game>
  {
    std::size_t index = 0;
    while (index + 1 < moves.size() && !alike(moves[index], m)) ++index;
    return index;
  }

  /// Notes a proof of the move at `index`.
  void prove(std::size_t index, const value_of<Game>& value, std::optional<int> plies = {}) {
    found.prove(index, whole_part(value), plies);
    if constexpr (chance_game<Game>) {
      move_finding& each = found.moves[index];
      each.odds = value;
      each.mean = value.at_least;
      each.rank = keeps_score<Game> ? 0 : whole_part(value);
    }
  }

  void prove_position(const value_of<Game>& value) {
    found.value = whole_part(value);
    if constexpr (chance_game<Game>) found.odds = value;
  }

  [[nodiscard]] decision<Game> verdict() && {
    decision<Game> made{moves[found.best], typed(found), found.method, std::move(found.reason)};
    made.moves.reserve(moves.size());
    for (const std::size_t index : found.order()) {
      const move_finding& each = found.moves[index];
      made.moves.push_back({moves[index], typed(each), each.plies, each.guess, each.confidence,
                            each.grundy, each.simulations, each.examined});
    }
    return made;
  }

 private:
  static std::int64_t whole_part(const value_of<Game>& value) {
    if constexpr (game<Game>) {
      return static_cast<std::int64_t>(value);
    } else if constexpr (keeps_score<Game>) {
      return static_cast<std::int64_t>(std::clamp(value.at_least, -0x1p62, 0x1p62));
    } else {
      return (value.at_least >= 1 ? 1 : 0) - (value.at_most <= 0 ? 1 : 0);
    }
  }

  /// What is proved of a move, or of the position.
  static std::optional<value_of<Game>> typed(const auto& finding) {
    if (!finding.value) return std::nullopt;
    if constexpr (game<Game>) {
      return static_cast<value_of<Game>>(*finding.value);
    } else {
      return finding.odds;
    }
  }

  [[nodiscard]] bool alike(const move_of<Game>& a, const move_of<Game>& b) const {
    if constexpr (can_compare<move_of<Game>>) {
      return detail::same_value(a, b);
    } else {
      return detail::move_score(rules, at, a) == detail::move_score(rules, at, b) &&
             lead_alike(a, b);
    }
  }

  [[nodiscard]] bool lead_alike(const move_of<Game>& a, const move_of<Game>& b) const {
    if constexpr (game<Game>) {
      return same_place(rules.play(at, a), rules.play(at, b));
    } else {
      landing_list<Game> ones;
      landing_list<Game> others;
      ones.list(rules, at, a);
      others.list(rules, at, b);
      return std::equal(ones.begin(), ones.end(), others.begin(), others.end(),
                        [this](const auto& one, const auto& other) {
                          return one.weight == other.weight && same_place(one.next, other.next);
                        });
    }
  }

  [[nodiscard]] bool same_place(const position_of<Game>& one,
                                const position_of<Game>& other) const {
    return foregone::same_mover(rules, at, one) == foregone::same_mover(rules, at, other) &&
           key_traits<key_of<Game>>::equal(detail::position_key(rules, one),
                                           detail::position_key(rules, other));
  }
};

}  // namespace foregone::detail
