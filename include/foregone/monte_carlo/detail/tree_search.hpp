// UCT (Kocsis and Szepesvári) on one tree: descend, grow, play out, and back the score up.
#pragma once

#include <foregone/monte_carlo/detail/plays_alike.hpp>
#include <foregone/monte_carlo/detail/rave.hpp>
#include <foregone/monte_carlo/detail/tree_growth.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// It fills whole cache lines, as its neighbours belong to other threads.
template <game_or_chance_game Game, playout_policy<Game> Policy>
class alignas(64) tree_search {
  using position = position_of<Game>;
  using move = move_of<Game>;
  using node = tree_node<Game>;

 public:
  /// The options must be valid.
  constexpr tree_search(const Game& game_rules, const position& p, const mcts_options& options,
                        const Policy& policy)
      : rules_(game_rules),
        position_(p),
        options_(options),
        grower_(options),
        runner_(policy, options.max_plies),
        random_(options.seed),
        exploration_(static_cast<std::int64_t>(options.exploration * 256)) {}

  [[nodiscard]] constexpr const Game& rules() const { return rules_; }
  [[nodiscard]] constexpr const position& root_position() const { return position_; }
  [[nodiscard]] constexpr const mcts_options& options() const { return options_; }
  [[nodiscard]] constexpr tree_grower<Game>& grower() { return grower_; }
  [[nodiscard]] constexpr playout_budget& limits() { return limits_; }

  /// Those of the latest run.
  [[nodiscard]] constexpr std::int64_t simulations() const { return simulations_; }

  /// A bad payoff or a broken law, after which nothing in the tree can be trusted.
  [[nodiscard]] constexpr maybe_failure fault() const {
    if (runner_.failed()) return runner_.cause();
    if constexpr (chance_game<Game>) {
      if (grower_.landings.fault != dice_fault::none)
        return detail::failure_of(grower_.landings.fault);
    }
    return grower_.payoffs.failed() ? grower_.payoffs.cause() : maybe_failure{};
  }

  /// Its values are for the player to move.
  [[nodiscard]] constexpr const node& root() const { return root_; }

  /// Takes the budget of the next run, and gives the root all its children. Its bounds come from
  /// them alone, so that a proof of its value always names a move. False if there is no room.
  constexpr bool prepare(const playout_budget& given) {
    limits_ = given;
    root_.side = 1;
    if constexpr (has_reward<Game>) root_.gain = 0;
    root_.known = proved_range<Game>::nothing();
    if (root_.count == 0 || root_.partial) {
      if (!grower_.grow(rules_, root_, position_, true, random_, limits_)) {
        // The part that was kept has left no room, so start afresh.
        root_ = node::leaf({}, 0);
        root_.side = 1;
        grower_.keep_only(root_);
        if (!grower_.grow(rules_, root_, position_, true, random_, limits_)) return false;
      }
    }
    if (root_.count > 0 && options_.prove) root_.review(grower_.payoffs);
    return true;
  }

  /// Simulates `wanted` times, unless a proof, the clock or a cancellation comes first.
  constexpr void run(std::int64_t wanted) {
    if (wanted > visit_limit - root_.visits) wanted = visit_limit - root_.visits;
    for (simulations_ = 0; simulations_ < wanted && !root_.known.settled();) {
      if (simulations_ % 256 == 0) check_rules();
      if (failed() || !simulate()) break;
      ++simulations_;
      ++all_simulations_;
      if (!limits_.allows_more()) break;
    }
    check_rules();
  }

  /// Makes the legal move `m`, and keeps the tree below it.
  constexpr void advance(const move& m) {
    position_ = rules_.play(position_, m);
    make_root(child_for(m));
  }

  /// The same for a move that has landed on `next`. False if it cannot, and then nothing changes.
  constexpr bool advance(const move& m, const position& next) {
    const node thrown = child_for(m);
    landing_list<Game>& landings = grower_.landings;
    landings.list(rules_, position_, m);
    node kept = node::leaf({}, 0);
    bool lands = false;
    for (std::size_t i = 0; i < landings.size(); ++i) {
      if (!detail::plays_alike(rules_, landings[i].next, next)) continue;
      lands = true;
      if (i < thrown.count && thrown.children[i].visits > kept.visits) kept = thrown.children[i];
    }
    if (!lands) return false;
    position_ = next;
    make_root(kept);
    return true;
  }

 private:
  struct step {
    node* at;
  };

  static constexpr std::size_t nodes_in_a_ply = chance_game<Game> ? 2 : 1;

  [[nodiscard]] constexpr bool failed() const {
    return runner_.failed() || grower_.payoffs.failed() ||
           grower_.landings.fault != dice_fault::none;
  }

  [[nodiscard]] constexpr node child_for(const move& m) const {
    node found = node::leaf(m, 0);
    for (std::uint32_t i = 0; i < root_.count; ++i) {
      if (detail::same_value(root_.children[i].move, m)) found = root_.children[i];
    }
    return found;
  }

  constexpr void make_root(const node& next) {
    root_ = next;
    grower_.keep_only(root_);
    lowest_ = scoring<Game>::most;
    highest_ = -scoring<Game>::most;
  }

  constexpr void check_rules() {
    runner_.check_rules(rules_, position_, all_simulations_, limits_);
  }

  /// False if a limit cut the playout short.
  constexpr bool simulate() {
    position p = position_;
    const std::size_t depth = descend(p);
    const node& leaf = *path_[depth].at;
    if (options_.rave) later_.restart();
    score_of<Game> score = leaf.known.low;
    if (!leaf.known.settled()) {
      const auto note = [&](const move& m, int side) { later_.append(m, side); };
      const playout_end<Game> end = options_.rave ? runner_.run(rules_, p, random_, limits_, note)
                                                  : runner_.run(rules_, p, random_, limits_);
      if (end.cut) return false;
      score = runner_.payoffs.plus(leaf.gain, leaf.side * end.score);
    }
    back_up(depth, score);
    return true;
  }

  /// Fills `path_` from the root to a leaf or a settled node, whose depth it returns, and brings
  /// `p` there.
  constexpr std::size_t descend(position& p) {
    path_.truncate(0);
    path_.push_back({&root_});
    std::uint32_t ripe = 0;
    for (node* at = &root_; !at->known.settled();) {
      node* const next = at->count == 0 ? nullptr : select(*at);
      if (next == nullptr) {
        const bool too_deep =
            path_.size() > nodes_in_a_ply * static_cast<std::size_t>(options_.max_plies);
        if ((at->count == 0 && at->visits < ripe) || too_deep || grower_.full()) break;
        if (grower_.grow(rules_, *at, p, false, random_, limits_) && options_.prove)
          pass_proofs_up();
        continue;
      }
      // Among many siblings, most leaves are seldom seen again, and children would be wasted.
      ripe = grower_.ranks() ? 1 : 1 + at->count / 8;
      path_.push_back({next});
      at = next;
      if constexpr (chance_game<Game>) {
        at = land(*next, p);
        path_.push_back({at});
        if (at == &passing_) break;
      } else if constexpr (has_to_move<Game> || has_reward<Game>) {
        position after = rules_.play(p, next->move);
        next->learn_move(rules_, p, after, grower_.payoffs);
        p = static_cast<position&&>(after);
      } else {
        p = rules_.play(p, next->move);
      }
    }
    return path_.size() - 1;
  }

  /// Throws the dice for `thrown`, a move of `p` that ends the path. It brings `p` to the landing,
  /// and gives that node. A move gets children at its second visit, if there is room.
  constexpr node* land(node& thrown, position& p) {
    landing_list<Game>& landings = grower_.landings;
    thrown.learn_throw(rules_, p, grower_.payoffs);
    landings.list(rules_, p, thrown.move);
    if (thrown.count == 0 && thrown.visits > 0 && !grower_.full()) {
      if (grower_.grow_landings(rules_, thrown, p, random_) && options_.prove) pass_proofs_up();
    }
    if (thrown.count != landings.size()) {
      const position& next = landings.draw(random_);
      passing_ = node::landing(rules_, p, next);
      p = next;
      return &passing_;
    }
    // Steps of the golden ratio from a random start give each landing its true chance, and keep its
    // share of the visits much nearer to that than fresh draws would.
    thrown.phase += 0x9e37'79b9U;
    const auto point = std::uint64_t{thrown.phase} * landings.total() >> 32U;
    const std::size_t place = landings.place_at(static_cast<std::uint32_t>(point));
    p = landings[place].next;
    return thrown.children + place;
  }

  /// The open child with the highest upper confidence bound, or null if more children are due.
  [[nodiscard]] constexpr node* select(const node& parent) const {
    std::int64_t range = 2;
    if constexpr (keeps_score<Game>)
      range = highest_ > lowest_ ? std::int64_t{highest_} - lowest_ : 1;
    // A large range divides the worth, where it could overflow the exploration term.
    const std::int64_t factor = exploration_ * node::tables::root_of_log(parent.visits + 1) *
                                    (has_large_scores<Game> ? 1 : range) >>
                                8;
    using number = total_of<Game>;
    const number divisor = has_large_scores<Game> ? static_cast<number>(range) : 1;

    node* best = nullptr;
    number highest = number{-node::untried} * 1024 / divisor;
    const auto consider = [&](node* child, std::int64_t weight) {
      const number bound = number{child->worth} * 1024 / (has_large_scores<Game> ? divisor : 1) +
                           static_cast<number>(weight * child->spread);
      best = bound > highest ? child : best;
      highest = bound > highest ? bound : highest;
    };
    node* const end = parent.children + parent.count;
    if (!grower_.ranks() || (parent.count <= tree_grower<Game>::few && !parent.partial)) {
      for (node* child = parent.children; child != end; ++child) consider(child, factor);
      return best;
    }
    // Progressive widening: of many children only the first open ones count, more as the visits
    // grow, and the later ones are explored less.
    const std::uint32_t visits = parent.visits + 1;
    const std::int64_t width =
        4 + (std::int64_t{visits} * node::tables::inverse_root(visits) >> 22);
    std::int64_t rank = 0;
    for (node* child = parent.children; child != end && rank < width; ++child) {
      if (!child->closed()) consider(child, 2 * factor / (2 + rank++));
    }
    return rank < width && parent.partial && !grower_.full() ? nullptr : best;
  }

  /// After the last node of the path has grown.
  constexpr void pass_proofs_up() {
    std::size_t depth = path_.size() - 1;
    if (path_[depth].at->count == 0) --depth;
    while (path_[depth].at->review(grower_.payoffs) && depth > 0) --depth;
  }

  /// `score` is for the player who moved into the node at `depth`.
  constexpr void back_up(std::size_t depth, score_of<Game> score) {
    const step* const path = path_.data();
    int mover = 1;  // relative to the player to move at the end of the path
    for (; depth > 0; --depth) {
      node& child = *path[depth].at;
      node& parent = *path[depth - 1].at;
      child.record(score);
      if (options_.rave) {
        mover *= child.side;
        if (!parent.is_throw) credit_later_moves(parent, child.move, mover, score);
      }
      // The descent passes over settled moves, but the player would take one that is sure to beat
      // this child's mean.
      const score_of<Game> sure = parent.sure_for_next();
      const bool is_beaten =
          !parent.is_throw && child.total < static_cast<total_of<Game>>(sure) * child.visits;
      if (is_beaten || parent.known.settled()) score = sure;
      score = runner_.payoffs.plus(parent.gain, parent.side * score);
    }
    ++root_.visits;
    if constexpr (keeps_score<Game>) {
      if (score < lowest_) lowest_ = score;
      if (score > highest_) highest_ = score;
    }
  }

  constexpr void credit_later_moves(node& parent, const move& made, int mover,
                                    score_of<Game> score) {
    later_.prepend(made, mover);
    for (node* child = parent.children; child != parent.children + parent.count; ++child) {
      if (later_.made_by(child->move, mover)) child->record_later(score);
    }
  }

  Game rules_;
  position position_;
  mcts_options options_;
  tree_grower<Game> grower_;
  playout_runner<Game, Policy> runner_;
  playout_budget limits_;
  random_source random_;
  std::int64_t exploration_;  // in 256ths
  std::int64_t simulations_ = 0;
  std::int64_t all_simulations_ = 0;  // of every run
  node root_ = node::leaf({}, 0);
  node passing_ = node::leaf({}, 0);  // a landing that is not in the tree
  buffer<step> path_;
  first_movers<move> later_;

  score_of<Game> lowest_ = scoring<Game>::most;  // the scores seen at the root
  score_of<Game> highest_ = -scoring<Game>::most;
};

}  // namespace foregone::detail
