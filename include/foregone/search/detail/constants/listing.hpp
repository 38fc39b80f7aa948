// Finding every position that play can reach, breadth first, as one link of a chain.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/search/detail/constants/linked_table.hpp>
#include <foregone/search/detail/solver/children.hpp>
#include <foregone/search/detail/tables/identity.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A unit of fuel is one position or one move.
inline constexpr std::uint32_t most_listing_fuel = short_evaluations ? 32'768 : 131'072;

inline constexpr std::uint32_t most_listed_positions = 250'000;

/// What a listing covers.
struct coverage {
  bool by_class;          ///< Positions with the same `key` or `representative` count as one.
  bool promising;         ///< Only `promising_moves` are played.
  bool forwards = false;  ///< Each move keeps where it leads.
};

/// Positions are numbered from 1 as they are found, and each keeps a list of the moves into it.
template <keyed_game Game, coverage Covers>
struct constant_listing {
  using position = position_of<Game>;
  using key = identity_of<Game, Covers.by_class>;
  using score = score_of<Game>;

  /// An evaluation that needs more fails, and the chain tries again with less fuel.
  static constexpr std::uint32_t room = most_listing_fuel + 1024;

  struct position_columns {
    lazy<position> positions[room];
  };

  struct expansion_columns {
    std::uint32_t move_counts[room];
    score payoffs[room];  ///< 0 if there are moves.
  };

  struct move_columns {
    std::uint32_t sources[room];
    std::uint32_t earlier[room];  ///< The move before it in the list of its target, or 0.
    std::uint32_t targets[Covers.forwards ? room : 1];
    bool extra_turns[has_to_move<Game> ? room : 1];
    score rewards[has_reward<Game> ? room : 1];
  };

  constant_fault fault = constant_fault::none;
  std::size_t roots_entered = 0;
  std::uint64_t key_bits = 0;  ///< The OR of the keys, if they are words.
  linked_table<key, position_columns, room> found{};
  ledger<expansion_columns> expanded{};  ///< A row for each position whose moves have been played.
  ledger<move_columns> moves{};
  whole_array<std::uint32_t, most_listed_positions + 2> last_move_into{};

  [[nodiscard]] constexpr std::uint32_t size() const { return found.rows.end - 1; }

  [[nodiscard]] constexpr bool done(std::size_t roots) const {
    return fault != constant_fault::none ||
           (roots_entered == roots && expanded.end == found.rows.end);
  }

  constexpr void follow(const constant_listing& earlier) {
    roots_entered = earlier.roots_entered;
    key_bits = earlier.key_bits;
    found.follow(earlier.found);
    expanded.follow(earlier.expanded);
    moves.follow(earlier.moves);
    last_move_into = earlier.last_move_into;
    last_move_into.at[0] = 0;  // GCC finds an element at once only if all before it are written.
  }

  /// `root(i)` gives the positions to start from.
  constexpr void run(const Game& rules, const auto& root, std::size_t roots, std::int64_t fuel) {
    for (; fuel > 0 && roots_entered < roots; fuel -= 1) enter(rules, root(roots_entered++));
    while (fuel > 0 && expanded.end < found.rows.end && fault == constant_fault::none) {
      fuel -= 1 + expand(rules, position_at(expanded.end));
    }
  }

  [[nodiscard]] constexpr position position_at(std::uint32_t number) const {
    const auto* const link = found.rows.holder(number);
    return link->own.values.positions[number - link->first];
  }

  [[nodiscard]] constexpr key key_at(std::uint32_t number) const {
    const auto* const link = found.rows.holder(number);
    return link->own.keys[number - link->first];
  }

  /// 0 if it is not listed.
  [[nodiscard]] constexpr std::uint32_t number_of(const Game& rules, const position& p) const {
    const key identity = key_for(rules, p);
    return found.find(identity, found.list_of(identity));
  }

  /// The position from which this one, which is no root, was first reached.
  [[nodiscard]] constexpr std::uint32_t parent(std::uint32_t number) const {
    std::uint32_t source = 0;
    for (std::uint32_t row = last_move_into.at[number]; row != 0;) {
      const auto* const link = moves.holder(row);
      source = link->own.sources[row - link->first];
      row = link->own.earlier[row - link->first];
    }
    return source;
  }

 private:
  /// It is not static, since GCC would then remember each call.
  [[nodiscard]] constexpr key key_for([[maybe_unused]] const Game& rules,
                                      parameter<position> p) const {
    if constexpr (is_own_key<Game>) {
      return FOREGONE_BIT_CAST(word_of<position>, p);
    } else {
      return detail::identity<Covers.by_class>(rules, p);
    }
  }

  /// Gives the number of `p`, and adds it if it is new.
  constexpr std::uint32_t enter(const Game& rules, parameter<position> p) {
    const key identity = key_for(rules, p);
    const std::uint32_t list = found.list_of(identity);
    if (const std::uint32_t known = found.find(identity, list); known != 0) return known;
    const std::uint32_t number = found.rows.end;
    if (number > most_listed_positions) {
      fault = constant_fault::too_many_positions;
      return 0;
    }
    if constexpr (word_key<key>) key_bits |= identity;
    const std::uint32_t index = found.add(identity, list);
    found.rows.own.values.positions[index] = p;
    last_move_into.at[number] = 0;
    return number;
  }

  /// Plays the moves of the next position, which is `p`, and gives their count. Rules that are a
  /// constant keep no scratch space, so they may be called from inside their own callback.
  constexpr std::uint32_t expand(const Game& rules, parameter<position> p) {
    const std::uint32_t first = moves.end;
    const auto play = [&, &p = p, &rules = rules](parameter<move_of<Game>> made) {
      const position next = rules.play(p, made);
      const std::uint32_t target = enter(rules, next);
      const std::uint32_t index = moves.end - moves.first;
      moves.own.sources[index] = expanded.end;
      moves.own.earlier[index] = last_move_into.at[target];
      if constexpr (Covers.forwards) moves.own.targets[index] = target;
      if constexpr (has_to_move<Game>) {
        moves.own.extra_turns[index] = foregone::same_mover(rules, p, next);
      }
      if constexpr (has_reward<Game>) {
        moves.own.rewards[index] = checked(detail::move_score(rules, p, made));
      }
      last_move_into.at[target] = moves.end;
      moves.end += 1;
    };
    if constexpr (Covers.promising) {
      detail::offer_moves(rules, p, true, play);
    } else {
      rules.moves(p, play);
    }
    if (moves.end > moves.most_rows - room) fault = constant_fault::too_large;

    const std::uint32_t count = moves.end - first;
    const std::uint32_t index = expanded.end - expanded.first;
    expanded.own.move_counts[index] = count;
    expanded.own.payoffs[index] = count == 0 ? checked(detail::final_score(rules, p)) : 0;
    expanded.end += 1;
    return count;
  }

  constexpr score checked(std::int64_t points) {
    if (detail::is_valid_payoff<Game>(points)) return static_cast<score>(points);
    fault = constant_fault::payoff_out_of_range;
    return 0;
  }
};

}  // namespace foregone::detail
