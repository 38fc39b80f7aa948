// The work behind `perfect_player` and `verified_everywhere`: finding and valuing every reachable
// position, in a form that can stop and go on in another constant evaluation.
//
// Positions are found breadth first, and each keeps a list of the moves that lead to it. Values
// then flow backwards from the finished positions, so cycles do no harm: what is never settled is
// a draw.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/tables/identity.hpp>
#include <foregone/search/detail/tables/table_reader.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// An element that costs the evaluators nothing until it is assigned. They would otherwise run the
/// member initializers of every element of an array.
template <class T>
union lazy_slot {
  char none;
  T held;
};

template <class T>
struct eager_slot {
  T held;
};

template <class T>
using analysis_slot =
    std::conditional_t<std::is_trivially_copyable_v<T>, lazy_slot<T>, eager_slot<T>>;

enum class analysis_status : unsigned char {
  open,
  complete,
  too_large,
  cycle_with_scores,
  payoff_out_of_range,
  not_constant,
  broken_law,
};

/// Positions are numbered from 1, and 0 ends a list. `ByClass` is as for `identity`. A
/// unit of fuel is about one move. The evaluators store only the elements that are written.
template <keyed_game Game, bool ByClass = has_key<Game> || has_representative<Game>>
struct chained_analysis {
  using position = position_of<Game>;
  using key = identity_of<Game, ByClass>;
  using score = score_of<Game>;

  // Every link of the chain holds a copy, so the compiler's memory grows as the square of these.
  static constexpr std::uint32_t most_positions = 30'000;
  static constexpr std::uint32_t most_moves = 150'000;
  static constexpr unsigned hash_bits = 13;

  analysis_status status = analysis_status::open;
  std::uint32_t count = 0;
  std::uint32_t expanded = 0;
  std::uint32_t queued = 0;
  std::uint32_t passed_back = 0;
  std::uint32_t moves = 0;
  score greatest_grade = 0;    ///< In magnitude.
  std::uint64_t key_bits = 0;  ///< The OR of the keys, if they are words.

  /// A hash table of linked lists.
  std::uint32_t newest[1U << hash_bits]{};
  std::uint32_t older[most_positions + 1]{};
  analysis_slot<key> keys[most_positions + 1]{};

  analysis_slot<position> positions[most_positions + 1]{};
  score grades[most_positions + 1]{};         ///< Final once `open_moves` is 0.
  int open_moves[most_positions + 1]{};       ///< The moves whose grade may still matter.
  std::uint32_t queue[most_positions + 1]{};  ///< Settled positions, the shortest games first.

  /// The moves into each position. One is a single number, which is a third of the compiler's
  /// memory: from the low bit, whether the mover stays, its source (16 bits), and the next move.
  std::uint32_t first_arrival[most_positions + 1]{};
  std::uint64_t arrivals[most_moves + 1]{};
  score rewards[has_reward<Game> ? most_moves + 1 : 1]{};

  constexpr chained_analysis(const Game& rules, const position& start) {
    // GCC finds an element at once if all before it are written, and otherwise has to search.
    older[0] = first_arrival[0] = 0;
    arrivals[0] = 0;
    rewards[0] = 0;
    grades[0] = open_moves[0] = 0;
    keys[0] = {.held = key{}};
    positions[0] = {.held = start};
    static_cast<void>(number_of(rules, start));
  }

  constexpr void run(const Game& rules, std::int64_t fuel) {
    buffer<move_of<Game>> listed;
    while (fuel > 0 && status == analysis_status::open) {
      if (expanded < count) {
        fuel -= expand(rules, ++expanded, listed);
      } else if (passed_back < queued) {
        fuel -= pass_back(queue[passed_back++]);
      } else {
        const bool endless = scored_game<Game> && queued < count;
        status = endless ? analysis_status::cycle_with_scores : analysis_status::complete;
      }
    }
  }

  [[nodiscard]] constexpr score grade(std::uint32_t number) const {
    return open_moves[number] == 0 ? grades[number] : 0;
  }

  /// The position from which this one was first reached.
  [[nodiscard]] constexpr std::uint32_t parent(std::uint32_t number) const {
    std::uint64_t at = first_arrival[number];
    while (arrivals[at] >> 17U != 0) at = arrivals[at] >> 17U;
    return static_cast<std::uint32_t>(arrivals[at] >> 1U & 0xffffU);
  }

 private:
  /// Adds `p` if it is new.
  constexpr std::uint32_t number_of(const Game& rules, const position& p) {
    const key identity = detail::identity<ByClass>(rules, p);
    const std::uint64_t list = key_traits<key>::hash(identity) >> (64 - hash_bits);
    for (std::uint32_t at = newest[list]; at != 0; at = older[at]) {
      if (key_traits<key>::equal(keys[at].held, identity)) return at;
    }
    if (count == most_positions) {
      status = analysis_status::too_large;
      return 0;
    }
    if constexpr (word_key<key>) key_bits |= identity;
    older[++count] = newest[list];
    keys[count] = {.held = identity};
    positions[count] = {.held = p};
    first_arrival[count] = 0;
    return newest[list] = count;
  }

  constexpr int expand(const Game& rules, std::uint32_t number, buffer<move_of<Game>>& listed) {
    const position p = positions[number].held;
    move_of<Game>* const made = listed.data();
    const std::size_t room = listed.capacity();
    const auto offered = static_cast<int>(detail::list_moves(rules, p, made, room));
    if (static_cast<std::size_t>(offered) > room) {
      listed.reserve(static_cast<std::size_t>(offered));
      return expand(rules, number, listed);
    }
    for (int place = 0; place < offered; place += 1) {
      if (moves == most_moves) status = analysis_status::too_large;
      if (status != analysis_status::open) break;
      const position next = rules.play(p, made[place]);
      const std::uint32_t target = number_of(rules, next);
      arrivals[++moves] = std::uint64_t{first_arrival[target]} << 17U | number << 1U |
                          (foregone::same_mover(rules, p, next) ? 1U : 0U);
      first_arrival[target] = moves;
      if constexpr (has_reward<Game>)
        rewards[moves] = checked(detail::move_score(rules, p, made[place]));
    }
    open_moves[number] = offered;
    grades[number] = offered > 0 ? -scoring<Game>::most : checked(detail::final_score(rules, p));
    if (offered == 0 && (scored_game<Game> || grades[number] != 0)) settle(number);
    return offered + 1;
  }

  /// The queue is in order of distance, so the first win is the fastest, and the last loss is the
  /// slowest. Draws are not passed back, and so a position with a drawn move stays open.
  constexpr int pass_back(std::uint32_t number) {
    int seen = 0;
    for (std::uint64_t at = first_arrival[number]; at != 0; at = arrivals[at] >> 17U, ++seen) {
      const auto source = static_cast<std::uint32_t>(arrivals[at] >> 1U & 0xffffU);
      if (open_moves[source] == 0) continue;
      score found = detail::grade_of_move<Game>(grades[number], (arrivals[at] & 1U) != 0);
      if constexpr (has_reward<Game>) found = checked(std::int64_t{found} + rewards[at]);
      if (!scored_game<Game> || found > grades[source]) grades[source] = found;
      if (--open_moves[source] == 0 || (!scored_game<Game> && found > 0)) settle(source);
    }
    return seen / 3 + 1;
  }

  constexpr score checked(std::int64_t number) {
    if (detail::is_valid_payoff<Game>(number)) return static_cast<score>(number);
    status = analysis_status::payoff_out_of_range;
    return 0;
  }

  constexpr void settle(std::uint32_t number) {
    open_moves[number] = 0;
    queue[queued++] = number;
    const score size = grades[number] < 0 ? -grades[number] : grades[number];
    if (size > greatest_grade) greatest_grade = size;
  }
};

}  // namespace foregone::detail
