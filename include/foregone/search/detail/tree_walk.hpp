// The bookkeeping that the textbook searches share: counting, tracing, and guarding the stack.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/move_list.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/stack_gauge.hpp>
#include <foregone/search/minimax_result.hpp>
#include <foregone/search/tracer.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone::detail {

/// Above every score. Its negative is below every score.
template <class Game>
inline constexpr score_of<Game> infinity =
    has_large_scores<Game> ? scoring<Game>::most + 1 : INT32_MAX;

/// The reward of a move, with sums that cannot overflow.
template <game Game>
struct checked_reward {
  score_of<Game> points;
  payoff_reader<Game>* payoffs;

  /// A total past the limit fails the search.
  friend constexpr score_of<Game> operator+(checked_reward gain, score_of<Game> later) {
    return gain.payoffs->plus(gain.points, later);
  }
  /// A bound past the limit is as good as infinite.
  friend constexpr score_of<Game> operator-(score_of<Game> bound, checked_reward gain) {
    return detail::held_within(infinity<Game>, std::int64_t{bound} - gain.points);
  }
};

/// A score for the player to move, and the move that gets it if one was tried.
template <game Game>
struct choice {
  constexpr explicit choice(score_of<Game> worth) : score(worth) {}
  constexpr choice(score_of<Game> worth, const move_of<Game>& m)
      : score(worth), move(m), has_move(true) {}

  [[nodiscard]] constexpr std::optional<move_of<Game>> best() const {
    return has_move ? std::optional<move_of<Game>>(move) : std::nullopt;
  }

  score_of<Game> score;
  // With a word to itself, GCC returns the score in a register, and not through memory.
  alignas(8) alignas(move_of<Game>) move_of<Game> move{};
  bool has_move = false;
};

/// A search brackets each visit with `enter` and `leave`. After a failure `enter` refuses every
/// position, so the recursion unwinds at once and the entry point can report it.
template <game Game, class Tracer, class Value = value_of<Game>>
class tree_walk {
 public:
  constexpr tree_walk(const Game& played, Tracer& tracer) : rules(played), tracer_(tracer) {}

  [[nodiscard]] constexpr bool enter([[maybe_unused]] const position_of<Game>& p) {
    if (ply_ > most_plies_ || payoffs_.failed() || (!FOREGONE_IN_EVALUATOR() && stack_.is_full()))
        [[unlikely]] {
      if (!failure_) too_deep();
      return false;
    }
    ++ply_;
    ++nodes_;
    if constexpr (traced) tracer_.enter(p);
    return true;
  }

  constexpr void show_window([[maybe_unused]] score_of<Game> alpha,
                             [[maybe_unused]] score_of<Game> beta) {
    if constexpr (requires { tracer_.window(std::int64_t{}, std::int64_t{}); }) {
      // With rewards, an infinite edge is shifted a little at each move.
      constexpr score_of<Game> vast = infinity<Game> / 2;
      tracer_.window(alpha < -vast ? INT64_MIN : alpha, beta > vast ? INT64_MAX : beta);
    }
  }

  constexpr choice<Game> leave(const choice<Game>& found,
                               [[maybe_unused]] finding kind = finding::exact) {
    --ply_;
    if constexpr (traced) {
      if (!failure_ && !payoffs_.failed()) tracer_.leave(to_value(found.score), kind, found.best());
    }
    return found;
  }

  [[nodiscard]] constexpr move_list<Game> moves(const position_of<Game>& p) {
    return {rules, p, &stack_.listed_bytes};
  }

  /// The score of the finished position `p`.
  constexpr choice<Game> payoff(const position_of<Game>& p) {
    return choice<Game>(payoffs_(rules, p));
  }

  /// The points that the move `m` of `p` scores: 0, unless the rules have `reward`.
  constexpr auto reward([[maybe_unused]] const position_of<Game>& p,
                        [[maybe_unused]] const move_of<Game>& m) {
    if constexpr (has_reward<Game>) {
      return checked_reward<Game>{payoffs_.reward(rules, p, m), &payoffs_};
    } else {
      return 0;
    }
  }

  /// 1 if the same player is to move in both positions, and otherwise -1.
  [[nodiscard]] constexpr int sign(const position_of<Game>& p,
                                   const position_of<Game>& next) const {
    return has_to_move<Game> && foregone::same_mover(rules, p, next) ? 1 : -1;
  }

  /// Tests the `Laws` that the search from `root` has relied on, as far as it could see.
  template <law_set Laws = laws_of_moves>
  constexpr void check_rules(const position_of<Game>& root, std::size_t plies = SIZE_MAX) {
    if (!failure_) failure_ = audit<Game, Laws>().keep_up(rules, root, nodes_, {}, plies);
  }

  /// The search's answer, given what it found at the root. `extra` fills any further fields.
  template <class Result = minimax_result<Game>>
  [[nodiscard]] constexpr expected<Result> result(const choice<Game>& root, auto... extra) const {
    if (payoffs_.failed()) return payoffs_.cause();
    if (failure_) return *failure_;
    return Result{to_value(root.score), root.best(), nodes_, extra...};
  }

  const Game& rules;

 private:
  static constexpr bool traced = !std::same_as<Tracer, no_tracer>;

  static constexpr Value to_value(score_of<Game> score) {
    if constexpr (std::same_as<Value, outcome>) {
      if (score == 0) return outcome::draw;
      return score > 0 ? outcome::win : outcome::loss;
    } else {
      return score;
    }
  }

  /// Out of line, so that its message takes no room in the recursion's frames.
  FOREGONE_NOINLINE constexpr void too_deep() {
    failure_ = detail::too_deep_after(ply_ - 1);
    most_plies_ = -1;
  }

  Tracer& tracer_;
  int ply_ = 0;
  int most_plies_ = stack_gauge::most_plies();
  std::uint64_t nodes_ = 0;
  stack_gauge stack_;
  maybe_failure failure_;
  payoff_reader<Game> payoffs_;
};

}  // namespace foregone::detail
