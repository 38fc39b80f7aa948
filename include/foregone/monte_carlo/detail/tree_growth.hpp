// Growing the search tree: which children a node gets, and what is proved of them at birth.
#pragma once

#include <foregone/core/detail/sort.hpp>
#include <foregone/core/key.hpp>
#include <foregone/monte_carlo/detail/node_pool.hpp>
#include <foregone/monte_carlo/detail/playout.hpp>
#include <foregone/monte_carlo/detail/tree_node.hpp>
#include <foregone/monte_carlo/mcts_options.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// Without this, a child is known only by its place, so moves cannot be sorted or left out.
template <class Game>
concept has_comparable_moves = can_compare<move_of<Game>>;

/// The highest priority comes first, and of equal ones the earliest.
template <class Move>
struct ranked_move {
  Move option;
  int priority;
  std::uint32_t place;

  [[nodiscard]] constexpr bool goes_before(const ranked_move& other) const {
    return priority > other.priority || (priority == other.priority && place < other.place);
  }
};

template <game_or_chance_game Game>
class tree_grower {
  using position = position_of<Game>;
  using move = move_of<Game>;
  using node = tree_node<Game>;

 public:
  /// Whether children can be in the order of their priority.
  static constexpr bool can_rank = has_priority<Game> && has_comparable_moves<Game>;

  /// The most children in a first instalment.
  static constexpr std::size_t few = 12;

  payoff_reader<Game> payoffs;
  landing_list<Game> landings;

  constexpr explicit tree_grower(const mcts_options& options)
      : pool_(options.memory),
        memory_(options.memory),
        prove_(options.prove),
        guided_(options.guided) {}

  [[nodiscard]] constexpr bool ranks() const { return can_rank && guided_; }
  [[nodiscard]] constexpr bool full() const { return full_; }
  [[nodiscard]] constexpr std::size_t size() const { return pool_.size(); }

  /// What is known of `p` without a search, for the player to move.
  [[nodiscard]] constexpr proved_range<Game> glance(const Game& rules, const position& p) {
    if constexpr (has_bounds<Game>) {
      if (guided_) {
        const proved_range<Game> hinted = from_bounds(rules.bounds(p));
        if (hinted.settled() || !foregone::is_over(rules, p)) return hinted;
      }
    }
    if (!foregone::is_over(rules, p)) return proved_range<Game>::nothing();
    const score_of<Game> score = payoffs(rules, p);
    return proved_range<Game>::between(score, score);
  }

  /// Tells `child`, a move of `p`, what is known of it without a search.
  constexpr void glance_after(const Game& rules, const position& p, node& child) {
    if constexpr (chance_game<Game>) {
      child.learn_throw(rules, p, payoffs);
      landings.list(rules, p, child.move);
      proved_range<Game> all = glance_at_landing(rules, p, 0);
      for (std::size_t i = 1; i < landings.size(); ++i) {
        all = all.joined(glance_at_landing(rules, p, i));
      }
      child.known = child.from_next(all, payoffs);
    } else {
      const position next = rules.play(p, child.move);
      child.learn_move(rules, p, next, payoffs);
      child.known = child.from_next(glance(rules, next), payoffs);
    }
  }

  /// Gives `thrown`, a move of `p`, a child for each of the `landings`, which must be its own.
  /// False if there is no room.
  constexpr bool grow_landings(const Game& rules, node& thrown, const position& p,
                               random_source& random) {
    node* const children = pool_.take(landings.size());
    if (children == nullptr) {
      full_ = true;
      return false;
    }
    for (std::size_t i = 0; i < landings.size(); ++i) {
      children[i] = node::landing(rules, p, landings[i].next);
      if (prove_) children[i].known = glance_at_landing(rules, p, i);
    }
    thrown.children = children;
    thrown.count = static_cast<std::uint32_t>(landings.size());
    thrown.phase = static_cast<std::uint32_t>(random());
    return true;
  }

  /// Gives `parent`, which stands for `p`, its first children or more of them; all if `whole`. If
  /// `p` is over it settles `parent` instead. False if there is no room. Past a limit, the children
  /// are born with nothing proved, and later simulations find out.
  constexpr bool grow(const Game& rules, node& parent, const position& p, bool whole,
                      random_source& random, playout_budget& limits) {
    list_moves(rules, p);
    if (listed_.empty()) {
      const score_of<Game> score = payoffs(rules, p);
      parent.known = parent.from_next(proved_range<Game>::between(score, score), payoffs);
      return true;
    }
    std::size_t count = listed_.size();
    if (ranks()) {
      const std::size_t instalment = few + 2 * std::size_t{parent.count};
      if (!whole && count > instalment) count = instalment;
      rank_first(rules, p, count);
    }
    node* const children = pool_.take(count);
    if (children == nullptr) {
      full_ = true;
      return false;
    }
    for (std::size_t i = 0; i < parent.count; ++i) children[i] = parent.children[i];
    // Untried moves go by rank, or else in a scrambled order that favours none.
    const auto turn = static_cast<std::uint32_t>(ranks() ? 0 : random());
    bool glancing = prove_;
    for (std::size_t i = parent.count; i < count; ++i) {
      const std::uint32_t order = ~(static_cast<std::uint32_t>(i) ^ turn);
      node& child = children[i];
      child = node::leaf(listed_[i].option, static_cast<std::int32_t>(order & 0xfff'ffffU));
      if (glancing && playout_budget::ends_stretch(i))
        glancing = limits.allows_stretch(listed_.size());
      if (glancing) glance_after(rules, p, child);
    }
    parent.children = children;
    parent.count = static_cast<std::uint32_t>(count);
    parent.partial = count < listed_.size();
    return true;
  }

  /// Frees every node that is not below `root`, by copying the others.
  constexpr void keep_only(node& root) {
    node_pool<node> kept(memory_);
    struct task {
      node* parent;
    };
    buffer<task> waiting;
    waiting.push_back({&root});
    while (!waiting.empty()) {
      node& parent = *waiting.back().parent;
      waiting.pop_back();
      node* const copies = parent.count == 0 ? nullptr : kept.take(parent.count);
      if (copies == nullptr) parent.count = 0;
      for (std::uint32_t i = 0; i < parent.count; ++i) {
        copies[i] = parent.children[i];
        if (copies[i].count > 0) waiting.push_back({copies + i});
      }
      parent.children = copies;
    }
    pool_ = std::move(kept);
    full_ = false;
  }

 private:
  using candidate = ranked_move<move>;

  /// What is known of one of the `landings`, for the player to move in `p`.
  constexpr proved_range<Game> glance_at_landing(const Game& rules, const position& p,
                                                 std::size_t place) {
    const position& next = landings[place].next;
    return glance(rules, next).seen_from(foregone::same_mover(rules, p, next) ? 1 : -1);
  }

  template <class Rating>
  static constexpr proved_range<Game> from_bounds(const value_bounds<Rating>& given) {
    const auto low = static_cast<score_of<Game>>(given.at_least);
    const auto high = static_cast<score_of<Game>>(given.at_most);
    if constexpr (keeps_score<Game>) {
      constexpr score_of<Game> unknown = proved_range<Game>::unknown;
      return proved_range<Game>::between(detail::held_within(unknown, low),
                                         detail::held_within(unknown, high));
    } else {
      if (low > 0) return proved_range<Game>::between(1, 1, score_limit - low);
      if (high < 0) return proved_range<Game>::between(-1, -1, score_limit + high);
      return proved_range<Game>::between(low < 0 ? -1 : 0, high > 0 ? 1 : 0);
    }
  }

  constexpr void list_moves(const Game& rules, const position& p) {
    listed_.truncate(0);
    const auto add = [&](const move& m) { listed_.push_back({m, 0, 0}); };
    if constexpr (has_promising_moves<Game> && has_comparable_moves<Game>) {
      // The hook is not for positions that `bounds` settles.
      if (guided_ && !glance(rules, p).settled()) {
        rules.promising_moves(p, add);
        return;
      }
    }
    rules.moves(p, add);
  }

  /// Brings the `count` moves of highest priority to the front, in order. Equal ones keep their
  /// order, so a longer list always begins with a shorter one. Contenders gather until there are
  /// twice too many, and the worse half then sets the bar for the rest.
  constexpr void rank_first([[maybe_unused]] const Game& rules, [[maybe_unused]] const position& p,
                            [[maybe_unused]] std::size_t count) {
    if constexpr (can_rank) {
      candidate* const list = listed_.data();
      std::size_t kept = 0;
      std::int64_t bar = INT64_MIN;
      for (std::uint32_t place = 0; place < listed_.size(); ++place) {
        const int priority = rules.priority(p, list[place].option);
        if (priority <= bar) continue;
        list[kept++] = {list[place].option, priority, place};
        if (kept < 2 * count) continue;
        detail::sort_items(list, kept);
        kept = count;
        bar = list[count - 1].priority;
      }
      detail::sort_items(list, kept);
    }
  }

  node_pool<node> pool_;
  buffer<candidate> listed_;
  std::size_t memory_;
  bool prove_;
  bool guided_;
  bool full_ = false;
};

}  // namespace foregone::detail
