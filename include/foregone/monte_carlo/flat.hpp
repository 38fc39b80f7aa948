// Flat Monte Carlo: the same number of playouts after each legal move, then the best mean.
#pragma once

#include <foregone/core/detail/move_list.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/monte_carlo/detail/playout.hpp>
#include <foregone/monte_carlo/detail/sample.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace foregone {

/// The options of `monte_carlo`.
struct monte_carlo_options {
  /// How many follow each legal move. If it is not given: 1,000, or as many as `seconds` allows.
  std::optional<std::int64_t> playouts = std::nullopt;
  std::uint64_t seed = 0;                ///< The same seed gives the same result.
  double seconds = 0;                    ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;  ///< If it is given, it can stop the call.
  int max_plies = 1'000;                 ///< A playout that would be longer counts as a draw.
};

/// What the playouts after one move gave, for the player who makes it.
template <detail::game_or_chance_game Game>
struct monte_carlo_move {
  move_of<Game> move{};         ///< The move itself.
  std::int64_t wins = 0;        ///< The playouts won, or with scores those that ended above 0.
  std::int64_t draws = 0;       ///< Those drawn, or that ended at 0.
  std::int64_t losses = 0;      ///< Those lost, or that ended below 0.
  std::int64_t unfinished = 0;  ///< Those of the draws that `max_plies` cut short.
  double mean = 0;              ///< The mean score, or else points: 1 a win, and 1/2 a draw.
  interval confidence;          ///< Holds the policy's true mean about 95 times in 100.
};

/// What `monte_carlo` finds.
template <detail::game_or_chance_game Game>
struct monte_carlo_result {
  std::optional<move_of<Game>> best;          ///< That with the best mean, if there is any.
  std::optional<value_of<Game>> value;        ///< Only in a finished position: no guess is made.
  std::vector<monte_carlo_move<Game>> moves;  ///< Every legal move, in the order offered.
  /// How many followed each move. It is 0 if a limit came in the first round.
  std::int64_t playouts = 0;
};

namespace detail {

/// The playouts after one move.
template <game_or_chance_game Game>
class flat_sample {
 public:
  constexpr flat_sample() = default;
  constexpr flat_sample(const Game& rules, const position_of<Game>& p, const move_of<Game>& m,
                        std::uint64_t seed)
      : move_(m),
        next_(first_position(rules, p, m)),
        reward_(detail::move_score(rules, p, m)),
        side_(foregone::same_mover(rules, p, next_) ? 1 : -1),
        random_(seed) {}

  /// False if a limit came before all `count` were played.
  template <class Runner>
  constexpr bool extend(const Game& rules, Runner& runner, int count, playout_budget& limits) {
    if (begun_.games == tally{}) ends_game_ = has_one_end(rules, runner);
    if constexpr (Runner::bulk) {
      if (runner.fits_bulk(rules, next_)) {
        const tally more = rules.random_playouts(next_, count, random_);
        begun_.games.wins += side_ > 0 ? more.wins : more.losses;
        begun_.games.draws += more.draws;
        begun_.games.losses += side_ > 0 ? more.losses : more.wins;
        begun_.total += side_ * (more.wins - more.losses);
        return true;
      }
    }
    const score_of<Game> gain = runner.payoffs.checked(reward_);
    for (int i = 0; i < count; ++i) {
      const playout_end<Game> end = play_out(rules, runner, limits);
      if (end.cut) return false;
      const score_of<Game> score = runner.payoffs.plus(gain, side_ * end.score);
      add_to_sums(score);
      begun_.games.wins += score > 0 ? 1 : 0;
      begun_.games.draws += score == 0 ? 1 : 0;
      begun_.games.losses += score < 0 ? 1 : 0;
      begun_.unfinished += end.finished ? 0 : 1;
    }
    return true;
  }

  /// Lets the playouts since the last call count.
  constexpr void keep_round() { kept_ = begun_; }

  /// Of two equal means, that of a move which ends the game is certain: take it if it is good.
  [[nodiscard]] constexpr bool beats(const flat_sample& other) const {
    if (count() != other.count()) return count() > other.count();
    total_of<Game> lead = kept_.total - other.kept_.total;
    if constexpr (has_large_scores<Game>) {
      lead = detail::mean_of<Game>(lead, count() > 0 ? count() : 1) +
             static_cast<double>(kept_.origin - other.kept_.origin);
    }
    if (lead != 0) return lead > 0;
    return ends_game_ != other.ends_game_ && ends_game_ == (mean() > (keeps_score<Game> ? 0 : 0.5));
  }

  [[nodiscard]] constexpr monte_carlo_move<Game> summary() const {
    return {move_,  kept_.games.wins, kept_.games.draws, kept_.games.losses, kept_.unfinished,
            mean(), confidence()};
  }

 private:
  struct figures {
    tally games;
    std::int64_t unfinished = 0;
    std::int64_t origin = 0;  ///< What the two sums measure each score from.
    total_of<Game> total = 0;
    double squares = 0;
  };

  /// Where each playout begins: after the move, or with dice before it, as each has its own throw.
  static constexpr position_of<Game> first_position([[maybe_unused]] const Game& rules,
                                                    const position_of<Game>& p,
                                                    [[maybe_unused]] const move_of<Game>& m) {
    if constexpr (chance_game<Game>) {
      return p;
    } else {
      return rules.play(p, m);
    }
  }

  constexpr playout_end<Game> play_out(const Game& rules, auto& runner, playout_budget& limits) {
    if constexpr (chance_game<Game>) {
      position_of<Game> landed = next_;
      side_ = runner.throw_dice(rules, landed, move_, random_);
      return runner.run(rules, landed, random_, limits);
    } else {
      return runner.run(rules, next_, random_, limits);
    }
  }

  /// Whether the move ends the game, and in the same way however any dice fall.
  constexpr bool has_one_end(const Game& rules, [[maybe_unused]] auto& runner) const {
    if constexpr (chance_game<Game>) {
      runner.landings.list(rules, next_, move_);
      const auto score_at = [&, &rules = rules, &runner = runner](const position_of<Game>& end) {
        return (foregone::same_mover(rules, next_, end) ? 1 : -1) * runner.payoffs(rules, end);
      };
      for (const auto& each : runner.landings) {
        if (!foregone::is_over(rules, each.next)) return false;
        if (score_at(each.next) != score_at(runner.landings[0].next)) return false;
      }
      return true;
    } else {
      return foregone::is_over(rules, next_);
    }
  }

  /// Large scores are measured from the first, so that what they share costs no precision. The
  /// square of a `float` is exact in a `double`, and so the same on every platform.
  constexpr void add_to_sums(score_of<Game> score) {
    if constexpr (has_large_scores<Game>) {
      if (begun_.games == tally{}) begun_.origin = score;
      const auto gap = static_cast<double>(score - begun_.origin);
      const auto rounded = static_cast<double>(static_cast<float>(gap));
      begun_.total += gap;
      begun_.squares += rounded * rounded;
    } else {
      begun_.total += score;
      if constexpr (keeps_score<Game>)
        begun_.squares += static_cast<double>(std::int64_t{score} * score);
    }
  }

  [[nodiscard]] constexpr double mean() const {
    return static_cast<double>(kept_.origin) +
           detail::mean_of<Game>(kept_.total, count() > 0 ? count() : 1);
  }

  [[nodiscard]] constexpr interval confidence() const {
    if (ends_game_) return {mean(), mean()};
    if (!keeps_score<Game>) return detail::points_interval(kept_.games);
    constexpr auto most = static_cast<double>(scoring<Game>::most);
    if (count() < 2) return {-most, most};
    const auto origin = static_cast<double>(kept_.origin);
    const interval found = detail::normal_interval(static_cast<double>(kept_.total), kept_.squares,
                                                   static_cast<double>(count()));
    return {origin + found.low, origin + found.high};
  }

  [[nodiscard]] constexpr std::int64_t count() const {
    return kept_.games.wins + kept_.games.draws + kept_.games.losses;
  }

  move_of<Game> move_{};
  position_of<Game> next_{};
  std::int64_t reward_ = 0;
  int side_ = -1;           // 1 if the move earns another turn
  bool ends_game_ = false;  // unknown until its turn comes, as it can cost a list of moves
  random_source random_;
  figures kept_;
  figures begun_;
};

}  // namespace detail

/// `monte_carlo`, but it returns its error as a value.
template <detail::game_or_chance_game Game, playout_policy<Game> Policy = uniform_policy>
[[nodiscard]] constexpr expected<monte_carlo_result<Game>> try_monte_carlo(
    const Game& rules, const position_of<Game>& p, const monte_carlo_options& options = {},
    Policy policy = {}) {
  if (const auto fault = detail::playouts_fault<Game>("playouts", options.playouts, options.seconds,
                                                      options.max_plies)) {
    return *fault;
  }
  const auto opened = detail::budget::open<Game>(options);
  if (!opened) return opened.error();
  detail::playout_budget limits(*opened);
  monte_carlo_result<Game> result;

  detail::buffer<detail::flat_sample<Game>> samples;
  detail::playout_runner<Game, Policy> runner(policy, options.max_plies);
  random_source seeds(options.seed);
  for (const move_of<Game>& m : detail::move_list(rules, p)) {
    samples.push_back({rules, detail::unshared(p), m, seeds()});
  }
  if (samples.empty()) {
    result.value = std::optional(detail::sure_value<Game>(runner.payoffs(rules, p)));
    if (runner.payoffs.failed()) return runner.payoffs.cause();
    return result;
  }

  // The moves take turns in rounds, and one that a limit cuts short is dropped, so that all have
  // had as many playouts. Only the first is kept as far as it came, for want of anything better.
  constexpr std::size_t surely_tried = 16;
  const bool timed = options.seconds > 0;
  const std::int64_t wanted = options.playouts.value_or(timed ? std::int64_t{1} << 60U : 1'000);
  do {
    std::int64_t round = runner.bulk ? 2'048 : 16;
    if (timed && round > result.playouts / 16) round = result.playouts / 16 + 1;
    if (round > wanted - result.playouts) round = wanted - result.playouts;
    std::size_t done = 0;
    while (done < samples.size() &&
           ((result.playouts == 0 && done < surely_tried) || limits.allows_more()) &&
           samples[done].extend(rules, runner, static_cast<int>(round), limits)) {
      ++done;
    }
    runner.check_rules(rules, p, (result.playouts + round) * static_cast<std::int64_t>(done),
                       limits);
    if (runner.failed()) return runner.cause();
    if (done < samples.size() && result.playouts > 0) break;
    for (auto& sample : samples) sample.keep_round();
    if (done < samples.size()) break;
    result.playouts += round;
  } while (result.playouts < wanted);

  const detail::flat_sample<Game>* best = nullptr;
  for (const auto& sample : samples) {
    result.moves.push_back(sample.summary());
    if (best == nullptr || sample.beats(*best)) {
      best = &sample;
      result.best = std::optional(result.moves.back().move);
    }
  }
  return result;
}

/// The move of `p` whose playouts have the best mean. It estimates play by `policy`, not best play,
/// so more playouts do not make it perfect: `mcts` does that.
/// Errors: `bad_input` for an option out of range, and `broken_rules`. A limit is no error.
template <detail::game_or_chance_game Game, playout_policy<Game> Policy = uniform_policy>
[[nodiscard]] constexpr monte_carlo_result<Game> monte_carlo(
    const Game& rules, const position_of<Game>& p, const monte_carlo_options& options = {},
    Policy policy = {}) {
  auto found = foregone::try_monte_carlo(rules, p, options, policy);
  if (!found) found.error().reason()();  // here, it is nearer the top of a compiler's message
  return std::move(found).value();
}

template <class T>
  requires(!detail::game_or_chance_game<T>)
detail::not_a_game<T> try_monte_carlo(const T&, detail::anything, const monte_carlo_options& = {},
                                      const auto&...);

template <class T>
  requires(!detail::game_or_chance_game<T>)
detail::not_a_game<T> monte_carlo(const T&, detail::anything, const monte_carlo_options& = {},
                                  const auto&...);

}  // namespace foregone
