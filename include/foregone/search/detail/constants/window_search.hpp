// Alpha-beta over a table, on a stack of its own, so that it can stop at any node and carry on.
//
// Window contract: a search of (alpha, beta) gives the value if that lies strictly between the
// two, an upper bound on it that is at most alpha, or a lower bound that is at least beta.
//
// Clang's evaluator counts statements, so assignments are joined by commas. GCC's keeps 100 bytes
// for each step through a pointer or a reference, so the latest position and its child are members.
#pragma once

#include <foregone/search/detail/constants/line.hpp>
#include <foregone/search/detail/constants/move_stacks.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// `Table` has `find`, `store` and `prefetch`.
template <keyed_game Game, class Table>
class window_search : public referee<Game> {
  using number = score_of<Game>;
  using entry = table_entry<number>;
  using traits = key_traits<key_of<Game>>;

 public:
  search_status status = search_status::answered;
  std::uint64_t nodes = 0;      ///< Positions made so far.
  std::uint64_t fuel_used = 0;  ///< Those, and the entries stored.

  /// The latest position, which is the root once it has `answered`. Braces would refuse a position
  /// whose default constructor is explicit.
  frame<Game> now = frame<Game>();
  stack<frame<Game>> line;  ///< The positions before it.
  move_stacks<Game> order;
  line_watch<Game> watch;

  /// Takes up a question about `root`, which is not over, and is `ply` moves into the game. The
  /// rules and the table must last until the next question.
  constexpr void begin(const Game& played, Table& table, const position_of<Game>& root,
                       const question<number>& asked, std::size_t ply = 0) {
    this->rules = &played, table_ = &table, asked_ = asked, ply_ = root_ply_ = ply;
    patience_ = patience_for(asked), status = search_status::open;
    order.clear(), line.top = line.bottom;
    next_ = {root, this->key(root), 0, 0, 0, 0, false};
    next_.hash = traits::hash(next_.identity);
    enter(order.list(played, root, true), asked.alpha, asked.beta,
          asked.in_order ? no_hint : table.find(next_.identity, next_.hash).hint, 0, ply % 2 == 1,
          asked.in_order);
  }

  /// Works for about `fuel` units. It stops only where the line has just grown or shrunk, so even a
  /// search that starts afresh at each stop gets somewhere.
  constexpr void run(std::uint64_t fuel) {
    for (const std::uint64_t stop = fuel_used + fuel;
         status == search_status::open && fuel_used < stop;) {
      if (order.listed == 0 && now.best < now.beta)
        order.list_again(*this->rules, now, ply_ == root_ply_ + 1);
      bool entered = false;
      while (!entered && now.best < now.beta &&
             (now.awaited = now.in_turn ? now.first : next_move()) < now.count)
        entered = visit();
      if (!entered) close();
    }
    if (this->payoffs.failed()) status = search_status::bad_payoff;
  }

 private:
  /// A position that has been searched this often is searched once more with no window, and so
  /// becomes exact. That keeps the time linear where a position is reached in many ways, each with
  /// its own window, as happens most in long games. With `plies_left`, the windows agree.
  static constexpr unsigned patience_for(const question<number>& asked) {
    if (asked.shallow || (has_plies_left<Game> && !has_reward<Game>)) return ~0U;
    return !asked.plain ? 12 : (has_reward<Game> ? 1 : plain_patience);
  }

  /// The place of the move to search next, or `now.count` if no more is needed.
  constexpr std::uint32_t next_move() {
    if (now.attempts == 0 && now.hint < now.count) return now.hint;
    if (!now.ranked) {
      now.ranked = true;
      if (order.looks_ahead(now, ply_)) look_ahead();
      if (now.best < now.beta && now.count > 1 && (!has_priority<Game> || now.children == 0))
        order.rank(*this->rules, now);
      if (has_priority<Game> && now.count > 1 && !now.in_order) recall();
      if (now.best >= now.beta) return now.count;
    }
    if (order.plays_the_rest(now)) {
      play_all(), recall();
      if (now.best >= now.beta) return now.count;
    }
    return order.pick(now);
  }

  /// Plays the moves that remain, and starts to fetch their entries. A `priority` is asked at once,
  /// since it often plays the move too, and the compiler can then do that only once.
  constexpr void play_all() {
    for (std::uint32_t place = now.first; place < now.count && now.best < now.beta; ++place) {
      if (order.options[place].rank == dealt_with) continue;
      if (order.children.top == order.children.limit) order.children.grow();
      const move_of<Game> made = order.options[place].made;
      node<Game> next = this->after(now.node.at, made);
      if (has_bounds<Game> && !now.in_order && is_settled(place, next, next.low, next.high)) {
        nodes += 1, fuel_used += 1;
        continue;
      }
      if constexpr (has_priority<Game>) {
        if (now.count > 1) order.options[place].rank = this->rules->priority(now.node.at, made);
      }
      next.identity = this->key(next.at), next.hash = traits::hash(next.identity);
      table_->prefetch(next.hash);
      *order.children.top = static_cast<node<Game>&&>(next), nodes += 1, fuel_used += 1,
      order.children.top += 1, order.options[place].child = now.children += 1;
    }
  }

  /// Deals with the moves that need no search: by their bounds, by the table, and by whether the
  /// game is over. Each test costs more than the last.
  constexpr void look_ahead() {
    play_all();
    if constexpr (!has_priority<Game>) {
      recall();
      for (std::uint32_t place = now.first; place < now.count && now.best < now.beta; ++place) {
        if (order.options[place].rank == dealt_with) continue;
        node<Game>& next = child_at(place);
        const std::uint32_t replies = this->count_moves(next);
        if (is_settled(place, next, next.low, next.high)) continue;
        order.options[place].rank = detail::rank_by_replies(next.flips, replies);
      }
    }
  }

  constexpr void recall() {
    for (std::uint32_t place = now.first; place < now.count && now.best < now.beta; ++place) {
      if (order.options[place].rank == dealt_with || order.options[place].child == 0) continue;
      const node<Game>& next = child_at(place);
      const entry known = table_->find(next.identity, next.hash);
      if (known.effort != 0) is_settled(place, next, known.low, known.high);
    }
  }

  [[nodiscard]] constexpr node<Game>& child_at(std::uint32_t place) const {
    return *(order.children.top - (now.children + 1 - order.options[place].child));
  }

  /// An edge of the window of the position after a move.
  [[nodiscard]] constexpr number edge(bool lower, bool flips, number reward) const {
    return this->for_child(
        lower == flips ? now.beta : (now.best > now.alpha ? now.best : now.alpha), lower != flips,
        flips, reward);
  }

  /// Deals with the move at `place` if it is enough to know that `next` lies from `low` to `high`.
  constexpr bool is_settled(std::uint32_t place, const node<Game>& next, number low, number high) {
    const bool fails_high = low >= edge(false, next.flips, next.reward);
    if (!fails_high && low != high && high > edge(true, next.flips, next.reward)) return false;
    order.options[place].rank = dealt_with;
    note(place, this->for_parent(fails_high ? low : high, next.flips, next.reward));
    return true;
  }

  constexpr void note(std::uint32_t place, number score) {
    if (score > now.best) now.best = score, now.best_place = place;
  }

  /// Deals with the move that is awaited, or else enters the position after it and is true.
  constexpr bool visit() {
    const bool played = now.children != 0 && order.options[now.awaited].child != 0;
    played ? next_ = child_at(now.awaited)
           : (nodes += 1, fuel_used += 1,
              next_ = this->after(now.node.at, order.options[now.awaited].made));
    const number alpha = edge(true, next_.flips, next_.reward),
                 beta = edge(false, next_.flips, next_.reward);
    entry known{0, 0, no_hint, 0, 0};
    if (next_.low < beta && next_.high > alpha && next_.low != next_.high) {
      // At the horizon of a window, it only matters whether the game is over.
      if (!scored_game<Game> &&
          ((alpha > next_.low ? alpha : next_.low) >= greatest_unfinished<Game> ||
           (beta < next_.high ? beta : next_.high) <= least_unfinished<Game>)) {
        this->count_moves(next_);
      } else {
        if (!played)
          next_.identity = this->key(next_.at), next_.hash = traits::hash(next_.identity);
        known = table_->find(next_.identity, next_.hash),
        next_.low = known.low > next_.low ? known.low : next_.low,
        next_.high = known.high < next_.high ? known.high : next_.high;
      }
    }
    const std::uint16_t slot =
        now.in_turn ? (now.first += 1, std::uint16_t{0}) : order.attempt_move(now);
    if (next_.low < beta && next_.high > alpha && next_.low != next_.high) {
      if (const std::uint32_t count = order.list(*this->rules, next_.at, false, now.count);
          count != 0) {
        const number low = next_.low > least_unfinished<Game> ? next_.low : least_unfinished<Game>,
                     high = next_.high < greatest_unfinished<Game> ? next_.high
                                                                   : greatest_unfinished<Game>;
        if (line.top == line.limit && !line.try_grow())
          return status = search_status::no_memory, true;
        *line.top = static_cast<frame<Game>&&>(now), line.top += 1;
        enter(count, alpha < low || known.searches >= patience_ ? low : alpha,
              beta > high || known.searches >= patience_ ? high : beta, known.hint, slot,
              now.side != next_.flips, false);
        return true;
      }
      next_.low = next_.high = detail::value_at_end(*this->rules, next_.at, this->payoffs);
    }
    note(now.awaited,
         this->for_parent(next_.low >= beta ? next_.low : next_.high, next_.flips, next_.reward));
    return false;
  }

  /// Makes `next_` the latest position.
  constexpr void enter(std::uint32_t count, number alpha, number beta, std::uint16_t hint,
                       std::uint16_t slot, bool side, bool in_order) {
    now.node = static_cast<node<Game>&&>(next_), now.alpha = alpha, now.beta = beta,
    now.best = -unbounded<Game>, now.count = count,
    now.best_place = now.first = now.awaited = now.attempts = now.children = 0,
    now.since = static_cast<std::uint32_t>(nodes), now.hint = hint, now.slot = slot,
    now.side = side, now.ranked = false, now.in_order = in_order,
    now.in_turn = !has_priority<Game> && (in_order || asked_.plain), ply_ += 1;
    if (ply_ > long_line)
      status = watch.inspect(now.node.identity, alpha, beta, ply_, asked_.plain, asked_.shallow);
  }

  /// Goes back to the position before.
  constexpr void leave() {
    const std::uint32_t count = now.count, children = now.children, attempts = now.attempts;
    line.top -= 1, ply_ -= 1, now = static_cast<frame<Game>&&>(*line.top),
                              order.leave(count, children, attempts, now.count);
  }

  /// Stores what the search of the latest position has found, and passes it to the one before. A
  /// move that merely puts off a quick loss is a poor hint, so a shallow search leaves none.
  constexpr void close() {
    const std::uint32_t work = static_cast<std::uint32_t>(nodes) - now.since;
    const bool hints = now.best > now.alpha && !asked_.shallow && now.best_place < no_hint;
    const std::uint8_t effort = detail::effort_of(work);
    table_->store(
        now.node.identity, now.node.hash,
        {now.best > now.alpha ? now.best : least_unfinished<Game>,
         now.best < now.beta ? now.best : greatest_unfinished<Game>,
         hints ? static_cast<std::uint16_t>(now.best_place) : no_hint, effort, !asked_.shallow}),
        fuel_used += 1;
    if (!asked_.plain && order.history.awake) order.learn(now, ply_, work);
    if (ply_ == root_ply_ + 1) {
      status = search_status::answered;
      return;
    }
    const number score = this->for_parent(now.best, now.node.flips, now.node.reward);
    leave(), note(now.awaited, score);
    if (now.attempts != 0) order.attempts.top[-1].effort = effort;
  }

  Table* table_ = nullptr;
  question<number> asked_{};
  node<Game> next_ = node<Game>();
  std::size_t ply_ = 0;  // of `next_`
  std::size_t root_ply_ = 0;
  unsigned patience_ = 0;
};

}  // namespace foregone::detail
