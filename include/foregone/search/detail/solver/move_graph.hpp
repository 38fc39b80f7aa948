// The moves between numbered positions, stored so that they can be followed backwards.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/detail/compiler.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// The end of a move is twice the number of a position, plus 1 if the move gives an extra turn.
///
/// Most moves are kept in lists, at 8 bytes each. But positions that lead to a fair share of all
/// the others are gathered in bands of 64, and a band has one word for each end, with a bit for
/// each of its positions.
class move_graph {
  struct band {
    std::uint32_t sources[64]{};
    unsigned count = 0;
    std::uint64_t open = ~std::uint64_t{0};  ///< The sources whose moves still matter.
    buffer<std::uint64_t> words;
  };

 public:
  constexpr explicit move_graph(budget& limits) : limits_(limits) {}

  bool too_large = false;

  /// Moves are added in the order of the positions that they leave.
  [[nodiscard]] constexpr bool add(std::uint32_t end) {
    if (!limits_.reserve(forward_, forward_.size() + 1)) return false;
    forward_.next_reserved() = end;
    return true;
  }

  /// Whether a band would hold so many moves of one position in less memory than the lists.
  [[nodiscard]] static constexpr bool is_dense(std::size_t moves, std::size_t positions) {
    return moves >= 64 && moves >= positions / 32;
  }

  /// Takes the last `moves`, which leave `source`, into a band. Those with the same end become one,
  /// and `moves` is lowered to match.
  [[nodiscard]] constexpr bool fold(std::uint32_t source, std::uint32_t& moves,
                                    std::size_t positions) {
    if (bands_.empty() || bands_.back().count == 64) {
      if (!limits_.reserve(bands_, bands_.size() + 1)) return false;
      bands_.push_back({});
    }
    band& last = bands_.back();
    if (!limits_.reserve(last.words, 2 * positions)) return false;
    last.words.resize(2 * positions);
    const unsigned place = last.count++;
    last.sources[place] = source;
    std::uint64_t* const words = last.words.data();
    std::uint64_t repeats = 0;
    const std::uint32_t* const ends = forward_.end() - moves;
    for (std::uint32_t i = 0, count = moves; i < count; ++i) {
      repeats += words[ends[i]] >> place;
      words[ends[i]] |= std::uint64_t{1} << place;
    }
    forward_.truncate(forward_.size() - moves);
    moves -= static_cast<std::uint32_t>(repeats);
    return true;
  }

  /// A counting sort of the lists by where the moves lead. `moves_of(i)` is the number that leave
  /// position i, folded or not.
  [[nodiscard]] constexpr bool reverse(std::size_t positions, auto moves_of) {
    too_large = forward_.size() >= UINT32_MAX;
    if (too_large || !limits_.reserve(first_, positions + 1) ||
        !limits_.reserve(backward_, forward_.size())) {
      return false;
    }
    first_.resize(positions + 1);
    backward_.resize(forward_.size());
    std::uint32_t* const first = first_.data();
    std::uint32_t* const backward = backward_.data();
    for (const std::uint32_t end : forward_) ++first[end / 2];
    for (std::size_t i = 0; i < positions; ++i) first[i + 1] += first[i];
    const std::uint32_t* move = forward_.data();
    for (std::uint32_t from = 0, folded = 0; from < positions; ++from) {
      if (folded / 64 < bands_.size() && folded % 64 < bands_[folded / 64].count &&
          bands_[folded / 64].sources[folded % 64] == from) {
        ++folded;
        continue;
      }
      for (const std::uint32_t* const last = move + moves_of(from); move != last; ++move) {
        if (!std::is_constant_evaluated() && forward_.end() - move > 32) {
          FOREGONE_PREFETCH(first + move[32] / 2);
          FOREGONE_PREFETCH(backward + first[move[16] / 2]);
        }
        backward[--first[*move / 2]] = 2 * from + *move % 2;
      }
      if (!limits_.spend()) return false;
    }
    return true;
  }

  /// Once they are reversed, the memory of the lists is free for another use.
  [[nodiscard]] constexpr buffer<std::uint32_t> spare_room() {
    forward_.truncate(0);
    return static_cast<buffer<std::uint32_t>&&>(forward_);
  }

  /// Calls `visit(source, extra_turn)` for each move into `target`. Once it has returned false for
  /// a source, that one may be left out.
  constexpr void for_each_into(std::uint32_t target, auto visit) {
    const std::uint32_t* const backward = backward_.data();
    for (std::uint32_t place = first_[target], end = first_[target + 1]; place < end; ++place) {
      visit(backward[place] / 2, backward[place] % 2 == 1);
    }
    // An earlier band knew of fewer positions.
    for (std::size_t i = bands_.size(); i > 0 && 2 * target < bands_[i - 1].words.size(); --i) {
      band& each = bands_[i - 1];
      for (std::uint32_t extra_turn = 0; extra_turn < 2 && each.open != 0; ++extra_turn) {
        std::uint64_t bits = each.words[2 * target + extra_turn] & each.open;
        for (; bits != 0; bits &= bits - 1) {
          const int source = std::countr_zero(bits);
          if (!visit(each.sources[source], extra_turn == 1)) each.open ^= bits & (0 - bits);
        }
      }
    }
  }

  /// For a queue of targets, more than 24 long. Each read depends on the one before, so each is
  /// fetched in its own stage. The last is of the `notes` on the sources.
  FOREGONE_INLINE void prefetch(const std::uint32_t* queue, const std::uint32_t* notes) const {
    FOREGONE_PREFETCH(&first_[queue[24]]);
    FOREGONE_PREFETCH(backward_.data() + first_[queue[16]]);
    FOREGONE_PREFETCH(notes + queue[8]);
    for (std::uint32_t place = first_[queue[8]]; place < first_[queue[8] + 1]; ++place) {
      FOREGONE_PREFETCH(notes + backward_[place] / 2);
    }
  }

  constexpr void release() {
    for (band& each : bands_) limits_.release(each.words);
    limits_.release(bands_);
    limits_.release(backward_);
    limits_.release(first_);
  }

 private:
  budget& limits_;
  buffer<std::uint32_t> forward_;   // the moves of position 0, then those of position 1, and so on
  buffer<std::uint32_t> backward_;  // the moves into position i lie from first_[i] to first_[i + 1]
  buffer<std::uint32_t> first_;
  buffer<band> bands_;
};

}  // namespace foregone::detail
