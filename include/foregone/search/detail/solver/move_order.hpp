// The order in which a search tries the moves of a position. No value depends on it.
//
// First comes the move that the table remembers. The rest go by the rules' `priority`, or else by
//
//   1. another turn for the mover;
//   2. the fewest replies;
//   3. the history, which can outweigh a few replies.
//
// The first two need every move played beforehand. That look ahead also finds a move that settles
// the position at once, because the game is then over or the table knows enough. It is left out
// where positions of the same kind have proved too small to repay it.
#pragma once

#include <foregone/search/detail/solver/level.hpp>
#include <foregone/search/detail/solver/move_history.hpp>
#include <foregone/search/detail/solver/transposition_table.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

template <keyed_game Game>
class move_order {
  using score = score_of<Game>;
  using option = candidate<move_of<Game>>;
  using stage = typename level<Game>::stage;

 public:
  referee<Game> game;
  table_for<Game>* table = nullptr;
  move_history<key_of<Game>> history;
  std::uint64_t nodes = 0;  ///< The positions that it has made.

  /// The next move of `from`, which must have one left. `rest` is the window that it will get.
  /// Most searches end after one move, so the work is put off for as long as it can be.
  constexpr option& next(level<Game>& from, window<score> rest) {
    option* const moves = from.moves.data();
    if (from.tried == 0 && from.hint < from.count) {
      std::swap(moves[0], moves[from.hint]);
    } else if (from.reached == stage::listed) {
      rank(from, rest);
      bring_best_forward(from);
      from.reached = stage::ranked;
    } else if (from.reached == stage::ranked) {
      // After a second failure most often all moves fail, and will be played in any case.
      if (!from.looked_ahead && from.count > 3 && from.is_narrow) look_up_all(from, rest);
      if (has_priority<Game> || from.count <= most_sorted) {
        detail::sort_items(moves + from.tried, from.count - from.tried);
      }
      from.reached = stage::sorted;
    }
    return moves[from.tried++];
  }

  /// Fixes the order as that of `priority`, or else as offered. It is then the same every time.
  constexpr void keep_in_order(level<Game>& from) const {
    if constexpr (has_priority<Game>) {
      for (option& move : from.moves) move.rank = priority_of(from, move);
      detail::sort_items(from.moves.data(), from.count);
    }
    from.hint = no_hint;
    from.reached = stage::fixed;
  }

  /// The position after `move`.
  FOREGONE_NOINLINE constexpr node<Game>& play(level<Game>& from, option& move) {
    node<Game>& child = from.children.data()[from.is_narrow ? move.place : 0];
    if (!move.played) make(from, move, child);
    return child;
  }

  /// Takes back the latest move, which is to come after all the others.
  void put_off_latest(level<Game>& from) const {
    from.tried -= 1;
    option move = from.moves[from.tried];
    move.put_off = true;
    move.rank = sure_to_fail + 1;
    for (std::uint32_t i = from.tried; i + 1 < from.count; ++i) from.moves[i] = from.moves[i + 1];
    from.moves.back() = move;
  }

  /// Whether the look ahead has shown that `move` needs no search.
  static constexpr bool is_sure(const option& move) {
    return move.rank == sure_to_cut_off || move.rank == sure_to_fail;
  }

  /// The running mean of the nodes that positions like `from` have taken, or 0 if none has ended.
  [[nodiscard]] constexpr std::int16_t& usual_work(const level<Game>& from) {
    return history.usual_work(from.ply, from.asked.alpha >= 0, from.count);
  }

  /// The search of `from` has ended after `work` nodes, and `cut_off` by its latest move or not.
  constexpr void learn(const level<Game>& from, std::uint32_t work, bool cut_off) {
    if (!history.awake) {
      // A shorter search could not repay the history's memory.
      if (nodes < 200) return;
      history.wake();
    }
    std::int16_t& usual = usual_work(from);
    history.add_to_mean(usual, work);
    const option* const first = from.moves.data();
    const option* const last = first + (from.tried - 1);
    if (has_priority<Game> || !cut_off || from.count == 1 || last->effort == 0) return;
    history.learn(rows_of(from), first, last, detail::effort_of(static_cast<unsigned>(usual)));
  }

 private:
  /// To sort more moves by their history would take longer than to try them all.
  static constexpr std::uint32_t most_sorted = 1024;

  // The ranks of moves that need no search, beyond all others.
  static constexpr std::int64_t sure_to_cut_off = INT64_MAX;
  static constexpr std::int64_t sure_to_fail = INT64_MIN;

  constexpr void make(const level<Game>& from, option& move, node<Game>& child) {
    game.step(from.here->at, move.made, child);
    move.played = from.is_narrow;
    nodes += 1;
  }

  [[nodiscard]] constexpr auto rows_of(const level<Game>& from) const {
    return history.rows_of(from.here->identity, from.last_move, from.mover);
  }

  [[nodiscard]] constexpr int priority_of(const level<Game>& from, const option& move) const {
    return game.rules->priority(from.here->at, move.made);
  }

  FOREGONE_NOINLINE constexpr void rank(level<Game>& from, window<score> rest) {
    if (from.count - from.tried == 1) return;
    if (from.is_narrow && looks_ahead(from)) {
      if (look_up_all(from, rest)) return;
      if (!has_priority<Game> && count_replies(from, rest)) return;
    }
    option* const end = from.moves.end();
    if constexpr (has_priority<Game>) {
      if (from.looked_ahead) return;
      for (option* move = from.moves.data() + from.tried; move != end; ++move) {
        move->rank = priority_of(from, *move);
      }
    } else if (history.awake) {
      const auto rows = rows_of(from);
      for (option* move = from.moves.data() + from.tried; move != end; ++move) {
        if (is_sure(*move)) continue;
        move->rank += history.promise(rows, detail::slot_of(move->made, move->place));
      }
    }
  }

  [[nodiscard]] constexpr bool looks_ahead(const level<Game>& from) {
    if (has_priority<Game> || !history.awake) return true;
    return detail::repays_looking_ahead(usual_work(from), from.count);
  }

  /// Plays the moves that remain, and then looks them up, so that the waits for memory overlap.
  /// True as soon as one is sure to cut off.
  FOREGONE_NOINLINE constexpr bool look_up_all(level<Game>& from, window<score> rest) {
    from.looked_ahead = true;
    option* const first = from.moves.data() + from.tried;
    option* const end = from.moves.end();
    for (option* move = first; move != end; ++move) {
      node<Game>& child = from.children.data()[move->place];
      make(from, *move, child);
      if (has_bounds<Game> && cuts_off(*move, child, rest)) return true;
      if (is_sure(*move)) continue;
      // A priority often plays the move too, and here the compiler can do that just once.
      if constexpr (has_priority<Game>) move->rank = priority_of(from, *move);
      game.identify(child);
      table->prefetch(child.hash);
    }
    for (option* move = first; move != end; ++move) {
      if (is_sure(*move)) continue;
      node<Game>& child = from.children.data()[move->place];
      const table_entry<score> known = table->find(child.identity, child.hash);
      if (known.effort == 0) continue;
      child.narrow(known.low, known.high);
      if (cuts_off(*move, child, rest)) return true;
    }
    return false;
  }

  /// Ranks the moves that have been played by their replies. True as soon as one ends the game well
  /// enough to cut off.
  constexpr bool count_replies(level<Game>& from, window<score> rest) {
    for (option* move = from.moves.data() + from.tried; move != from.moves.end(); ++move) {
      if (is_sure(*move)) continue;
      node<Game>& child = from.children.data()[move->place];
      move->rank = detail::rank_by_replies(child.flips, game.count_moves(child));
      if (cuts_off(*move, child, rest)) return true;
    }
    return false;
  }

  /// If what is known of `child` needs no search, it ranks `move` first or last.
  constexpr bool cuts_off(option& move, const node<Game>& child, window<score> rest) {
    const window<score> asked = game.window_for(child, rest);
    if (!child.settles(asked)) return false;
    const bool enough = child.flips ? child.high <= asked.alpha : child.low >= asked.beta;
    move.rank = enough ? sure_to_cut_off : sure_to_fail;
    return enough;
  }

  static constexpr void bring_best_forward(level<Game>& from) {
    option* const first = from.moves.data() + from.tried;
    option* best = first;
    for (option* move = first + 1; move != from.moves.end(); ++move) {
      if (move->rank > best->rank) best = move;
    }
    if (best != first) std::swap(*first, *best);
  }
};

}  // namespace foregone::detail
