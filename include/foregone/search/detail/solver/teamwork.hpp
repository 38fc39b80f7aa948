// How the threads that search one question share out its work.
//
// This is Weill's ABDADA. A thread follows another into the first move of a position, since that
// often settles it. It puts off any later move that another has taken up.
#pragma once

#include <foregone/core/cancellation.hpp>
#include <foregone/search/detail/solver/move_order.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A mark says that a thread is in a position. It is the high bits of the position's hash, above
/// the place of the first move tried there. A mark that is lost or mistaken only changes the order.
class teamwork {
 public:
  /// The next move of `from`, for one of the threads.
  template <keyed_game Game>
  candidate<move_of<Game>>& choose(move_order<Game>& order, level<Game>& from,
                                   window<score_of<Game>> rest) {
    const int usual = order.usual_work(from);
    const bool slight = usual != 0 && usual < shared_work;
    if (slight || from.reached == level<Game>::stage::fixed) return order.next(from, rest);

    if (from.tried == 0) {
      const std::uint32_t followed = first_move(from.here->hash);
      if (followed != idle) from.hint = static_cast<std::uint16_t>(followed);
      candidate<move_of<Game>>& move = order.next(from, rest);
      if (followed == idle)
        put(from.here->hash, (name_of(from.here->hash) & ~idle) | (move.place & idle));
      return move;
    }
    for (;;) {
      candidate<move_of<Game>>& move = order.next(from, rest);
      if (move.put_off || from.tried == from.count || !from.is_narrow) return move;
      node<Game>& child = order.play(from, move);
      if (child.hash == 0) order.game.identify(child);
      if (first_move(child.hash) == idle) return move;
      order.put_off_latest(from);
    }
  }

  void leave(std::uint64_t hash) noexcept {
    if (first_move(hash) != idle) put(hash, 0);
  }

  /// Tells all the threads to stop.
  void end() noexcept { over_.cancel(); }
  [[nodiscard]] bool is_over() const noexcept { return over_.cancelled(); }

 private:
  /// Threads share out positions that usually take so many nodes.
  static constexpr int shared_work = 200;
  static constexpr std::size_t idle = 0xffff;
  static constexpr unsigned shift = 64 - 12;

  /// `idle` if no thread is at that position.
  [[nodiscard]] std::uint32_t first_move(std::uint64_t hash) const noexcept {
    const std::size_t held = detail::atomically(marks_[hash >> shift]).load(memory_order_relaxed);
    return static_cast<std::uint32_t>((held ^ name_of(hash)) <= idle ? held & idle : idle);
  }

  /// A mark is one word, which any processor reads and writes whole. The place of the mark has the
  /// hash's highest bits, so a short word takes others.
  static std::size_t name_of(std::uint64_t hash) noexcept {
    return static_cast<std::size_t>(sizeof(std::size_t) < 8 ? hash >> 20U : hash);
  }

  void put(std::uint64_t hash, std::size_t held) noexcept {
    detail::atomically(marks_[hash >> shift]).store(held, memory_order_relaxed);
  }

  std::size_t marks_[std::size_t{1} << (64 - shift)]{};
  cancellation over_;
};

}  // namespace foregone::detail
