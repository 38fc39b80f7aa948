// What a search has learnt about which moves end it, knowing nothing of the game.
//
// A move has a weight in each of several rows, and their sum says how promising it is. One row
// belongs to the player, one to the move before, and one to each two bytes of the key. So it learns
// "this move is good", "it answers that one", and "it is good when these cells are so". Weights
// rise with a cut-off and fall with a failure. Everything shares one small array, where a collision
// only blurs a guess: no value depends on any of it.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/search/detail/solver/node.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// The constant evaluator pays for each element, so it gets few, and no rows for the key.
inline constexpr std::uint32_t small_rows = 512;
inline constexpr std::uint32_t small_means = 128;
inline constexpr std::size_t small_history = small_rows + small_means;

inline constexpr std::uint32_t large_rows = 32768;
inline constexpr std::uint32_t large_means = 4096;

template <class Key>
inline constexpr std::size_t words_in = word_key<Key> ? 1 : 0;

/// Of a long key, only the start is looked at.
template <std::size_t Count>
inline constexpr std::size_t words_in<words<Count>> = Count < 8 ? Count : 8;

/// A move's name in the history. Neighbouring numbers get neighbouring slots, and so share cache
/// lines.
template <class Move>
[[nodiscard]] constexpr std::uint16_t slot_of([[maybe_unused]] const Move& made,
                                              [[maybe_unused]] std::uint32_t place) {
  if constexpr (word_key<Move>) {
    return static_cast<std::uint16_t>(made);
  } else if constexpr (keyable<Move>) {
    return static_cast<std::uint16_t>(key_traits<Move>::hash(made) >> 54U);
  } else {
    return static_cast<std::uint16_t>(place);
  }
}

template <class Key>
class move_history {
  using key = Key;

 public:
  /// The rows of one position, as offsets into the array.
  struct rows {
    std::uint32_t at[2 + 4 * words_in<key>];
    std::size_t count;
  };

  /// Empty until `wake` is called. After the rows come the means of `usual_work`.
  buffer<std::int16_t> weights;
  bool awake = false;

  constexpr void wake() {
    awake = true;
    mask_ = (std::is_constant_evaluated() ? small_rows : large_rows) - 1;
    means_mask_ = (std::is_constant_evaluated() ? small_means : large_means) - 1;
    weights.resize(std::size_t{mask_} + means_mask_ + 2);
  }

  /// `last_move` is the slot of the move that led here, and `mover` tells the two players apart.
  [[nodiscard]] constexpr rows rows_of([[maybe_unused]] parameter<key> identity,
                                       std::uint16_t last_move, bool mover) const {
    rows found{{row(0, 0, mover), row(1, last_move, mover)}, 2};
    if constexpr (words_in<key> != 0) {
      if (std::is_constant_evaluated()) return found;
      for (std::uint32_t piece = 0; piece < 4 * words_in<key>; ++piece) {
        const std::uint64_t bits = key_word(identity, piece / 4) >> piece % 4 * 16;
        found.at[found.count++] = row(2 + piece, static_cast<std::uint16_t>(bits), mover);
      }
    }
    return found;
  }

  [[nodiscard]] constexpr int promise(const rows& in, std::uint32_t slot) const {
    const std::int16_t* const all = weights.data();
    int sum = 0;
    for (std::size_t i = 0; i < in.count; ++i) sum += all[(in.at[i] + slot) & mask_];
    return sum;
  }

  /// The moves from `tried` have failed, and `last` has cut the search off. Each has a `slot` and
  /// an `effort`. The costlier a failure was, the more it teaches. The last move gains all that,
  /// and more if it took less effort than is `usual`: of two moves that win, the search wants the
  /// one that is cheaper to prove.
  template <class Attempt>
  constexpr void learn(const rows& in, const Attempt* tried, const Attempt* last, int usual) {
    int gain = saving_step * (usual - 1 - last->effort);
    for (; tried != last; ++tried) {
      if (gain < most_weight / 2) gain += failure_step * tried->effort;
      shift(in, tried->slot, -failure_step * tried->effort);
    }
    shift(in, last->slot, gain);
  }

  /// The running mean of the nodes that a search has taken so many plies from the root, with so
  /// many moves, for a player who is hoping for more than a draw or is not. It is 0 until one has
  /// ended.
  [[nodiscard]] constexpr std::int16_t& usual_work(std::size_t ply, bool hopeful,
                                                   std::uint32_t moves) {
    const std::uint32_t kind = row(0, static_cast<std::uint16_t>(ply), hopeful) + moves;
    return weights.data()[mask_ + 1 + (kind & means_mask_)];
  }

  static constexpr void add_to_mean(std::int16_t& usual, std::uint32_t work) {
    constexpr int most_work = 30'000;  // It fits 16 bits.
    const int sample = work < most_work ? static_cast<int>(work) + 1 : most_work;
    usual = static_cast<std::int16_t>(usual == 0 ? sample : usual + (sample - usual) / 16);
  }

 private:
  // These were tuned on twenty games, where anything within a factor of two did as well.
  static constexpr int weight_bits = 13;
  static constexpr int most_weight = 1 << weight_bits;
  static constexpr int failure_step = 60;
  static constexpr int saving_step = 32;

  static constexpr std::uint32_t row(std::uint32_t kind, std::uint32_t detail, bool mover) {
    return static_cast<std::uint32_t>(
        (std::uint64_t{kind << 17U | detail << 1U | mover} + 1) * 0x9e37'79b9'7f4a'7c15U >> 44U);
  }

  static constexpr std::uint64_t key_word(const key& identity, [[maybe_unused]] std::size_t index) {
    if constexpr (word_key<key>) {
      return identity;
    } else {
      return identity.at[index];
    }
  }

  /// Moves each weight part of the way toward its limit, so that old lessons fade.
  constexpr void shift(const rows& in, std::uint32_t slot, int step) {
    if (step == 0) return;
    std::int16_t* const all = weights.data();
    const int size = step < 0 ? -step : step;
    for (std::size_t i = 0; i < in.count; ++i) {
      std::int16_t& weight = all[(in.at[i] + slot) & mask_];
      weight = static_cast<std::int16_t>(weight + step - (weight * size >> weight_bits));
    }
  }

  std::uint32_t mask_ = 0;
  std::uint32_t means_mask_ = 0;
};

/// How a move ranks before its history is added: another turn for the mover comes first, and then
/// the fewest replies, since those are the cheapest to search and often the best.
constexpr std::int64_t rank_by_replies(bool flips, std::uint32_t replies) {
  constexpr int reply_weight = 8192;  // One reply fewer is worth so much history.
  constexpr int extra_turn_replies = 1000;
  return reply_weight * ((flips ? 0 : extra_turn_replies) - std::int64_t{replies});
}

/// Whether it pays to play all `moves` of a position before any is searched, if the search of such
/// a position takes `usual` nodes.
constexpr bool repays_looking_ahead(std::int16_t usual, std::uint32_t moves) {
  return usual == 0 || static_cast<std::uint32_t>(usual) >= 40 + 4 * moves;
}

}  // namespace foregone::detail
