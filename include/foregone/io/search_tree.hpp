// A tracer that records the top of a textbook search's tree, to be drawn.
#pragma once

#include <foregone/core/detail/check/laws.hpp>
#include <foregone/search/minimax_depth_limited.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace foregone {

/// The options of a `search_tree`.
struct search_tree_options {
  std::size_t size = 200;  ///< The most positions to keep, pruned ones included.
  /// The search is stopped, with an error, past this many. 0 means no limit.
  std::uint64_t nodes = 10'000'000;
  bool windows = false;  ///< Show the alpha and beta of `alpha_beta`, and its cutoffs.
};

namespace detail {

/// What a picture shows of one position, but for the names of the position and its move.
struct drawn_node {
  std::size_t depth = 0;
  bool visited = false;      ///< False if it was pruned.
  bool best = false;         ///< Its parent's choice.
  std::uint64_t hidden = 0;  ///< The visits below it that were not kept.
  finding kind = finding::exact;
  int sign = 0;  ///< Of its value.
  std::string value{};
  std::string alpha{};  ///< These two are empty unless windows are shown.
  std::string beta{};
};

}  // namespace detail

/// A tracer that records one textbook search, for `to_graphviz` to draw. It keeps as many whole
/// levels as fit in `options.size`, and so takes little memory however long the search is.
template <game Game>
class search_tree {
 public:
  /// Makes an empty tree, with its own copy of the rules.
  explicit search_tree(Game rules, search_tree_options options = {})
      : rules_(std::move(rules)), options_(options), deepest_(options.size) {}

  /// The search calls this as it enters `p`.
  /// Errors: `budget_spent` past `options.nodes`, and `bad_input` in a second search.
  void enter(const position_of<Game>& p) {
    if (visits_ > 0 && (depth_ == 0 || has_no_move_left())) {
      detail::raise({error_kind::bad_input, "a search_tree records only one search"});
    }
    if (++visits_ > options_.nodes && options_.nodes != 0) {
      detail::raise(
          {error_kind::budget_spent, "the search visits more than ", options_.nodes,
           " positions: start nearer the end of the game, limit the depth, or allow more nodes"});
    }
    const std::size_t depth = depth_++;
    if (depth > deepest_) return;
    move_of<Game> by{};
    if (depth > 0) by = path_.back().moves[path_.back().tried++];
    path_.push_back({nodes_.size(), visits_, foregone::legal_moves(rules_, p)});
    nodes_.push_back({{.depth = depth, .visited = true}, p, by});
    trim();
  }

  /// For the library's own use.
  void window(std::int64_t alpha, std::int64_t beta) {
    if (!options_.windows || depth_ > deepest_ + 1) return;
    const auto edge = [](std::int64_t number) -> std::string {
      if (number == INT64_MIN || number == INT64_MAX) return number < 0 ? "-&infin;" : "&infin;";
      return search_tree::written(static_cast<value_of<Game>>(number), finding::exact);
    };
    detail::drawn_node& shown = nodes_[path_.back().node].shown;
    shown.alpha = edge(alpha);
    shown.beta = edge(beta);
  }

  /// The search calls this as it leaves a position.
  template <class Value>
  void leave(Value value, finding kind, const std::optional<move_of<Game>>& best) {
    if (--depth_ > deepest_) return;
    const frame top = std::move(path_.back());
    path_.pop_back();
    detail::drawn_node& shown = nodes_[top.node].shown;
    shown.kind = kind;
    shown.sign = (value > Value{} ? 1 : 0) - (value < Value{} ? 1 : 0);
    shown.value = written(value, kind);
    shown.hidden = visits_ - top.visits_before;
    if (!best || depth_ == deepest_) return;

    const position_of<Game> p = nodes_[top.node].position;
    for (std::size_t i = top.node + 1; i < nodes_.size(); ++i) {
      node& child = nodes_[i];
      if (child.shown.depth == depth_ + 1 && detail::same_move<Game>(rules_, p, child.by, *best)) {
        child.shown.best = true;
        break;
      }
    }
    for (std::size_t i = top.tried; i < top.moves.size(); ++i) {
      nodes_.push_back({{.depth = depth_ + 1}, rules_.play(p, top.moves[i]), top.moves[i]});
    }
    trim();
  }

  /// Its copy of the rules.
  [[nodiscard]] const Game& rules() const noexcept { return rules_; }

  /// For the library's own use: calls `visit(shown, position, move)` for each position kept,
  /// parents first.
  void for_each_node(auto&& visit) const {
    for (const node& each : nodes_) {
      detail::drawn_node shown = each.shown;
      if (shown.depth < deepest_) shown.hidden = 0;
      visit(shown, each.position, each.by);
    }
  }

 private:
  struct node {
    detail::drawn_node shown;
    position_of<Game> position;
    move_of<Game> by;
  };

  /// A kept position that the search has entered and not yet left.
  struct frame {
    std::size_t node;
    std::uint64_t visits_before;
    std::vector<move_of<Game>> moves;
    std::size_t tried = 0;
  };

  /// Whether the open position is kept, and the search has tried all of its moves.
  [[nodiscard]] bool has_no_move_left() const {
    return depth_ <= deepest_ && path_.back().tried == path_.back().moves.size();
  }

  template <class Value>
  static std::string written(Value value, finding kind) {
    if constexpr (std::same_as<Value, outcome>) {
      return foregone::to_string(value);
    } else {
      if (!scored_game<Game>) {
        if (value == proved_win) return "win";
        if (value == -proved_win) return "loss";
        if (kind == finding::exact) return "draw";
      }
      return value > 0 ? '+' + std::to_string(value) : std::to_string(value);
    }
  }

  /// Drops the lowest levels until the rest fit. The root always stays.
  void trim() {
    while (nodes_.size() > options_.size && deepest_ > 0) {
      std::size_t lowest = 1;
      for (const node& each : nodes_) {
        if (each.shown.depth > lowest) lowest = each.shown.depth;
      }
      deepest_ = lowest - 1;
      std::erase_if(nodes_, [&](const node& each) { return each.shown.depth > deepest_; });
      while (path_.size() > deepest_ + 1) path_.pop_back();
      // Each open position is the last of its level.
      for (std::size_t i = 0; i < nodes_.size(); ++i) {
        if (nodes_[i].shown.depth < path_.size()) path_[nodes_[i].shown.depth].node = i;
      }
    }
  }

  Game rules_;
  search_tree_options options_;
  std::vector<node> nodes_;  // parents first
  std::vector<frame> path_;
  std::size_t deepest_;    // the lowest level that is kept
  std::size_t depth_ = 0;  // the positions entered and not yet left, kept or not
  std::uint64_t visits_ = 0;
};

}  // namespace foregone
