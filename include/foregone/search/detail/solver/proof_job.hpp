// One proof at run time: what is asked, how far it has come, and the budget of each turn.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/search/detail/solver/proof.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// What is wanted of a proof, beside its options.
template <game Game>
struct proof_wishes {
  score_of<Game> guess = 0;  ///< In a game with scores, the first question is about this.
  /// If this is not negative, a position that neither side can win so soon may be called a draw.
  int within = -1;
};

/// The methods, in the order in which they are tried.
enum class proof_method : unsigned char { search, memoize, list, none };

template <keyed_game Game>
struct proof_job {
  constexpr proof_job(const Game& played, const position_of<Game>& p, const solve_options& given,
                      budget& whole, const proof_wishes<Game>& wishes)
      : rules(played),
        options(given),
        limits(&whole),
        within(wishes.within),
        goal(rules, p, given.distance ? proof_plan::distance : proof_plan::winner, payoffs,
             wishes.guess) {
    // One constant evaluation allows too few nodes for the ordering of moves to repay its cost.
    goal.plain = std::is_constant_evaluated();
  }

  const Game& rules;
  const solve_options& options;
  budget* limits;                 ///< Of the innermost turn, or else of the whole call.
  std::uint64_t outer_nodes = 0;  ///< Those that the budgets around it have counted.
  int within;
  payoff_reader<Game> payoffs;

  proof<Game> goal;
  proof<Game> quick_end;  ///< The same, by looking 1 ply ahead, then 2, and so on.
  bool may_end_quickly = !scored_game<Game>;
  proof_method method = proof_method::search;
  maybe_failure setback;  ///< Why no method is left.
  double next_report = 0;

  bool solved = false;
  solution<Game> found;
  maybe_failure fault;

  [[nodiscard]] constexpr bool is_over() const { return solved || fault; }

  constexpr void succeed(const solution<Game>& proved) {
    solved = true;
    found = proved;
  }

  [[nodiscard]] constexpr bool needs_more_of(const proof<Game>& either) const {
    return !either.done() && (within < 0 || either.plies_without_end() < within);
  }

  /// Takes the result of a proof of which no more is needed.
  constexpr void conclude(const proof<Game>& either) {
    succeed(either.done() ? either.result(rules, 0) : solution<Game>{});
  }

  /// Ends with `cause`, and with what the search for a quick end has shown.
  constexpr void fail(const failure& cause) {
    const int plies = quick_end.breadth != 0 ? quick_end.plies_without_end() : 0;
    if (plies <= 0) {
      fault = cause;
    } else {
      fault = failure(cause.kind(), cause.reason(), cause.message(),
                      ". Neither side can win within ", plies, plies == 1 ? " ply" : " plies");
    }
  }
};

/// A part of a job's budget, which is charged to the whole when the turn ends. One turn may be
/// taken in the middle of another.
template <keyed_game Game>
class proof_turn {
 public:
  constexpr proof_turn(proof_job<Game>& job, std::uint64_t nodes)
      : limits(job.limits->portion(nodes)), job_(job), whole_(*job.limits) {
    job.limits = &limits;
    job.outer_nodes += whole_.nodes();
    if (job.options.progress != nullptr) limits.tell(report, &job);
  }
  proof_turn(const proof_turn&) = delete;
  proof_turn& operator=(const proof_turn&) = delete;
  constexpr ~proof_turn() {
    job_.limits = &whole_;
    job_.outer_nodes -= whole_.nodes();
    whole_.count(limits.nodes());
  }

  budget limits;

 private:
  static void report(void* context, std::uint64_t nodes, double seconds) {
    proof_job<Game>& job = *static_cast<proof_job<Game>*>(context);
    if (seconds < job.next_report) return;
    const bool first = job.next_report == 0;
    job.next_report = seconds + 0.1;
    if (!first) job.options.progress(job.goal.progress(job.outer_nodes + nodes));
  }

  proof_job<Game>& job_;
  budget& whole_;
};

}  // namespace foregone::detail
