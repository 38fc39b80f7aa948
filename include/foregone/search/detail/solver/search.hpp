// The search: alpha-beta over a table. Read `value_of` first.
//
// In a game without scores, a value is "a win in n plies" or the like, and each step up the tree
// adds a ply to it. So a window that asks for a win within n plies also limits the depth to n.
//
// It never gives a value to a repeated position. Whatever it returns rests on lines that end, and
// so is true in a game with cycles too, whichever way a position was reached. If it would go round
// for ever, its line grows too deep, and it says so.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/search/detail/solver/move_order.hpp>
#include <foregone/search/detail/solver/teamwork.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

template <keyed_game Game>
class alpha_beta_search {
  using score = score_of<Game>;
  using option = candidate<move_of<Game>>;
  using entry = table_entry<score>;

 public:
  /// It chooses the moves and plays them, so it holds the rules, the table and the count of nodes.
  /// It keeps its history from one question to the next.
  move_order<Game> order;
  /// The most bytes that the moves and positions of the line may take.
  std::size_t line_memory = 0;
  /// Only while other threads search the same question.
  teamwork* team = nullptr;

  /// Answers a question about `root`, which is not over, unless it has to stop.
  constexpr search_result<score> ask(const Game& rules, table_for<Game>& table,
                                     const position_of<Game>& root, const question<score>& asked,
                                     budget& limits) {
    order.game = {&rules};
    order.table = &table;
    limits_ = &limits;
    question_ = asked;
    counted_ = order.nodes++;
    result_ = {ending::answered};
    unwind_to_ = nowhere;
    next_look_ = 0;
    levels_.reserve(deepest() + 1);
    root_.reserve(1);
    root_[0] = {root, {}, 0, -unbounded<Game>, unbounded<Game>, 0, false};

    result_.value = value_of(root_[0], {asked.alpha, asked.beta}, 0);
    limits.count(order.nodes - counted_);
    result_.bad_payoff = order.game.payoffs.bad();
    if (result_.bad_payoff != 0) result_.why = ending::bad_payoff;
    if (result_.why == ending::too_deep) levels_ = {};  // Another method needs the memory.
    return result_;
  }

 private:
  /// The value of `here` if that lies strictly inside the window. Otherwise an upper bound that is
  /// at most alpha, or a lower bound that is at least beta. Once the search `must_stop`, each call
  /// returns at once, and its caller ignores the result.
  constexpr score value_of(node<Game>& here, window<score> asked, std::size_t ply) {
    // 1. What the hooks and the table know may be enough. The root must also find a move.
    const entry known = tighten_bounds(here, asked);
    if (ply > 0) {
      if (here.settles(asked)) return here.answer_to(asked);
      asked = window_to_search(asked, here, known);
    }

    // 2. A position with no move is over.
    level<Game>& frame = enter(here, asked, known.hint, ply);
    if (frame.count == 0)
      return detail::value_at_end(*order.game.rules, here.at, order.game.payoffs);
    if (!make_room_or_stop(frame) || must_stop(ply)) return no_value;

    // 3. Try the moves, the likeliest first, until one reaches beta. The opponent would then avoid
    //    this position, so the others do not matter.
    const std::uint64_t began = order.nodes;
    score best = -unbounded<Game>;
    std::uint32_t best_place = 0;
    while (best < asked.beta && frame.tried < frame.count) {
      const window<score> remaining{best > asked.alpha ? best : asked.alpha, asked.beta};
      option& move = choose(frame, remaining);
      node<Game>& child = order.play(frame, move);
      const std::uint64_t before = begin_move(frame, move, child);
      const score reply = value_of(child, order.game.window_for(child, remaining), ply + 1);
      if (must_stop(ply)) return abandon(frame, move);
      const score value = order.game.for_parent(reply, child.flips, child.reward);
      if (value > best) {
        best = value;
        best_place = move.place;
      }
      note_effort(move, before);
    }

    // 4. Keep what has been proved, and what the order of moves can learn from it.
    remember(frame, best, best_place, static_cast<std::uint32_t>(order.nodes - began));
    return best;
  }

  /// Narrows what is known of `here` by the table, unless there is no need.
  FOREGONE_NOINLINE constexpr entry tighten_bounds(node<Game>& here, window<score> asked) {
    constexpr entry nothing{-unbounded<Game>, unbounded<Game>, no_hint, 0, 0};
    if (here.settles(asked)) return nothing;
    // If only the end of the game could reach the window, all that matters is whether this is one.
    const bool at_horizon =
        asked.alpha >= greatest_unfinished<Game> || asked.beta <= least_unfinished<Game>;
    if (!scored_game<Game> && at_horizon && &here != root_.data()) {
      charge_for(order.game.count_moves(here));
      return nothing;
    }
    if (here.hash == 0) order.game.identify(here);
    const entry known = order.table->find(here.identity, here.hash);
    here.narrow(known.low, known.high);
    return known;
  }

  /// The part of the window in which the value can lie. A position that is reached in many ways,
  /// each with a window of its own, is at last searched with none, and so becomes exact. That keeps
  /// the time linear in the number of moves. A game with `plies_left` needs no such care, since its
  /// positions are each met at one depth, and so with one window.
  [[nodiscard]] constexpr window<score> window_to_search(window<score> asked,
                                                         const node<Game>& here,
                                                         const entry& known) const {
    const score low = here.low > least_unfinished<Game> ? here.low : least_unfinished<Game>;
    const score high =
        here.high < greatest_unfinished<Game> ? here.high : greatest_unfinished<Game>;
    if constexpr (!has_plies_left<Game> || has_reward<Game>) {
      if (!question_.shallow && known.searches >= (question_.plain ? plain_patience : patience))
        return {low, high};
    }
    return {asked.alpha > low ? asked.alpha : low, asked.beta < high ? asked.beta : high};
  }

  FOREGONE_NOINLINE constexpr level<Game>& enter(const node<Game>& here, window<score> asked,
                                                 std::uint16_t hint, std::size_t ply) {
    level<Game>& frame = levels_.data()[ply];
    frame.here = &here;
    frame.asked = asked;
    frame.ply = ply;
    frame.hint = hint;
    frame.clear();
    detail::offer_moves(*order.game.rules, here.at, ply == 0,
                        [&frame](parameter<move_of<Game>> made) {
                          frame.moves.grow_by_one() = {made, frame.count++};
                        });
    charge_for(frame.count);
    if (question_.plain || (ply == 0 && question_.in_order)) order.keep_in_order(frame);
    return frame;
  }

  /// A long list of moves takes as long as some nodes do, even if none is played.
  constexpr void charge_for(std::uint32_t moves) { order.nodes += moves / 64; }

  /// A recursion this deep fits a stack of 1 MB, and the evaluator's limit on nested calls.
  static constexpr std::size_t deepest() { return std::is_constant_evaluated() ? 64 : 200; }

  constexpr bool make_room_or_stop(level<Game>& frame) {
    frame.line_bytes = frame.make_room();
    if (frame.ply > 0) frame.line_bytes += (&frame - 1)->line_bytes;
    if (frame.ply < deepest() && frame.line_bytes <= line_memory) return true;
    stop(ending::too_deep);
    return false;
  }

  constexpr option& choose(level<Game>& frame, window<score> remaining) {
    if (team == nullptr) return order.next(frame, remaining);
    return team->choose(order, frame, remaining);
  }

  /// Tells the next level how it was reached, and gives the count of nodes from which the search of
  /// `move` will be measured, or the greatest number if it needs none.
  constexpr std::uint64_t begin_move(level<Game>& frame, option& move, const node<Game>& child) {
    if (question_.plain) return UINT64_MAX;
    move.slot = detail::slot_of(move.made, move.place);
    level<Game>& next = *(&frame + 1);
    next.last_move = move.slot;
    next.mover = frame.mover != child.flips;
    return order.is_sure(move) ? UINT64_MAX : order.nodes;
  }

  constexpr void note_effort(option& move, std::uint64_t before) const {
    if (before == UINT64_MAX) return;
    move.effort = detail::effort_of(static_cast<std::uint32_t>(order.nodes - before));
  }

  /// A move that merely puts off a quick loss is a poor hint, so a shallow search leaves none.
  FOREGONE_NOINLINE constexpr void remember(const level<Game>& frame, score best,
                                            std::uint32_t best_place, std::uint32_t work) {
    if (order.game.payoffs.failed()) return;  // `best` may rest on it
    entry found{least_unfinished<Game>, greatest_unfinished<Game>, no_hint, detail::effort_of(work),
                !question_.shallow};
    if (best < frame.asked.beta) found.high = best;
    if (best > frame.asked.alpha) {
      found.low = best;
      if (!question_.shallow && best_place < no_hint)
        found.hint = static_cast<std::uint16_t>(best_place);
    }
    order.table->store(frame.here->identity, frame.here->hash, found);
    if (frame.ply == 0) result_.best_place = best_place;
    if (team != nullptr) team->leave(frame.here->hash);
    if (!question_.plain && (!has_priority<Game> || team != nullptr)) {
      order.learn(frame, work, best >= frame.asked.beta);
    }
  }

  constexpr void stop(ending why) {
    result_.why = why;
    unwind_to_ = 0;
  }

  /// Whether the position at `ply` is to be given up.
  constexpr bool must_stop(std::size_t ply) {
    if (unwind_to_ == nowhere && order.nodes >= next_look_) look_around(ply);
    return unwind_to_ != nowhere;
  }

  FOREGONE_NOINLINE constexpr void look_around(std::size_t ply) {
    const bool spent = !limits_->spend(order.nodes - counted_);
    counted_ = order.nodes;
    if (spent || order.game.payoffs.failed() || order.table->is_refused()) {
      return stop(ending::interrupted);
    }
    next_look_ = order.nodes + (limits_->stride() < 64 ? limits_->stride() : 64);
    if (team == nullptr || order.nodes < next_meeting_) return;
    next_meeting_ = order.nodes + 512;
    if (team->is_over() || order.table->is_crowded()) return stop(ending::interrupted);
    catch_up(ply);
  }

  /// Finds the earliest position on the line, before `ply`, that another thread has settled
  /// meanwhile.
  void catch_up(std::size_t ply) {
    for (std::size_t at = 1; at < ply && unwind_to_ == nowhere; ++at) {
      const level<Game>& frame = levels_[at];
      const entry known = order.table->find(frame.here->identity, frame.here->hash);
      if (known.low < frame.asked.beta && known.high > frame.asked.alpha && known.low != known.high)
        continue;
      unwind_to_ = at;
      overtaken_by_ = known.low >= frame.asked.beta ? known.low : known.high;
    }
  }

  /// Leaves a position in the middle of `move`. A later search takes that move up first, and so
  /// finds its way back at once. If this is the position that another thread has settled, the
  /// unwinding ends here, with that thread's value.
  FOREGONE_NOINLINE constexpr score abandon(const level<Game>& frame, const option& move) {
    if (team != nullptr) team->leave(frame.here->hash);
    if (unwind_to_ != 0 && unwind_to_ == frame.ply) {
      unwind_to_ = nowhere;
      return overtaken_by_;
    }
    if (result_.why == ending::interrupted && !question_.shallow && move.place < no_hint) {
      order.table->store(
          frame.here->identity, frame.here->hash,
          {-unbounded<Game>, unbounded<Game>, static_cast<std::uint16_t>(move.place), 1, 0});
    }
    return no_value;
  }

  // The searches of one position after which it is made exact: with ordered moves, and without.
  static constexpr unsigned patience = 12;
  static constexpr unsigned plain_patience = 3;

  static constexpr score no_value = 0;
  static constexpr std::size_t nowhere = SIZE_MAX;

  buffer<level<Game>> levels_;  // by ply
  buffer<node<Game>> root_;
  question<score> question_{};
  search_result<score> result_;
  budget* limits_ = nullptr;
  std::uint64_t counted_ = 0;  // the nodes that `limits_` has been told of
  std::uint64_t next_look_ = 0;
  std::uint64_t next_meeting_ = 0;
  std::size_t unwind_to_ = nowhere;  // 0 to give up the question
  score overtaken_by_ = 0;
};

}  // namespace foregone::detail
