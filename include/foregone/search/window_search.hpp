// Alpha-beta over a table, which can stop at any node and carry on later.
//
// It recurses for a few plies at a time, as recursion is the fastest form both for a processor and
// for the constant evaluator. When it gets too deep or its fuel runs out, it unwinds, and each
// level leaves a frame for an explicit stack. A frame holds no list of moves, only a count of those
// that were tried: the rules offer them again when it resumes.
//
// Window contract: a search of (alpha, beta) returns the value if that lies strictly between the
// two, an upper bound on it that is at most alpha, or a lower bound that is at least beta.
#pragma once

#include <foregone/core/buffer.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/knowledge.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// Below every score: the best of no moves.
inline constexpr int no_score = -score_limit - 1;

/// A position whose search has begun.
template <class Position>
struct search_frame {
  Position at;
  int alpha;
  int beta;
  int best;             ///< The best score of the moves tried so far.
  int awaited;          ///< The move, counted from 1, that is being searched; 0 for a new visit.
  std::uint32_t since;  ///< The low bits of the node count when the search began.
  knowledge known;      ///< What was known before it.
};

/// `Table` has `find`, `store` and `prefetch`.
template <keyed_game Game, class Table>
class window_search {
 public:
  using position = position_of<Game>;
  using move = move_of<Game>;
  using frame = search_frame<position>;

  /// The evaluator allows 512 nested calls, and a ply takes five and whatever the rules take.
  static constexpr int evaluator_plies = 24;
  static constexpr int native_plies = sizeof(frame) <= 512 ? 128 : 8;

  constexpr window_search(const Game& rules, Table& table) : rules_(rules), table_(table) {}

  std::uint64_t nodes = 0;     ///< Visits so far.
  std::uint64_t pause_at = 0;  ///< The search unwinds rather than let `nodes` pass this.
  bool suspended = false;      ///< It has unwound, and its result means nothing.
  buffer<frame> unwound;       ///< The frames that it left, the deepest first.
  bool out_of_range = false;   ///< A payoff was beyond `score_limit`.
  move chosen{};               ///< The root's last move to score above alpha.

  /// Carries on with `f`. `answer` is the score of the position that it was waiting for. The root
  /// is never looked up, since a table holds no moves.
  constexpr int resume(frame f, int answer, bool root) {
    suspended = false;
    unwound.truncate(0);
    answer_ = answer;
    plies_ = std::is_constant_evaluated() ? evaluator_plies : native_plies;
    if (root) return expand<true>(f, 0);
    if (f.awaited == 0) return visit(f.at, f.alpha, f.beta, 0);
    return expand_and_store(f, class_key(rules_, f.at), 0);
  }

 private:
  using key = key_of<Game>;
  static constexpr bool scored = scored_game<Game>;

  /// A position that is searched this often is searched once more with no window, and so becomes
  /// exact. That keeps the time linear where a position is reached at many depths, each with its
  /// own window. Games that give `plies_left` are spared, as their windows agree.
  static constexpr unsigned patience = 3;

  /// A move whose search has not begun, with what `bounds` says of the position after it.
  struct candidate {
    position next;
    key identity;
    move made;
    int priority;
    int low;
    int high;
  };

  /// A child's score as its parent sees it: one ply further from the end.
  static constexpr int for_parent(int score, bool flips) {
    if constexpr (!scored) score -= (score > 0) - (score < 0);
    return flips ? -score : score;
  }

  /// The inverse of `for_parent`, for the ends of a window.
  static constexpr int for_child(int edge, bool flips) {
    if constexpr (!scored) edge += (edge > 0) - (edge < 0);
    return flips ? -edge : edge;
  }

  constexpr int visit(const position& p, int alpha, int beta, int depth) {
    int low = -score_limit;
    int high = score_limit;
    if constexpr (has_bounds<Game>) {
      const auto bounds = rules_.bounds(p);
      low = static_cast<int>(bounds.at_least);
      high = static_cast<int>(bounds.at_most);
    }
    return visit(p, class_key(rules_, p), low, high, alpha, beta, depth);
  }

  /// The value of `p` is known to lie from `low` to `high`.
  constexpr int visit(const position& p, const key& identity, int low, int high, int alpha,
                      int beta, int depth) {
    if (depth >= plies_ || (nodes >= pause_at && depth > 0)) [[unlikely]] {
      suspended = true;
      unwound.push_back({p, alpha, beta, no_score, 0, 0, 0});
      return 0;
    }
    ++nodes;
    const knowledge known = table_.find(identity);
    if (known != 0) {
      if (const int bound = lower_bound_of(known); bound > low) low = bound;
      if (const int bound = upper_bound_of(known); bound < high) high = bound;
    }
    if (low >= beta || low == high) return low;
    if (high <= alpha) return high;

    const unsigned searches = searches_of(known);
    const bool unbounded = !has_plies_left<Game> && searches >= patience;
    frame f{p,
            unbounded || alpha < low ? low : alpha,
            unbounded || beta > high ? high : beta,
            no_score,
            0,
            static_cast<std::uint32_t>(nodes),
            make_knowledge(low, high, searches < 7 ? searches + 1 : 7, effort_of(known))};
    return expand_and_store(f, identity, depth);
  }

  constexpr int expand_and_store(frame& f, const key& identity, int depth) {
    int score = expand<false>(f, depth);
    if (suspended) return 0;
    const int low = lower_bound_of(f.known);
    const int high = upper_bound_of(f.known);
    score = score < low ? low : (score > high ? high : score);
    const std::uint32_t work = static_cast<std::uint32_t>(nodes) - f.since;
    const auto effort = static_cast<unsigned>(31 - __builtin_clz(work | 1U));
    table_.store(identity,
                 make_knowledge(score > f.alpha ? score : low, score < f.beta ? score : high,
                                searches_of(f.known),
                                effort > effort_of(f.known) ? effort : effort_of(f.known)));
    return score;
  }

  template <bool Root>
  constexpr int expand(frame& f, int depth) {
    if constexpr (has_priority<Game>) {
      try_by_priority<Root>(f, depth);
    } else {
      try_as_offered<Root>(f, depth);
    }
    if (suspended) {
      unwound.push_back(f);
    } else if (f.best == no_score) {
      f.best = final_score(rules_, f.at);
      if constexpr (!scored) f.best *= score_limit;
      if (f.best < -score_limit || f.best > score_limit) {
        out_of_range = true;
        f.best = 0;
      }
    }
    return f.best;
  }

  template <bool Root>
  constexpr void offer_moves(const position& p, const auto& offer) const {
    if constexpr (has_promising_moves<Game> && has_bounds<Game> && Root) {
      const auto bounds = rules_.bounds(p);
      if (bounds.at_least == bounds.at_most) return rules_.moves(p, offer);
    }
    if constexpr (has_promising_moves<Game>) {
      rules_.promising_moves(p, offer);
    } else {
      rules_.moves(p, offer);
    }
  }

  /// Counts a move's `score` toward its position's.
  template <bool Root>
  constexpr void note(frame& f, const move& made, int score) {
    if (score <= f.best) return;
    f.best = score;
    if constexpr (Root) {
      if (score > f.alpha) chosen = made;
    }
  }

  template <bool Root>
  constexpr void try_as_offered(frame& f, int depth) {
    const int resumed = f.awaited;
    const int answer = answer_;
    int index = 0;
    offer_moves<Root>(f.at, [&](const move& made) {
      if (++index < resumed || f.best >= f.beta || suspended) return;
      const position next = rules_.play(f.at, made);
      const bool flips = !same_mover(rules_, f.at, next);
      const int floor = f.best > f.alpha ? f.best : f.alpha;
      const int score = index == resumed
                            ? answer
                            : visit(next, for_child(flips ? f.beta : floor, flips),
                                    for_child(flips ? floor : f.beta, flips), depth + 1);
      if (suspended) {
        f.awaited = index;
      } else {
        note<Root>(f, made, for_parent(score, flips));
      }
    });
  }

  template <bool Root>
  constexpr void try_by_priority(frame& f, int depth) {
    const std::size_t first = candidates_.size();
    list_candidates<Root>(f, first);
    const std::size_t last = candidates_.size();

    // A move that the table already knows to be good enough spares the search of those before it.
    if (f.awaited == 0) {
      for (std::size_t i = first + 1; i < last && f.best < f.beta; ++i) {
        const candidate& each = candidates_[i];
        const bool flips = !same_mover(rules_, f.at, each.next);
        const knowledge known = table_.find(each.identity);
        const int score = for_parent(flips ? upper_bound_of(known) : lower_bound_of(known), flips);
        if (score >= f.beta) note<Root>(f, each.made, score);
      }
    }

    const int resumed = f.awaited;
    for (int index = resumed > 0 ? resumed : 1; f.best < f.beta; ++index) {
      const std::size_t place = first + static_cast<std::size_t>(index) - 1;
      if (place >= last) break;
      const candidate each = candidates_[place];  // a copy, as the list may move while it grows
      const bool flips = !same_mover(rules_, f.at, each.next);
      const int floor = f.best > f.alpha ? f.best : f.alpha;
      const int score = index == resumed
                            ? answer_
                            : visit(each.next, each.identity, each.low, each.high,
                                    for_child(flips ? f.beta : floor, flips),
                                    for_child(flips ? floor : f.beta, flips), depth + 1);
      if (suspended) {
        f.awaited = index;
        break;
      }
      note<Root>(f, each.made, for_parent(score, flips));
    }
    candidates_.truncate(first);
  }

  /// Lists the moves that `bounds` leaves open, the highest priority first. The list depends on
  /// nothing but the position and its window, so a frame that resumes finds the same one.
  template <bool Root>
  constexpr void list_candidates(frame& f, std::size_t first) {
    offer_moves<Root>(f.at, [&](const move& made) {
      if (f.best >= f.beta) return;
      candidate each{rules_.play(f.at, made), {}, made, 0, -score_limit, score_limit};
      if constexpr (has_bounds<Game>) {
        const auto bounds = rules_.bounds(each.next);
        each.low = static_cast<int>(bounds.at_least);
        each.high = static_cast<int>(bounds.at_most);
        const bool flips = !same_mover(rules_, f.at, each.next);
        const int worst = for_parent(flips ? each.high : each.low, flips);
        const int best = for_parent(flips ? each.low : each.high, flips);
        if (worst >= f.beta || best <= f.alpha) {
          ++nodes;
          return note<Root>(f, made, worst >= f.beta ? worst : best);
        }
      }
      each.identity = class_key(rules_, each.next);
      table_.prefetch(each.identity);
      each.priority = rules_.priority(f.at, made);
      candidates_.push_back(each);
      candidate* const list = candidates_.data();
      std::size_t place = candidates_.size() - 1;
      for (; place > first && list[place - 1].priority < each.priority; --place) {
        list[place] = list[place - 1];
      }
      list[place] = each;
    });
  }

  const Game& rules_;
  Table& table_;
  buffer<candidate> candidates_;
  int answer_ = 0;
  int plies_ = 0;
};

}  // namespace foregone::detail
