// Visiting every reachable position with its value, and finding one of which a claim is false.
#pragma once

#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tables/predicate.hpp>
#include <foregone/search/detail/tables/survey.hpp>
#include <foregone/search/retrograde.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace foregone {

/// A position of which a claim is false, and a shortest way there from the start. With dice, the
/// moves lead there if they land as they must.
template <detail::game_or_chance_game Game>
struct counterexample {
  position_of<Game> position = position_of<Game>();    ///< Where the claim is false.
  value_of<Game> value{};                              ///< Its value, for the player to move.
  std::optional<detail::deferred<int, Game>> plies{};  ///< Its distance, as in a `solution`.
  std::vector<move_of<Game>> moves{};                  ///< The moves from the start.
};

namespace detail {

template <class Game>
concept claimable = keyed_rules<Game> && has_distinct_positions<Game>;

template <class T>
using not_claimable = std::conditional_t<keyed_rules<T>, indistinct_positions<T>, not_keyed<T>>;

/// Solves the game, and then calls `test(p, rating)` on each position until it is false.
template <keyed_rules Game, class Test>
class position_tour : public blind_to_moves {
  using walked = listed_rules<Game, false>;

 public:
  /// How a position was first reached.
  struct origin {
    std::uint32_t from = 0;
    std::uint32_t place = 0;
  };

  constexpr position_tour(const Game& rules, Test test)
      : rules_(rules), walked_(detail::as_listed<false>(rules)), test_(std::move(test)) {}

  std::size_t visited = 0;  ///< The positions that have passed the test.
  std::optional<counterexample<Game>> refutation;

  [[nodiscard]] constexpr maybe_failure run(const position_of<Game>& start,
                                            const retrograde_options& options) {
    auto limits = budget::open<Game>(options);
    if (!limits) return limits.error();
    if (const auto cause =
            detail::solve_all(solved_, rules_, std::span(&start, 1), options, *limits)) {
      return cause;
    }
    if constexpr (!has_key<Game> && !has_representative<Game>) {
      // The table has every position, in the order of the survey, which need only find the way.
      for (; visited < solved_.size(); ++visited) {
        if (!limits->spend()) return limits->cause(visited, " positions");
        if (!passes(solved_.store.position(visited), solved_.rating_at(visited))) break;
      }
      if (!refutation) return {};
    }
    survey<walked, origin, false> positions(walked_, origins_, *limits);
    if (positions.start_from(start) && positions.run(*this) && !refutation) return {};
    if (is_lawless_) {
      return failure(
          error_kind::broken_rules, because<struct symmetric_positions_must_play_alike>,
          "positions with the same key or representative do not play alike: see check_rules");
    }
    if (!refutation || traced_ <= visited) return positions.cause();
    retrace(detail::unshared(start));
    return {};
  }

  constexpr bool arrived(const move_taken& made, std::uint32_t number) {
    if (number == traced_) origins_[traced_++] = {made.from, made.place};
    return true;
  }

  constexpr bool listed(std::uint32_t /*number*/, const position_of<Game>& p,
                        std::uint32_t /*moves*/) {
    if (refutation) return traced_ <= visited;
    const auto rated = solved_.find_rating(rules_, p);
    is_lawless_ = !rated;
    if (is_lawless_ || !passes(p, *rated)) return false;
    visited += 1;
    return true;
  }

 private:
  constexpr bool passes(const position_of<Game>& p, const table_rating<Game>& rated) {
    if (test_(p, rated)) return true;
    refutation.emplace(counterexample<Game>{p, detail::value_of_rating<Game>(rated),
                                            detail::plies_of_rating<Game>(rated)});
    return false;
  }

  constexpr void retrace(position_of<Game> p) {
    buffer<std::uint32_t> places;
    for (std::size_t at = visited; at != 0; at = origins_[at].from) {
      places.push_back(origins_[at].place);
    }
    for (; !places.empty(); places.pop_back()) {
      refutation->moves.push_back(detail::move_at(rules_, p, place_of_move(p, places.back())));
      p = walked_.play(p, detail::move_at(walked_, p, places.back()));
    }
  }

  /// With dice, the survey has counted landings.
  [[nodiscard]] constexpr std::size_t place_of_move([[maybe_unused]] const position_of<Game>& p,
                                                    std::size_t place) const {
    if constexpr (chance_game<Game>) {
      const move_list<walked> landings(walked_, p);
      std::size_t moves = 0;
      for (std::size_t i = 1; i <= place; ++i) moves += landings[i].note.is_first ? 1U : 0U;
      return moves;
    } else {
      return place;
    }
  }

  const Game& rules_;
  std::conditional_t<game<Game>, const Game&, walked> walked_;
  Test test_;
  whole_table<Game> solved_;
  hash_map<identity_of<walked, false>, origin> origins_;
  std::uint32_t traced_ = 1;
  bool is_lawless_ = false;
};

}  // namespace detail

/// `for_each_position`, but it returns its error as a value.
template <detail::claimable Game, detail::position_visitor<Game> Visit>
[[nodiscard]] constexpr expected<std::size_t> try_for_each_position(
    const Game& rules, const position_of<Game>& start, Visit&& visit,
    const retrograde_options& options = {}) {
  const auto test = [&visit](const position_of<Game>& p, const detail::table_rating<Game>& rated) {
    static_cast<void>(detail::call_with_rating<Game>(visit, p, rated));
    return true;
  };
  detail::position_tour tour(rules, test);
  if (const auto cause = tour.run(start, options)) return *cause;
  return tour.visited;
}

/// Calls `visit(p, value)`, or `visit(p, value, plies)`, once for each position that play from
/// `start` can reach, the nearest first, and gives their number. That includes each of those
/// that share a `key` or a `representative`.
/// Errors: those of `retrograde`.
template <detail::claimable Game, detail::position_visitor<Game> Visit>
constexpr std::size_t for_each_position(const Game& rules, const position_of<Game>& start,
                                        Visit&& visit, const retrograde_options& options = {}) {
  return foregone::try_for_each_position(rules, start, visit, options).value();
}

/// `find_counterexample`, but it returns its error as a value.
template <detail::claimable Game, detail::position_predicate<Game> Claim>
[[nodiscard]] constexpr expected<std::optional<counterexample<Game>>> try_find_counterexample(
    const Game& rules, const position_of<Game>& start, Claim&& claim,
    const retrograde_options& options = {}) {
  const auto test = [&claim](const position_of<Game>& p, const detail::table_rating<Game>& rated) {
    return static_cast<bool>(detail::call_with_rating<Game>(claim, p, rated));
  };
  detail::position_tour tour(rules, test);
  if (const auto cause = tour.run(start, options)) return *cause;
  return std::move(tour.refutation);
}

/// The position nearest to `start` of which `claim` is false, or none if it holds everywhere. It is
/// called as `claim(p, value)`, or `claim(p, value, plies)`.
/// Errors: those of `retrograde`.
template <detail::claimable Game, detail::position_predicate<Game> Claim>
[[nodiscard]] constexpr std::optional<counterexample<Game>> find_counterexample(
    const Game& rules, const position_of<Game>& start, Claim&& claim,
    const retrograde_options& options = {}) {
  return foregone::try_find_counterexample(rules, start, claim, options).value();
}

template <class T>
  requires(!detail::claimable<T>)
detail::not_claimable<T> try_for_each_position(const T&, detail::anything, detail::anything,
                                               const retrograde_options& = {});

template <class T>
  requires(!detail::claimable<T>)
detail::not_claimable<T> try_find_counterexample(const T&, detail::anything, detail::anything,
                                                 const retrograde_options& = {});

template <class T>
  requires(!detail::claimable<T>)
detail::not_claimable<T> for_each_position(const T&, detail::anything, detail::anything,
                                           const retrograde_options& = {});

template <class T>
  requires(!detail::claimable<T>)
detail::not_claimable<T> find_counterexample(const T&, detail::anything, detail::anything,
                                             const retrograde_options& = {});

}  // namespace foregone
