// An opponent's sight: each move is rated by alpha-beta to a horizon, a ply further each time.
//
// It keeps no table and uses no hook that orders or prunes, so it takes any game, and sees exactly
// as far as it is told to.
#pragma once

#include <foregone/play/detail/turn.hpp>
#include <foregone/search/minimax_depth_limited.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace foregone::detail {

/// The heuristic of an opponent that was given none.
struct no_heuristic {
  constexpr int operator()(const auto& /*position*/) const { return 0; }
};

/// The search recurses, so the stack sets a limit.
inline constexpr int furthest_sight = 1'000;

template <game Game, class Heuristic>
class foresight {
  using position = position_of<Game>;
  using number = std::int64_t;

  static constexpr bool advised = !std::same_as<Heuristic, no_heuristic>;
  static constexpr bool bounded = scored_game<Game> && has_bounds<Game>;

 public:
  /// A user's guess at a score may be in any units, so the ends of the game must lie beyond it.
  static constexpr bool wins_first = advised && scored_game<Game> && !has_reward<Game>;

  foresight(turn<Game>& now, const Heuristic& heuristic) : now_(now), heuristic_(heuristic) {}

  /// Looks on until it sees `plies` ahead, or has proved every move, or if `hasty` a win. False if
  /// a limit came first. It may be called again to see further.
  bool deepen(int plies, const turn_share& given, bool hasty) {
    findings& found = now_.found;
    limits_ = *budget::open<Game>(given);
    while (seen_ < detail::lesser(plies, furthest_sight) && !cut_ && open_ &&
           !(hasty && found.value)) {
      // The guesses of a ply that is cut short are dropped, unless there is nothing before them.
      findings deeper = found;
      open_ = false;
      for (std::size_t i = 0; i < now_.moves.size() && !cut_; ++i) {
        if (!deeper.moves[i].value) rate(i, deeper);
        open_ = open_ || !deeper.moves[i].value;
        if (deeper.moves[i].value || seen_ == 0) found.moves[i] = deeper.moves[i];
      }
      if (!cut_) {
        found.moves = std::move(deeper.moves);
        ++seen_;
      }
      found.sum_up();
      check_rules();
    }
    now_.nodes_used += limits_.nodes();
    if (payoffs_.failed()) now_.setback = payoffs_.cause();
    found.explain(play_method::look_ahead,
                  seen_ == 0
                      ? "by looking 1 ply ahead, as far as time allowed"
                      : "by looking " + detail::count_text(seen_, "ply", "plies") + " ahead");
    return !cut_;
  }

 private:
  static constexpr bool in_points = scored_game<Game> && !wins_first;
  static constexpr number most = scoring<Game>::most;
  /// What an end that comes first is worth, beside its score.
  static constexpr number beyond = detail::greater<number>(most, proved_win);
  /// The edge of the widest window. A win reaches it, and so needs no rival.
  static constexpr number edge = scored_game<Game> ? beyond + (wins_first ? most : 0) + 1 : beyond;

  void check_rules() {
    const auto plies = static_cast<std::size_t>(seen_);
    const maybe_failure& fault =
        audit_.keep_up(now_.rules, now_.at, limits_.nodes(), limits_, plies);
    if (fault) now_.setback = fault;
  }

  void rate(std::size_t index, findings& found) {
    guessed_ = false;
    const number score = after(now_.at, now_.moves[index], seen_ + 1, -edge, edge);
    if (cut_) return;
    const number sign = (score > 0) - (score < 0);
    const bool ended = sign * score >= beyond + (scored_game<Game> ? 1 : 0);
    const number worth = wins_first && ended ? score - sign * beyond : score;
    if (!scored_game<Game> && ended) return found.prove(index, sign, seen_ + 1);
    if (!guessed_) {
      found.prove(index, worth, std::nullopt);
    } else if (advised || bounded || has_reward<Game>) {
      found.moves[index].guess =
          detail::guess_from<guess_of<const Heuristic, Game>>(worth, in_points || ended);
    }
    found.moves[index].examined = true;
    found.moves[index].rank = score;
  }

  /// The score of the move `m` for the player who makes it, if that lies between `alpha` and
  /// `beta`, and otherwise a bound on it. The move is the first of `plies`.
  number after(const position& p, const move_of<Game>& m, int plies, number alpha, number beta) {
    const position next = now_.rules.play(p, m);
    const score_of<Game> gain = payoffs_.reward(now_.rules, p, m);
    alpha = detail::held_within(edge, alpha - gain);
    beta = detail::held_within(edge, beta - gain);
    const number rest = foregone::same_mover(now_.rules, p, next)
                            ? search(next, plies - 1, alpha, beta)
                            : -search(next, plies - 1, -beta, -alpha);
    if constexpr (has_reward<Game>) return cut_ ? 0 : payoffs_.checked(gain + rest);
    return rest;
  }

  number search(const position& p, int plies, number alpha, number beta) {
    cut_ = cut_ || !limits_.spend();
    if (plies == 0 && !foregone::is_over(now_.rules, p)) return guess(p);
    const move_list moves(now_.rules, p);
    number best = -edge - 1;
    for (const move_of<Game>& m : moves) {
      if (best >= beta || cut_) break;
      best = detail::greater(best, after(p, m, plies, detail::greater(alpha, best), beta));
    }
    if (!moves.empty()) return best;
    const number payoff = payoffs_(now_.rules, p);
    if constexpr (!scored_game<Game>) return payoff * beyond;
    return payoff + (wins_first ? ((payoff > 0) - (payoff < 0)) * beyond : 0);
  }

  /// With no heuristic, a score is taken to lie midway between the game's `bounds`.
  number guess(const position& p) {
    guessed_ = true;
    if constexpr (!advised && bounded) {
      const auto bounds = now_.rules.bounds(p);
      const number sum =
          detail::held_within(most, bounds.at_least) + detail::held_within(most, bounds.at_most);
      return detail::guessed_score<Game>(sum / 2);
    } else {
      return detail::guessed_score<Game>(heuristic_(p), in_points);
    }
  }

  turn<Game>& now_;
  const Heuristic& heuristic_;
  payoff_reader<Game> payoffs_;
  audit<Game, laws_of_moves> audit_;
  budget limits_;
  int seen_ = 0;
  bool open_ = true;      // some move is not proved
  bool cut_ = false;      // a limit has been met
  bool guessed_ = false;  // the move being rated has met the horizon
};

}  // namespace foregone::detail
