// From the roots of one or more search trees to a result: each move's figures, and the best move.
#pragma once

#include <foregone/monte_carlo/detail/tree_growth.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foregone::detail {

template <game_or_chance_game Game>
class tree_report {
 public:
  /// Lists the moves of a search that is prepared, before it uses up its budget.
  constexpr void list_moves(auto& search) {
    const Game& rules = search.rules();
    const position_of<Game>& p = search.root_position();
    rules.moves(p, [&](const move_of<Game>& m) { entries_.push_back({.move = m}); });
    note_order(rules, p, search.grower().ranks());
    // The tree tells what is known of a move, unless `promising_moves` left it out.
    if (!search.options().prove || entries_.size() == search.root().count) return;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (playout_budget::ends_stretch(i) && !search.limits().allows_stretch(entries_.size()))
        return;
      tree_node<Game> child = tree_node<Game>::leaf(entries_[i].move, 0);
      search.grower().glance_after(rules, p, child);
      entries_[i].known = child.known;
    }
  }

  /// Adds a search that has run. All must have the same root.
  constexpr void add(auto& search) {
    result_.simulations += search.simulations();
    result_.tree_size += search.grower().size() + 1;
    result_.tree_full |= search.grower().full();

    const tree_node<Game>& root = search.root();
    known_.narrow(root.known);
    next_ = 0;
    for (std::uint32_t rank = 0; rank < root.count; ++rank) {
      const tree_node<Game>& child = root.children[rank];
      entry& sum = entry_for(child.move);
      sum.rank = rank;
      sum.visits += child.visits;
      sum.total += child.total;
      sum.known.narrow(child.known);
    }
  }

  [[nodiscard]] constexpr mcts_result<Game> finish() && {
    result_.value = value_if_settled(known_);
    for (const entry& each : entries_) {
      double mean = detail::mean_of<Game>(each.total, each.visits > 0 ? each.visits : 1);
      if (each.known.settled())
        mean = detail::mean_of<Game>(static_cast<total_of<Game>>(each.known.low), 1);
      result_.moves.push_back({each.move, each.visits, mean, value_if_settled(each.known)});
    }
    if (!entries_.empty()) result_.best = std::optional(choose().move);
    return static_cast<mcts_result<Game>&&>(result_);
  }

 private:
  /// The rank of a move that `promising_moves` left out.
  static constexpr std::uint32_t unranked = ~0U;

  struct entry {
    move_of<Game> move{};
    proved_range<Game> known = proved_range<Game>::nothing();
    std::uint32_t rank = unranked;
    std::int64_t visits = 0;
    total_of<Game> total = 0;
  };

  static constexpr std::optional<value_of<Game>> value_if_settled(const proved_range<Game>& known) {
    if (!known.settled()) return std::nullopt;
    return detail::sure_value<Game>(known.low);
  }

  /// Puts the entries in the order that the children of a root will have.
  constexpr void note_order([[maybe_unused]] const Game& rules,
                            [[maybe_unused]] const position_of<Game>& p, bool ranked) {
    for (std::uint32_t place = 0; place < entries_.size(); ++place) {
      int priority = 0;
      if constexpr (has_priority<Game>) {
        if (ranked) priority = rules.priority(p, entries_[place].move);
      }
      order_.push_back({entries_.data() + place, priority, place});
    }
    if (ranked) detail::sort_items(order_.data(), order_.size());
  }

  /// The entry of the next child. It is most often the next in order.
  constexpr entry& entry_for([[maybe_unused]] const move_of<Game>& m) {
    if constexpr (has_comparable_moves<Game>) {
      for (std::size_t tried = 0; tried < order_.size(); ++tried) {
        entry& each = *order_[next_++ % order_.size()].option;
        if (detail::same_value(each.move, m)) return each;
      }
      detail::raise(
          {error_kind::broken_rules, because<struct the_input_is_not_valid>,
           "promising_moves offered a move that is not legal, or a move is not equal to itself"});
    } else {
      return entries_[next_++];
    }
  }

  /// Whether `a` guarantees more than `b`. The winner hurries, and the loser holds out.
  static constexpr bool surer(const entry& a, const entry& b) {
    if (a.known.low != b.known.low) return a.known.low > b.known.low;
    if (a.known.high != b.known.high) return a.known.high > b.known.high;
    if (a.known.settled() && a.known.low != 0 && a.known.plies != b.known.plies) {
      return (a.known.plies < b.known.plies) == (a.known.low > 0);
    }
    return more_trusted(a, b);
  }

  static constexpr bool more_trusted(const entry& a, const entry& b) {
    if (a.visits != b.visits) return a.visits > b.visits;
    return a.total != b.total ? a.total > b.total : a.rank < b.rank;
  }

  /// The most visited of the moves that might beat the surest one, unless its mean does not.
  [[nodiscard]] constexpr const entry& choose() const {
    const entry* surest = entries_.begin();
    for (const entry& each : entries_) {
      if (each.rank == unranked) continue;
      if (surest->rank == unranked || surer(each, *surest)) surest = &each;
    }
    const score_of<Game> sure = surest->known.low;
    const entry* hope = nullptr;
    for (const entry& each : entries_) {
      if (each.known.high <= sure || each.rank == unranked) continue;
      if (hope == nullptr || more_trusted(each, *hope)) hope = &each;
    }
    if (hope == nullptr || known_.settled()) return *surest;
    const bool unguaranteed = sure == -proved_range<Game>::unknown;
    const auto sure_total =
        static_cast<total_of<Game>>(sure) * static_cast<total_of<Game>>(hope->visits);
    return unguaranteed || hope->total > sure_total ? *hope : *surest;
  }

  buffer<entry> entries_;
  buffer<ranked_move<entry*>> order_;
  std::size_t next_ = 0;  // in `order_`
  proved_range<Game> known_ = proved_range<Game>::nothing();
  mcts_result<Game> result_;
};

}  // namespace foregone::detail
