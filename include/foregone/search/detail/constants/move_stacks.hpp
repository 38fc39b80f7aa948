// The moves of the positions on the current line, and the order in which they are tried.
//
// First comes the move that the table remembers. The rest go by the rules' `priority`, or else by
//
//   1. another turn for the mover;
//   2. the fewest replies, since those are the cheapest to search and often the best;
//   3. the history, which can outweigh a few replies.
//
// The first two need every move played beforehand. That look ahead also finds a move that settles
// the position at once, because the game is then over or the table knows enough. It is left out
// where positions of the same kind have proved too small to repay it.
#pragma once

#include <foregone/search/detail/constants/frame.hpp>
#include <foregone/search/detail/constants/stack.hpp>
#include <foregone/search/detail/solver/children.hpp>
#include <foregone/search/detail/solver/move_history.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Three stacks, each with the latest position's items on top. A long line would fill any memory
/// with its moves, so they may all be dropped, and are then listed again on the way back. Only the
/// attempts are always kept, and they say which moves remain.
template <keyed_game Game>
class move_stacks {
 public:
  move_history<key_of<Game>> history;
  option<Game>* options = nullptr;  ///< Those of the latest position.
  std::size_t listed = 0;           ///< How many positions, from the latest back, have their moves.
  stack<node<Game>> children;
  stack<attempt> attempts;

  constexpr void clear() { drop_lists(), attempts.top = attempts.bottom; }

  /// Lists the moves of `p`, and gives their number. If there are any, `p` is the latest position.
  /// There is always room for several like the one before, which has `beside` moves.
  constexpr std::uint32_t list(const Game& rules, parameter<position_of<Game>> p, bool root,
                               std::uint32_t beside = 0) {
    if (held_ > most_options + 16 * std::size_t{beside}) drop_lists();
    const std::size_t earlier = held_;
    const auto add = [this](parameter<move_of<Game>> made) {
      if (held_ == room_) all_.grow(), room_ = all_.storage.capacity();
      *all_.top = {made, 0, 0}, all_.top += 1, held_ += 1;
    };
    has_promising_moves<Game> ? detail::offer_moves(rules, p, root, add)
                              : void(rules.moves(p, add));
    if (held_ != earlier) options = all_.top - (held_ - earlier), listed += 1;
    return static_cast<std::uint32_t>(held_ - earlier);
  }

  constexpr void list_again(const Game& rules, frame<Game>& f, bool root) {
    f.count = list(rules, f.node.at, root), f.ranked = false, f.children = 0;
    for (const attempt* tried = attempts.top - f.attempts; tried != attempts.top; ++tried) {
      options[tried->place].rank = dealt_with;
    }
  }

  /// Leaves the latest position, which has so many items on each stack, for one that has `before`
  /// moves.
  constexpr void leave(std::uint32_t count, std::uint32_t played, std::uint32_t tried,
                       std::uint32_t before) {
    if (tried != 0) attempts.top -= tried;
    if (listed == 0) return;
    if (played != 0) children.top -= played;
    all_.top -= count, held_ -= count, listed -= 1,
        options = listed == 0 ? nullptr : all_.top - before;
  }

  /// Whether to play all the moves of `f` before any is searched.
  [[nodiscard]] constexpr bool looks_ahead(const frame<Game>& f, std::size_t ply) {
    if (f.count > most_options || has_priority<Game>) return f.count <= most_options;
    if (f.count == 1 || !history.awake) return f.count != 1;
    return detail::repays_looking_ahead(history.usual_work(ply, f.alpha >= 0, f.count), f.count);
  }

  /// After two failures, most often all moves fail. If the rest are then played at once, the waits
  /// for their entries overlap.
  [[nodiscard]] static constexpr bool plays_the_rest(const frame<Game>& f) {
    return !has_priority<Game> && f.attempts == 2 && f.children == 0 && f.count > 3 &&
           f.count <= most_options;
  }

  /// Adds the rules' priority, or else the history, to the rank of each move that remains.
  constexpr void rank([[maybe_unused]] const Game& rules, const frame<Game>& f) {
    option<Game>* const end = options + f.count;
    if constexpr (has_priority<Game>) {
      for (option<Game>* each = options + f.first; each != end; ++each) {
        if (each->rank != dealt_with) each->rank = rules.priority(f.node.at, each->made);
      }
    } else if (history.awake) {
      const auto rows = history.rows_of(f.node.identity, f.slot, f.side);
      for (std::uint32_t place = f.first; place < f.count; ++place) {
        if (options[place].rank == dealt_with) continue;
        options[place].rank += history.promise(rows, detail::slot_of(options[place].made, place));
      }
    }
  }

  /// The place of the first move of the highest rank, or `f.count` if none remains. Most searches
  /// stop after one move, so it would be a waste to sort them all. And after many failures the rest
  /// will fail too, in whatever order.
  [[nodiscard]] constexpr std::uint32_t pick(frame<Game>& f) const {
    while (f.first < f.count && options[f.first].rank == dealt_with) f.first += 1;
    std::uint32_t highest = f.first;
    if (f.first == f.count || (!has_priority<Game> && f.attempts >= most_picks)) return highest;
    std::int64_t rank = options[highest].rank;
    for (std::uint32_t place = highest + 1; place < f.count; ++place) {
      highest = options[place].rank > rank ? place : highest;
      rank = options[place].rank > rank ? options[place].rank : rank;
    }
    return highest;
  }

  /// Notes that the move which `f` awaits is being searched, and gives its slot.
  constexpr std::uint16_t attempt_move(frame<Game>& f) {
    const std::uint32_t place = f.awaited;
    if (attempts.top == attempts.limit) attempts.grow();
    const std::uint16_t slot = has_priority<Game> ? 0 : detail::slot_of(options[place].made, place);
    *attempts.top = {place, slot, 1}, attempts.top += 1, f.attempts += 1,
    options[place].rank = dealt_with;
    return slot;
  }

  /// The search of `f`, which is `ply` moves from the root, has ended after `work` nodes.
  constexpr void learn(const frame<Game>& f, std::size_t ply, std::uint32_t work) {
    std::int16_t& usual = history.usual_work(ply, f.alpha >= 0, f.count);
    history.add_to_mean(usual, work);
    if (has_priority<Game> || f.count == 1 || f.attempts == 0 || f.best < f.beta) return;
    if (attempts.top[-1].place != f.best_place) return;
    history.learn(history.rows_of(f.node.identity, f.slot, f.side), attempts.top - f.attempts,
                  attempts.top - 1, detail::effort_of(static_cast<unsigned>(usual)));
  }

 private:
  static constexpr std::uint32_t most_picks = 32;

  static constexpr std::size_t most_options =
      (std::size_t{8} << 20U) / (sizeof(option<Game>) + sizeof(node<Game>));

  constexpr void drop_lists() {
    all_.top = all_.bottom, children.top = children.bottom, listed = held_ = 0;
  }

  stack<option<Game>> all_;
  std::size_t held_ = 0;  // its size and capacity, as numbers cost the evaluator less than pointers
  std::size_t room_ = 0;
};

}  // namespace foregone::detail
