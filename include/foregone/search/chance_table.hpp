// The table of a game with dice, in which a value is a pair of proved bounds.
#pragma once

#include <foregone/search/detail/chance/build_chance_table.hpp>
#include <foregone/search/solution.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace foregone {

/// What `retrograde` returns for a game with dice. It keeps its own copy of the rules. A value
/// bounds the mover's expected share of the point, or in a game with scores the expected margin. To
/// ask `value`, `best` or `move_values` of a position that it does not contain is an error.
template <detail::keyed_chance_game Game>
class chance_table {
  using position = position_of<Game>;
  using store = decltype(detail::valued_positions<Game>::store);

 public:
  /// For the library's own use.
  constexpr chance_table(Game rules, detail::valued_positions<Game> found)
      : played_{std::move(rules)}, found_(std::move(found)) {}

  [[nodiscard]] constexpr const Game& rules() const { return played_.rules; }

  /// The number of reachable positions. Those with the same `representative` count once.
  [[nodiscard]] constexpr std::size_t size() const noexcept { return found_.known.best.size(); }

  [[nodiscard]] constexpr bool contains(const position& p) const {
    return found_.store.keys.find(store::key_for(played_, p)) < detail::no_number;
  }

  [[nodiscard]] constexpr value_bounds<double> value(const position& p) const {
    const std::uint32_t seat = 2 * number_of(p);
    return found_.known.scale.bounds(found_.known.levels[seat], found_.known.levels[seat + 1]);
  }

  /// Always playing this gets at least the lower bound, against any play. None if `p` is over.
  [[nodiscard]] constexpr std::optional<move_of<Game>> best(const position& p) const {
    const std::uint32_t number = number_of(p);
    std::optional<move_of<Game>> safest;
    std::uint64_t least = UINT64_MAX;
    for (const move_of<Game>& m : moves_of(p)) {
      const weighed_move gives = weigh(p, m);
      const bool is_safe = gives.other <= found_.known.levels[2 * number + 1];
      if (is_safe && gives.signature == found_.known.best[number]) return m;
      if (gives.other >= least) continue;
      safest = std::optional(m);
      least = gives.other;
    }
    return safest;
  }

  /// The value of each move, in the order offered.
  [[nodiscard]] constexpr std::vector<move_value<Game>> move_values(const position& p) const {
    static_cast<void>(number_of(p));
    std::vector<move_value<Game>> all;
    for (const move_of<Game>& m : moves_of(p)) {
      const weighed_move gives = weigh(p, m);
      all.push_back({m, found_.known.scale.bounds(gives.mover, gives.other)});
    }
    return all;
  }

  /// The value and the best move at once, as `solve` gives them. None if `p` is not in the table.
  [[nodiscard]] constexpr std::optional<solution<Game>> find(const position& p) const {
    if (!contains(p)) return std::nullopt;
    return solution<Game>{value(p), best(p)};
  }

 private:
  struct weighed_move {
    std::uint64_t mover = 0;
    std::uint64_t other = 0;
    std::uint32_t signature = 0;
  };

  [[nodiscard]] constexpr std::uint32_t number_of(const position& p) const {
    const std::uint64_t number = found_.store.keys.find(store::key_for(played_, p));
    if (number < detail::no_number) return static_cast<std::uint32_t>(number);
    detail::raise(
        {error_kind::bad_input,
         detail::because<struct the_position_cannot_be_reached_from_the_start_of_the_table>,
         "the position is not in the table, as it cannot be reached from the start that "
         "retrograde was given"});
  }

  [[nodiscard]] constexpr std::vector<move_of<Game>> moves_of(const position& p) const {
    std::vector<move_of<Game>> offered;
    rules().moves(p, [&offered](const move_of<Game>& m) { offered.push_back(m); });
    return offered;
  }

  [[nodiscard]] constexpr weighed_move weigh(const position& p, const move_of<Game>& m) const {
    std::vector<std::pair<position, std::uint32_t>> landings;
    const auto keep = [&landings](const position& next, std::uint32_t weight) {
      landings.emplace_back(next, weight);
    };
    const detail::dice_fault fault = detail::for_each_landing(rules(), p, m, keep);
    if (fault != detail::dice_fault::none) detail::raise(detail::failure_of(fault));

    const detail::ceilings& known = found_.known;
    detail::mean_level mover;
    detail::mean_level other;
    std::uint32_t total = 0;
    std::uint32_t signature = 0;
    for (const auto& [next, weight] : landings) {
      const std::uint32_t seat =
          2 * number_of(next) + (foregone::same_mover(played_, p, next) ? 0 : 1);
      mover.add(known.levels[seat], weight);
      other.add(known.levels[seat ^ 1U], weight);
      total += weight;
      signature += detail::signature(seat, weight);
    }
    std::int64_t reward = 0;
    if constexpr (has_reward<Game>) reward = rules().reward(p, m);
    return {known.scale.plus(mover.rounded_up(total), reward),
            known.scale.plus(other.rounded_up(total), -reward), signature};
  }

  detail::chosen_dice<Game, true> played_;
  detail::valued_positions<Game> found_;
};

}  // namespace foregone
