// The laws that every game keeps, each as a test of one position: determinism, two players,
// keys and symmetry.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/detail/move_list.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/core/key.hpp>
#include <foregone/core/random.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// The result of a test. It is true if a law is broken.
struct breach {
  constexpr breach() = default;
  constexpr breach(reason cause, const char* words) : found(true), why(cause), law(words) {}
  constexpr explicit operator bool() const { return found; }

  bool found = false;
  reason why = nullptr;
  const char* law = "";
};

inline constexpr breach past_the_limit{
    because<struct a_payoff_is_out_of_range>,
    "each `reward` and `payoff`, and their running total, must be at most 2 * 10^9 either way, or "
    "4 * 10^18 with a `score` of 64 bits"};

/// Whether `a` and `b` are equal. If there is no way to tell, it is `otherwise`.
template <class T>
constexpr bool equal_or([[maybe_unused]] bool otherwise, [[maybe_unused]] const T& a,
                        [[maybe_unused]] const T& b) {
  if constexpr (keyable<T>) {
    return key_traits<T>::equal(a, b);
  } else if constexpr (has_equality<T>) {
    return a == b;
  } else {
    return otherwise;
  }
}

/// Whether nothing tells the positions `a` and `b` apart. What a `key` leaves out does not count.
template <game Game>
constexpr bool same_position([[maybe_unused]] const Game& rules, const position_of<Game>& a,
                             const position_of<Game>& b) {
  if constexpr (keyed_game<Game> && (has_key<Game> || !can_compare<position_of<Game>>)) {
    return detail::equal_or(false, a, b) ||
           detail::equal_or(true, detail::position_key(rules, a), detail::position_key(rules, b));
  } else {
    return detail::equal_or(true, a, b);
  }
}

/// Whether nothing tells the moves `a` and `b` of `p` apart.
template <game Game>
constexpr bool same_move([[maybe_unused]] const Game& rules,
                         [[maybe_unused]] const position_of<Game>& p, const move_of<Game>& a,
                         const move_of<Game>& b) {
  if constexpr (can_compare<move_of<Game>>) {
    return detail::equal_or(true, a, b);
  } else {
    return detail::same_position<Game>(rules, rules.play(p, a), rules.play(p, b));
  }
}

/// The place of `m` among `moves`, which are those of `p`, or their number if it is not legal.
template <game Game>
constexpr std::size_t place_of(const move_of<Game>& m, const Game& rules,
                               const position_of<Game>& p, const move_list<Game>& moves) {
  std::size_t place = 0;
  while (place < moves.size() && !detail::same_move(rules, p, moves[place], m)) ++place;
  return place;
}

template <game Game>
constexpr std::size_t random_place(const move_list<Game>& moves, random_source& random) {
  return random.below(static_cast<std::uint32_t>(moves.size()));
}

template <game Game>
constexpr breach check_play(const Game& rules, const position_of<Game>& p, const move_of<Game>& m) {
  constexpr reason why = because<struct the_rules_are_not_deterministic>;
  const position_of<Game> next = rules.play(p, m);
  if (!detail::same_position<Game>(rules, next, rules.play(p, m))) {
    return {why, "`play` must give the same position every time"};
  }
  const std::int64_t gain = detail::move_score(rules, p, m);
  if (gain != detail::move_score(rules, p, m)) return {why, "`reward` must be the same every time"};
  return {};
}

template <game Game>
constexpr breach check_determinism(const Game& rules, const position_of<Game>& p,
                                   const move_list<Game>& moves) {
  constexpr reason why = because<struct the_rules_are_not_deterministic>;
  const move_list again(rules, p);
  constexpr breach other_moves{why,
                               "`moves` must offer the same moves in the same order every time, "
                               "and with dice `play` must give the same landings"};
  if (again.size() != moves.size()) return other_moves;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (const breach found = detail::check_play(rules, p, moves[i])) return found;
    if (!detail::same_move(rules, p, moves[i], again[i])) return other_moves;
  }
  if (has_to_move<Game> && !foregone::same_mover(rules, p, p)) {
    return {why, "`to_move` must give the same player every time"};
  }
  if constexpr (has_key<Game> && keyed_game<Game>) {
    if (!detail::equal_or(true, detail::position_key(rules, p),
                          detail::position_key(rules, position_of<Game>(p)))) {
      return {why, "`key` must be the same every time"};
    }
  }
  if (!moves.empty()) return {};
  const std::int64_t score = detail::final_score(rules, p);
  if (score != detail::final_score(rules, p)) return {why, "`payoff` must be the same every time"};
  return {};
}

/// `lead` is the sum of the rewards on the way to `p`, for the player to move there.
template <game Game>
constexpr breach check_range(const Game& rules, const position_of<Game>& p,
                             const move_list<Game>& moves, std::int64_t lead) {
  if (!detail::is_valid_payoff<Game>(lead)) return past_the_limit;
  for (const move_of<Game>& m : moves) {
    if (!detail::is_valid_payoff<Game>(detail::move_score(rules, p, m))) return past_the_limit;
  }
  if (!moves.empty()) return {};
  const std::int64_t score = detail::final_score(rules, p);
  if (detail::is_valid_payoff<Game>(score) && detail::is_valid_payoff<Game>(lead + score))
    return {};
  if (has_large_scores<Game>) return past_the_limit;
  return {because<struct a_payoff_is_out_of_range>,
          "`payoff` must be a loss, a draw, a win, or a score of at most 100000000 either way"};
}

/// `first` and `second` are positions with different players to move.
template <game Game>
constexpr breach check_players(const Game& rules, const position_of<Game>& p,
                               const position_of<Game>& first, const position_of<Game>& second) {
  if (foregone::same_mover(rules, p, first) || foregone::same_mover(rules, p, second)) return {};
  return {because<struct a_game_has_two_players>,
          "`to_move` must name one of two players, but it names a third"};
}

/// `p` and `q` have the same key. This plays the same random moves in both, `plies` at most.
template <keyed_game Game>
constexpr breach check_twins(const Game& rules, position_of<Game> p, position_of<Game> q,
                             std::int64_t& plies, random_source& random) {
  constexpr breach differ{because<struct positions_with_the_same_key_play_differently>,
                          "`key` must be unique, but two positions with the same key differ in "
                          "their moves, turns or payoffs (for symmetry, use `representative`)"};
  for (; plies > 0 && !detail::equal_or(false, p, q); --plies) {
    const move_list moves(rules, p);
    const move_list twin_moves(rules, q);
    if (moves.size() != twin_moves.size()) return differ;
    if (moves.empty())
      return detail::final_score(rules, p) == detail::final_score(rules, q) ? breach{} : differ;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (!detail::equal_or(true, moves[i], twin_moves[i])) return differ;
      if constexpr (has_reward<Game>) {
        if (rules.reward(p, moves[i]) != rules.reward(q, twin_moves[i])) {
          return {
              differ.why,
              "`key` must be unique, but two positions with the same key differ in their rewards"};
        }
      }
    }
    const std::size_t place = detail::random_place(moves, random);
    const position_of<Game> next = rules.play(p, moves[place]);
    const position_of<Game> twin_next = rules.play(q, twin_moves[place]);
    if (foregone::same_mover(rules, p, next) != foregone::same_mover(rules, q, twin_next))
      return differ;
    p = next;
    q = twin_next;
  }
  return {};
}

/// Symmetric positions have the same payoff, and their moves lead to the same symmetry classes. If
/// that holds everywhere, they have the same value and the same distance.
template <keyed_game Game>
  requires has_representative<Game>
constexpr breach check_symmetry(const Game& rules, const position_of<Game>& p,
                                const move_list<Game>& moves) {
  constexpr reason why = because<struct a_representative_is_not_symmetric_to_its_position>;
  const position_of<Game> image = rules.representative(p);
  if (!detail::equal_or(true, detail::class_key(rules, image),
                        detail::position_key(rules, image))) {
    return {
        why,
        "`representative` must be one fixed position of its class, but it changes its own result"};
  }
  if (detail::equal_or(false, p, image)) return {};

  // For each class and reward, bits 0 and 1 say that `p` reaches it without and with an extra turn,
  // and bits 2 and 3 say the same of `image`.
  using arrival =
      std::conditional_t<has_reward<Game>, std::pair<key_of<Game>, std::int64_t>, key_of<Game>>;
  hash_map<arrival, unsigned> reached;
  const auto mark = [&, &rules = rules](const position_of<Game>& from, const move_of<Game>& m,
                                        unsigned bit) {
    const position_of<Game> next = rules.play(from, m);
    std::size_t number = 0;
    if constexpr (has_reward<Game>) {
      number = reached.insert({detail::class_key(rules, next), detail::move_score(rules, from, m)});
    } else {
      number = reached.insert(detail::class_key(rules, next));
    }
    reached[number] |= foregone::same_mover(rules, from, next) ? 2 * bit : bit;
  };
  for (const move_of<Game>& m : moves) mark(p, m, 1);
  for (const move_of<Game>& m : move_list(rules, image)) mark(image, m, 4);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (reached[i] % 4 == reached[i] / 4) continue;
    return {why, has_reward<Game> ? "`representative` must be symmetric to its position, but their "
                                    "moves differ in their rewards or lead to different classes"
                                  : "`representative` must be symmetric to its position, but their "
                                    "moves lead to different "
                                    "classes"};
  }
  if (!moves.empty() || detail::final_score(rules, p) == detail::final_score(rules, image))
    return {};
  return {why, "`representative` must be symmetric to its position, but their payoffs differ"};
}

}  // namespace foregone::detail
