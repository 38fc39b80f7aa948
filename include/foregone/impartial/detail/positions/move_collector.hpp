// Gathering winning moves, of which a huge heap may have more than any memory holds.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/heap_list.hpp>
#include <foregone/impartial/detail/stand_ins.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace foregone::detail {

/// `std::vector<heap_move>`.
template <class Rules>
using heap_moves = std::vector<deferred<heap_move, Rules>>;

template <heap_rules Rules>
class move_collector {
 public:
  /// Keeps the `first` moves, or all of them if that is 0.
  constexpr move_collector(std::size_t first, budget& limits)
      : wanted_(first == 0 || first > most_listed ? most_listed + 1 : first), limits_(&limits) {}

  /// It has enough moves, or it has failed.
  [[nodiscard]] constexpr bool closed() const { return closed_; }

  /// Counts a move that is about to be tried. False if it should not be.
  [[nodiscard]] constexpr bool may_try() {
    if (!closed_ && !limits_->spend()) [[unlikely]]
      give_up();
    return !closed_;
  }

  constexpr void fail(const failure& cause) {
    cause_ = cause;
    closed_ = true;
  }

  /// Adds a move that is known to be new.
  constexpr void add(const heap_move& found) {
    if (closed_) return;
    if (!limits_->take(bytes_for_move)) return give_up();
    moves_.push_back(found);
    closed_ = moves_.size() == wanted_;
  }

  /// Adds each move in a heap of `from` for which `wins(left)`, where `left` is an array of the
  /// heaps that it leaves, and of zeros. It is added once, even if it is offered as 1 + 2 and as 2
  /// + 1.
  ///
  /// `wins` may call the rules, so it must wait until `options` has returned. A huge heap has more
  /// moves than can be kept meanwhile, and is asked for them again, for one batch after another.
  constexpr void scan(const Rules& rules, heap from, const auto& wins) {
    const std::size_t most_room = detail::greater(limits_->memory_left() / 4 / sizeof(option), 64);
    buffer<option> batch;
    std::size_t room = detail::lesser(first_room, most_room);
    for (heap first = 0; !closed_; first += batch.size()) {
      const bool is_last = list_batch(rules, from, first, room, batch);
      for (const option& each : batch) {
        if (!may_try()) return;
        try_move(from, each, wins);
      }
      if (is_last) return;
      room = room < most_room / 16 ? 16 * room : most_room;
    }
  }

  [[nodiscard]] constexpr expected<heap_moves<Rules>> finish() {
    if (cause_) return *cause_;
    if (moves_.size() <= most_listed) return std::move(moves_);
    return failure(error_kind::too_large, because<struct there_are_too_many_winning_moves_to_list>,
                   "there are more than ", most_listed,
                   " winning moves, too many to list: ask for the first few");
  }

 private:
  static constexpr std::size_t most_listed = 1'000'000;
  /// In the list and in the set of those seen, either of which may be half empty.
  static constexpr std::size_t bytes_for_move = 4 * sizeof(heap_move);
  static constexpr std::size_t first_room = std::size_t{1} << 16U;
  static constexpr heap most_passed_over = heap{1} << 22U;  ///< A few milliseconds' worth.

  struct option {
    heap left[heap_parts::capacity];
  };
  struct batch_is_full {};

  /// Lists up to `room` moves, from the one that is offered after `first` others. True if there are
  /// no more. `options` cannot be told to stop, so the later moves are passed over. If that goes on
  /// for long, an exception ends it, where one can pass.
  static constexpr bool list_batch(const Rules& rules, heap from, heap first, std::size_t room,
                                   buffer<option>& batch) {
    batch.truncate(0);
    heap offered = 0;
    const auto visit = [&](auto... left) {
      static_assert(sizeof...(left) <= heap_parts::capacity,
                    "foregone: a move may leave at most 4 heaps");
      if (offered >= first && offered - first < room)
        batch.push_back({{static_cast<heap>(left)...}});
      ++offered;
#if defined(__cpp_exceptions)
      if (!noexcept(rules.options(from, any_callback{})) &&
          offered == first + room + most_passed_over) {
        throw batch_is_full{};
      }
#endif
    };
#if defined(__cpp_exceptions)
    try {
      rules.options(from, visit);
    } catch (const batch_is_full&) {
      return false;
    }
#else
    rules.options(from, visit);
#endif
    return offered <= first + room;
  }

  constexpr void try_move(heap from, const option& each, const auto& wins) {
    for (const heap part : each.left) {
      if (part >= from) return fail(detail::heap_does_not_shrink(from, part));
    }
    if (!wins(each.left)) return;
    const heap_move found{from, {each.left[0], each.left[1], each.left[2], each.left[3]}};
    if (seen_.insert(found) == moves_.size()) add(found);
  }

  FOREGONE_NOINLINE constexpr void give_up() {
    fail(limits_->cause(moves_.size(), " winning moves"));
  }

  std::size_t wanted_;
  budget* limits_;
  bool closed_ = false;
  maybe_failure cause_;
  heap_moves<Rules> moves_;
  hash_map<deferred<heap_move, Rules>, bool> seen_;
};

}  // namespace foregone::detail
