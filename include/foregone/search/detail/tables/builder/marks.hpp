// What a table holds for each position: its rating, as a number that is seldom more than a byte.
#pragma once

#include <foregone/search/detail/tables/builder/game_graph.hpp>
#include <foregone/search/detail/tables/storage/number_array.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A position is marked 0 until something is known of it, and in the end that means a draw.
/// Otherwise its mark is 2 * (1 + plies), plus 1 for a win. With scores, it is 1 + the `folded`
/// score.
[[nodiscard]] constexpr std::uint64_t mark_of(std::int64_t rated, bool has_scores) {
  if (has_scores) return detail::folded(rated) + 1;
  if (rated == 0) return 0;
  const std::int64_t plies = score_limit - (rated > 0 ? rated : -rated);
  return static_cast<std::uint64_t>(2 * (1 + plies) + (rated > 0 ? 1 : 0));
}

[[nodiscard]] constexpr std::int64_t rating_of_mark(std::uint64_t mark, bool has_scores) {
  if (has_scores) return detail::unfolded(mark - 1);
  if (mark == 0) return 0;
  const std::int64_t win = score_limit + 1 - static_cast<std::int64_t>(mark / 2);
  return mark % 2 == 1 ? win : -win;
}

/// The greatest mark in a game whose scores go up to `most`, or that has none.
[[nodiscard]] constexpr std::uint64_t greatest_mark(std::int64_t most, bool has_scores) {
  return detail::mark_of(has_scores ? most : score_limit - most_table_plies, has_scores);
}

/// The marks of a rank's positions while they are worked out.
template <class Listing>
struct marking {
  using kind = typename Listing::kind;

  Listing& positions;
  number_array& marks;
  /// Every position that is won or lost in fewer plies than this has its true mark.
  std::uint64_t horizon = 1;

  /// A test of whether the mark of a position may yet change.
  [[nodiscard]] constexpr auto is_open() const {
    return [this](std::uint64_t number) {
      return kind::has_scores ? marks[number] == 0 : marks[number] / 2 - 1 >= horizon;
    };
  }

  /// Lists the positions, and marks those that are over, of which it gives the number.
  [[nodiscard]] constexpr bool list(std::uint64_t& over) {
    const auto mark_end = [&](std::uint64_t number, std::int64_t payoff) {
      const std::uint64_t mark =
          detail::mark_of(kind::has_scores ? payoff : payoff * score_limit, kind::has_scores);
      if (!marks.extend(number + 1, mark, positions.memory)) return false;
      marks.all().set(number, mark);
      over += 1;
      return true;
    };
    return positions.list(mark_end) && marks.reserve(positions.graph.size(), 0, positions.memory) &&
           positions.team.add_up(over);
  }

  [[nodiscard]] constexpr std::uint64_t greatest() const {
    return detail::greatest_mark(positions.graph.most_score, kind::has_scores);
  }

  /// Makes the marks wide enough for this one.
  [[nodiscard]] constexpr bool allow(std::uint64_t mark) {
    if (mark <= greatest()) return marks.reserve(0, mark, positions.memory);
    positions.fault = detail::too_many_plies();
    return false;
  }

  /// The score of a move to a position with `mark`, for its player. `reward` is `folded`.
  [[nodiscard]] constexpr std::int64_t score_of_move(std::uint64_t mark, std::uint64_t target,
                                                     std::uint64_t reward, work_batch& each) const {
    const std::int64_t rest = detail::rating_of_mark(mark, true);
    const std::int64_t total = detail::unfolded(reward) + (target % kind::ways == 1 ? rest : -rest);
    const std::int64_t most = positions.graph.most_score;
    if (!kind::has_rewards || (total >= -most && total <= most)) return total;
    each.bad_payoff = total;
    return 0;
  }

  /// Leaves in the `answers` of a batch the mark after each move.
  [[nodiscard]] constexpr bool look_ahead(work_batch& each) const {
    auto& team = positions.team;
    if (!detail::set_size(each.answers, each.targets.size(), each.limits)) return false;
    if (team.ranks() > 1) {
      std::uint64_t* sent = each.answers.data();
      for (const std::uint64_t target : each.targets) *sent++ = target;
    }
    if (team.ranks() > 1 &&
        !team.send(
            each.limits, [](std::uint64_t sought) { return sought / kind::ways; }, each.answers))
      return false;
    const number_span all = marks.all();
    std::uint64_t* const answers = each.answers.data();
    const std::uint64_t* const sought = team.ranks() > 1 ? answers : each.targets.data();
    const std::uint64_t scale = kind::ways * team.ranks();
    // No read waits for another, so the processor overlaps them with no help.
    for (std::size_t i = 0, count = each.answers.size(); i < count; ++i)
      answers[i] = all[sought[i] / scale];
    return team.ranks() == 1 || team.reply(each.limits, each.answers);
  }

  /// Whether any move is sure to lose before the horizon.
  [[nodiscard]] constexpr bool prunes() const { return !kind::has_scores && horizon > 1; }

  /// After that, takes out the moves that are sure to lose before the horizon, since an open
  /// position has a better one. Of those that lose `at_horizon`, it needs at most one.
  constexpr void prune(work_batch& each, bool at_horizon) const {
    std::uint64_t* const targets = each.targets.data();
    std::uint64_t* const after = each.answers.data();
    const std::uint64_t before = horizon - 1;
    const std::uint64_t further = at_horizon ? 1 : 0;
    std::size_t from = 0;
    std::size_t to = 0;
    for (std::uint64_t& count : each.counts) {
      const std::size_t first = to;
      for (const auto last = static_cast<std::size_t>(from + count); from < last; ++from) {
        const std::uint64_t mark = after[to] = after[from];
        const std::uint64_t target = targets[to] = targets[from];
        const std::uint64_t soon = before + (to != first ? further : 0);
        const std::uint64_t loses = (mark ^ target % kind::ways) % 2;
        to += static_cast<std::size_t>(1 - (loses & (mark / 2 - 1 < soon ? 1U : 0U)));
      }
      if (to == first) to += 1;  // Only broken rules leave it none.
      count = to - first;
    }
    each.targets.truncate(to);
  }
};

}  // namespace foregone::detail
