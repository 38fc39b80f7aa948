// Working back in a game with dice: one component at a time, from the ends towards the start.
//
// It goes in small steps and holds no pointer, so a chain of constants can take the same steps as a
// program does, and comes to the same bounds.
#pragma once

#include <foregone/search/detail/chance/closing.hpp>
#include <foregone/search/detail/chance/dice_rating.hpp>
#include <foregone/search/detail/chance/margins.hpp>
#include <foregone/search/detail/chance/ordering.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// It brings the bounds of every position within the tolerance if it can. They are sound after any
/// step, once it `has_bounds`.
template <dice_graph Graph>
class valuation {
 public:
  constexpr explicit valuation(double tolerance) : tolerance_(tolerance) {}

  ceilings<Graph> known;
  bool is_done = false;
  maybe_failure fault;  ///< Of the game. A step that the limits do not allow leaves them spent.

  [[nodiscard]] constexpr bool has_bounds() const {
    return !known.best.empty() && range_.holds(known);
  }

  /// Whether it has come to its end, with all the bounds within the tolerance.
  [[nodiscard]] constexpr bool is_closed() const {
    if (!is_done || !has_bounds()) return false;
    if (known.scale.widest_bounds(widest_gap_) <= tolerance_) return true;
    for (std::size_t seat = 0; seat < known.levels.size(); seat += 2) {
      const auto value = known.scale.bounds(known.levels[seat], known.levels[seat + 1]);
      if (value.at_most - value.at_least > tolerance_) return false;
    }
    return true;
  }

  /// The number of positions whose bounds are final.
  [[nodiscard]] constexpr std::size_t settled() const { return settled_; }

  /// Does a little more, and gives the number of positions that it has looked at. `name_of` is as
  /// for `ordering`.
  constexpr std::size_t step(const Graph& graph, const auto& name_of, budget& limits) {
    if (graph.has_scores && stalls_.has_found_a_way()) return fail(endless_play());
    if (!stretch_.is_done) {
      return stretch_.step(graph, known, order_.parts.order.data(), stalls_, limits);
    }
    if (stretch_.widest_gap() > widest_gap_) widest_gap_ = stretch_.widest_gap();
    if (!order_.is_done()) {
      order_.step(graph, name_of, limits);
    } else if (known.best.empty()) {
      return set_out(graph, limits);
    } else if (stretch_.end < graph.size()) {
      begin_next_stretch(graph, limits);
    } else if (range_.holds(known) || widest_gap_ > 2 * loosest_gap) {
      finish(limits);  // If the bounds are still far apart, a wider range would not help.
    } else {
      range_.widen();
      known.best.truncate(0);
    }
    return 1;
  }

  [[nodiscard]] constexpr dice_rating rating_at(const Graph& graph, std::uint32_t number) const {
    move_signature best;
    if (!graph.is_over(number)) {
      for (std::uint32_t at = known.best[number], end = graph.after(at); at < end; ++at) {
        best.add(graph.landings[at].seat, graph.landings[at].note / 2);
      }
    }
    const std::size_t seat = 2 * std::size_t{number};
    return {known.scale, known.levels[seat], known.levels[seat + 1], number, best.bits()};
  }

 private:
  /// However wide the tolerance, sweeps go on until no gap is wider.
  static constexpr std::uint64_t loosest_gap = even_level / 1024;

  [[nodiscard]] static constexpr failure endless_play() {
    return {error_kind::cycle, because<struct endless_play_has_no_score>,
            "the players can keep this game going for ever, and endless play has no score: let "
            "`payoff` return an outcome, or give every repeating move some chance of ending it"};
  }

  constexpr std::size_t fail(const failure& cause) {
    fault = cause;
    is_done = true;
    return 1;
  }

  /// Every ceiling starts at the top, but for those of the finished positions.
  constexpr std::size_t set_out(const Graph& graph, budget& limits) {
    const std::size_t count = graph.size();
    if (!detail::make_room(known.best, count, limits) ||
        !detail::make_room(known.levels, 2 * count, limits)) {
      return 1;
    }
    if (range_.greatest_margin == 0) range_.begin(graph);
    if (range_.is_too_wide()) {
      return fail({error_kind::too_large, because<struct a_margin_is_too_large_for_dice>,
                   "in a game with dice, a value may be at most about ", even_level / 4,
                   " points"});
    }
    known.scale.greatest_margin = range_.greatest_margin;
    stretch_ = {};
    stretches_ = 0;
    widest_gap_ = 0;
    known.levels.truncate(0);
    known.levels.resize(2 * count, top_level);
    for (std::size_t number = 0; number < count; ++number) {
      known.best.next_reserved() = graph.first[number];
    }
    for (const finished_position& end : graph.ends) {
      known.levels[2 * std::size_t{end.number}] = known.scale.plus(even_level, end.payoff);
      known.levels[2 * std::size_t{end.number} + 1] = known.scale.plus(even_level, -end.payoff);
    }
    return count;
  }

  /// The bounds of a component cannot be closer than those that it leads to. So each one with a
  /// cycle may be a little wider than the one before, and half is kept for the rounding.
  constexpr void begin_next_stretch(const Graph& graph, budget& limits) {
    const auto& loops = order_.parts.loops;
    settled_ = stretch_.end;
    const std::size_t end = stretches_ < loops.size() ? loops[stretches_] : graph.size();
    stretches_ += 1;
    std::uint64_t allowed = top_level;
    if (stretches_ % 2 == 0) {
      const double wanted = tolerance_ / known.scale.width() * static_cast<double>(even_level);
      const auto in_all = wanted < static_cast<double>(loosest_gap)
                              ? static_cast<std::uint64_t>(wanted)
                              : loosest_gap;
      allowed = in_all / loops.size() * stretches_;
      if (graph.has_scores) {
        stalls_.take_up(graph, order_.parts.order.data() + settled_, end - settled_, limits);
      }
    }
    stretch_ = closing<Graph>(settled_, end, allowed);
  }

  constexpr void finish(budget& limits) {
    stalls_.finish(limits);
    detail::give_up(order_.parts.order, limits);
    detail::give_up(order_.parts.loops, limits);
    is_done = true;
  }

  double tolerance_;
  margin_range range_;
  ordering<Graph> order_;
  closing<Graph> stretch_;
  stall_breaker<Graph> stalls_;
  std::size_t stretches_ = 0;  // Those with a cycle and those without take turns.
  std::size_t settled_ = 0;
  std::uint64_t widest_gap_ = 0;
};

}  // namespace foregone::detail
