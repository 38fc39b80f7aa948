// Testing the laws of a game along random lines of play.
#pragma once

#include <foregone/core/check_options.hpp>
#include <foregone/core/detail/check/hooks.hpp>
#include <foregone/core/detail/check/playouts.hpp>
#include <foregone/core/detail/check/split_law.hpp>
#include <foregone/core/detail/unshared.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

inline constexpr law_set every_law{true, true, true, true};

/// Each game is played forwards, with the tests that need no values, and then walked backwards from
/// its end, where values are cheapest to find. A unit of fuel is a position or one of its moves.
template <game Game, law_set Laws>
class rules_checker {
  using position = position_of<Game>;

 public:
  /// It stops early once `limits` are spent, and looks no further than `most_plies` ahead.
  constexpr rules_checker(const Game& rules, const check_options& options,
                          const budget& limits = {}, std::size_t most_plies = SIZE_MAX)
      : rules_(rules),
        limits_(limits),
        most_plies_(most_plies),
        random_(options.seed),
        nodes_(detail::nodes_to_check(options)) {}

  /// The first law that is found broken, if any.
  [[nodiscard]] constexpr maybe_failure run(const position& start) {
    for (; fuel_ > 0 && !limits_.spent(); ++report_.games) {
      const std::int64_t before = fuel_;
      breach found = forwards(detail::unshared(start));
      if constexpr (Laws.search_hooks) {
        if (!found) found = backwards();
      }
      if (found) return located(found);
      // A brief check need not play a tiny game many times.
      if (!Laws.thorough && before - fuel_ < least_per_game) fuel_ = before - least_per_game;
    }
    return {};
  }

  [[nodiscard]] constexpr const rules_report& report() const { return report_; }

  /// A wide position may take it past the fuel that it was given.
  [[nodiscard]] constexpr std::uint64_t fuel_used() const {
    return static_cast<std::uint64_t>(nodes_ - fuel_);
  }

 private:
  struct step {
    position reached;
    std::int64_t by;  // the move if it is an integer, and otherwise its place among those offered
  };

  static constexpr bool splits =
      Laws.thorough && impartial_game<Game> && keyed_game<Game> && has_split<Game>;
  static constexpr bool needs_values =
      Laws.search_hooks && (has_bounds<Game> || has_promising_moves<Game>);
  static constexpr bool checks_keys = Laws.keys && has_key<Game> && keyed_game<Game>;

  static constexpr std::int64_t least_per_game = 32;

  /// Unless the check is thorough, a position with more moves has just one of them tested.
  static constexpr std::size_t widest() { return std::is_constant_evaluated() ? 32 : 1024; }

  constexpr breach forwards(const position& start) {
    line_.truncate(0);
    line_.push_back({start, 0});
    lead_ = 0;
    const std::int64_t stop = fuel_ - length_of_game();
    for (;;) {
      const position p = line_.back().reached;
      std::size_t count = 0;
      rules_.moves(p, [&count](const move_of<Game>& /*made*/) { ++count; });
      ++report_.positions;
      fuel_ -= 1 + static_cast<std::int64_t>(count);
      const bool listed = Laws.thorough || count <= widest();
      if (const breach found = listed ? check_locally(p) : check_one_move(p, count)) return found;
      if (const breach found = check_mover(p)) return found;
      if (count == 0) return {};
      // It takes three positions to show a third player.
      const bool far_enough = !has_to_move<Game> || line_.size() >= 3;
      if ((fuel_ < stop && far_enough) || line_.size() >= most_plies_ || limits_.spent()) {
        cut_short_ = true;
        return {};
      }
      advance(p, pick(p, count));
    }
  }

  /// A game that does not end is cut short. Once that has happened, each doubling of the length
  /// gets an equal share of the budget, so that a cycle with no way out cannot use it up. A brief
  /// check has too little to share, and would never see the end of a game.
  [[nodiscard]] constexpr std::int64_t length_of_game() const {
    if (!Laws.thorough) return fuel_;
    if (report_.games == 0) return nodes_ / 2;
    const auto lowest_bit = static_cast<std::int64_t>(report_.games & (0 - report_.games));
    return cut_short_ && lowest_bit < nodes_ / 512 ? 64 * lowest_bit : nodes_ / 8;
  }

  constexpr std::size_t any_of(std::size_t count) {
    return random_.below(static_cast<std::uint32_t>(count));
  }

  /// Every third game puts off its end for a while, to reach the fullest boards.
  constexpr std::size_t pick([[maybe_unused]] const position& p, std::size_t count) {
    std::size_t place = any_of(count);
    if constexpr (Laws.thorough) {
      const bool linger =
          report_.games % 3 == 1 && static_cast<std::int64_t>(line_.size()) < nodes_ / 2000 + 10;
      for (int tries = linger ? 8 : 0; tries > 0; --tries) {
        if (!foregone::is_over(rules_, rules_.play(p, detail::move_at(rules_, p, place)))) break;
        place = any_of(count);
      }
    }
    return place;
  }

  constexpr void advance(const position& p, std::size_t place) {
    const move_of<Game> made = detail::move_at(rules_, p, place);
    auto name = static_cast<std::int64_t>(place);
    if constexpr (std::integral<move_of<Game>>) name = static_cast<std::int64_t>(+made);
    line_.push_back({rules_.play(p, made), name});
    if constexpr (Laws.thorough && has_reward<Game>) {
      lead_ += detail::move_score(rules_, p, made);
      if (!foregone::same_mover(rules_, p, line_.back().reached)) lead_ = -lead_;
    }
  }

  constexpr breach check_mover([[maybe_unused]] const position& p) {
    if constexpr (has_to_move<Game>) {
      const position& start = line_[0].reached;
      if (!other_player_.empty()) return detail::check_players(rules_, p, start, other_player_[0]);
      if (!foregone::same_mover(rules_, start, p)) other_player_.push_back(p);
    }
    return {};
  }

  constexpr breach check_one_move(const position& p, std::size_t count) {
    return detail::check_play(rules_, p, detail::move_at(rules_, p, any_of(count)));
  }

  constexpr breach check_locally(const position& p) {
    const move_list moves(rules_, p);
    // The constant evaluator has no source of chance, and its steps are few.
    if (Laws.thorough || !std::is_constant_evaluated()) {
      if (const breach found = detail::check_determinism(rules_, p, moves)) return found;
    }
    if constexpr (Laws.thorough) {
      if (const breach found = detail::check_range(rules_, p, moves, lead_)) return found;
    }
    if constexpr (checks_keys) {
      if (const breach found = check_key(p)) return found;
    }
    if constexpr (Laws.keys && keyed_game<Game> && has_representative<Game>) {
      if (const breach found = detail::check_symmetry(rules_, p, moves)) return found;
    }
    if constexpr (Laws.search_hooks) {
      if (const breach found = detail::check_hooks_locally(rules_, p, moves)) return found;
    }
    if constexpr (Laws.playout_hooks) return detail::check_playout_hooks(rules_, p, moves, random_);
    return {};
  }

  /// Compares `p` with the first position that had its key.
  constexpr breach check_key(const position& p) {
    const position twin =
        first_with_key_[first_with_key_.insert(detail::position_key(rules_, p), p)];
    const std::int64_t share = nodes_ / 50 + 4;
    std::int64_t left = share;
    const breach found = detail::check_twins<Game>(rules_, p, twin, left, random_);
    fuel_ -= share - left;
    return found;
  }

  constexpr breach backwards() {
    const std::size_t last = line_.size() - 1;
    const bool ended = foregone::is_over(rules_, line_.back().reached);
    std::int64_t stop = fuel_ - (ended ? nodes_ / 8 : length_of_game() / 4);
    if (!Laws.thorough) stop = ended ? fuel_ - nodes_ / 4 : INT64_MAX;
    // Chances are tested at the start, and at one position in each of the next few games.
    const std::size_t sampled =
        report_.games == 0 ? 0 : static_cast<std::size_t>(random_() % (last + 1));
    for (; !line_.empty(); line_.pop_back()) {
      const position& p = line_.back().reached;
      const std::size_t ply = line_.size() - 1;
      if (const breach found = detail::check_plies_left(rules_, p, last - ply)) return found;
      if (fuel_ >= stop && !limits_.spent()) {
        if (const breach found = check_by_value(p)) return found;
      }
      if constexpr (Laws.thorough) {
        if (ply != sampled || report_.games >= 8 || nodes_ < 10'000) continue;
        if (const breach found = detail::check_chances(rules_, p, random_)) return found;
      }
    }
    return {};
  }

  constexpr breach check_by_value([[maybe_unused]] const position& p) {
    const std::int64_t share = nodes_ < 400'000 ? nodes_ / 400 + 10 : 1000;
    std::int64_t left = share;
    bool solved = false;
    breach found;
    if constexpr (needs_values) {
      const value_range truth = oracle_.value(p, left);
      solved = truth.at_least == truth.at_most;
      fuel_ -= share - left;
      left = share;
      found = detail::check_hooks_by_value(rules_, p, truth, oracle_, left);
    }
    if constexpr (splits) {
      solved = split_law_.test(p, left);
      if (!found) found = split_law_.result();
    }
    fuel_ -= share - left;
    report_.solved += solved ? 1 : 0;
    return found;
  }

  /// The failure, with the way to the position at the end of the line.
  [[nodiscard]] constexpr failure located(const breach& found) const {
    constexpr error_kind kind = error_kind::broken_rules;
    if (line_.size() == 1) return {kind, found.why, found.law, ", at the start"};
    failure cause(kind, found.why, found.law,
                  std::integral<move_of<Game>> ? ", after the moves"
                                               : ", after the moves offered at the indices");
    for (std::size_t ply = 1; ply < line_.size() && ply < 200; ++ply) {
      cause = failure(kind, found.why, cause.message(), ' ', line_[ply].by);
    }
    return cause;
  }

  static constexpr auto key_table() {
    if constexpr (checks_keys) {
      return hash_map<key_of<Game>, position>();
    } else {
      return false;
    }
  }

  static constexpr auto oracle_for([[maybe_unused]] const Game& rules) {
    if constexpr (needs_values) {
      return check_oracle<Game>(rules);
    } else {
      return false;
    }
  }

  static constexpr auto split_law_for([[maybe_unused]] const Game& rules) {
    if constexpr (splits) {
      return split_law<Game>(rules);
    } else {
      return false;
    }
  }

  const Game& rules_;
  budget limits_;
  std::size_t most_plies_;
  random_source random_;
  std::int64_t nodes_;
  std::int64_t fuel_ = nodes_;  ///< What is left.
  std::int64_t lead_ = 0;       ///< The rewards of the line, for the player to move at its end.
  bool cut_short_ = false;
  buffer<step> line_;
  buffer<position> other_player_;  ///< A position in which the first mover is not to move, or none.
  decltype(oracle_for(rules_)) oracle_ = oracle_for(rules_);
  decltype(split_law_for(rules_)) split_law_ = split_law_for(rules_);
  decltype(key_table()) first_with_key_{};
  rules_report report_;
};

}  // namespace foregone::detail
