// Proving the value of one position: a series of window searches, in steps of bounded work.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/solution.hpp>
#include <foregone/search/window_search.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

enum class proof_status : unsigned char { open, proved, cycle, too_deep, payoff_out_of_range };

/// The longest line of play that a search will follow.
inline constexpr std::size_t ply_limit = score_limit / 2;

/// All that a proof needs to carry on, beside its table and its stack. It is a plain value, so it
/// can pass from one constant evaluation to the next.
template <keyed_game Game>
class proof {
 public:
  using position = position_of<Game>;
  using frame = search_frame<position>;

  /// Without `distance`, any win is as good as another, and so is any loss.
  constexpr proof(const Game& rules, const position& root, bool distance)
      : root_(root), distance_(distance || scored_game<Game>) {
    rules.moves(root, [&](const move_of<Game>& made) {
      if (over_) chosen_ = made;
      over_ = false;
    });
    if constexpr (has_bounds<Game>) {
      const auto bounds = rules.bounds(root);
      floor_ = static_cast<int>(bounds.at_least);
      high_ = static_cast<int>(bounds.at_most);
    }
    if constexpr (has_plies_left<Game>) horizon_ = rules.plies_left(root);
  }

  [[nodiscard]] constexpr proof_status status() const noexcept { return status_; }
  [[nodiscard]] constexpr std::uint64_t nodes() const noexcept { return nodes_; }

  /// The result, once it is proved.
  [[nodiscard]] constexpr solution<Game> result() const {
    solution<Game> found{.nodes = nodes_};
    if (!over_) found.best = chosen_;
    if constexpr (scored_game<Game>) {
      found.value = low_;
    } else {
      found.value = high_ < 0 ? outcome::loss : (low_ > 0 ? outcome::win : outcome::draw);
      if (distance_ && low_ != 0) found.plies = score_limit - (low_ > 0 ? low_ : -low_);
    }
    return found;
  }

  /// Works for about `fuel` visits. It stores at most `fuel` entries in the search's table, and
  /// pushes at most `fuel + 1` frames on `stack`, which has `size`, `push_back`, `back` and
  /// `pop_back`.
  template <class Table, class Stack>
  constexpr void advance(const Game& rules, window_search<Game, Table>& search, Stack& stack,
                         std::uint64_t fuel) {
    search.nodes = nodes_;
    search.pause_at = nodes_ + fuel;
    search.chosen = chosen_;
    while (status_ == proof_status::open && search.nodes < search.pause_at) {
      if (stack.size() == 0) {
        open_window();
        stack.push_back({root_, alpha_, beta_, no_score, 0, 0, 0});
        ++search.nodes;
      }
      const frame top = stack.back();
      stack.pop_back();
      if (top.awaited != 0) --search.pause_at;  // resuming is work too, though it is no visit
      if (stack.size() < landmark_depth_) landmark_depth_ = 0;
      answer_ = search.resume(top, answer_, stack.size() == 0);
      if (search.out_of_range) {
        status_ = proof_status::payoff_out_of_range;
      } else if (search.suspended) {
        for (std::size_t i = search.unwound.size(); i-- > 0;) push(rules, stack, search.unwound[i]);
      } else if (stack.size() == 0) {
        close_window();
      }
    }
    nodes_ = search.nodes;
    chosen_ = search.chosen;
  }

 private:
  /// Whatever a finite search returns is true, cycles or none, since no repeat is given a value.
  /// So only an endless search needs to be caught, and that deepens the stack for ever. Brent's
  /// method catches it with one landmark, which moves each time the depth doubles.
  template <class Stack>
  constexpr void push(const Game& rules, Stack& stack, const frame& f) {
    stack.push_back(f);
    if constexpr (!has_plies_left<Game>) {
      const key_of<Game> identity = class_key(rules, f.at);
      if (landmark_depth_ != 0 && key_traits<key_of<Game>>::equal(identity, landmark_)) {
        status_ = proof_status::cycle;
      } else if (stack.size() >= 2 * landmark_depth_) {
        landmark_ = identity;
        landmark_depth_ = stack.size();
      }
    }
    if (stack.size() > ply_limit) status_ = proof_status::too_deep;
  }

  /// A null window answers one question, "is the value above this?", and prunes the most. A few of
  /// them in turn beat one wide window, where the range of values is known and so can be halved.
  constexpr void open_window() {
    const int low = low_ > floor_ - 1 ? low_ : floor_ - 1;
    if (over_) {
      alpha_ = no_score;
      beta_ = -no_score;
      return;
    }
    if (!distance_) {
      alpha_ = high_ > 0 ? 0 : -1;
    } else if constexpr (scored_game<Game> && has_bounds<Game>) {
      alpha_ = low + (high_ - low - 1) / 2;
    } else if constexpr (!scored_game<Game> && has_plies_left<Game>) {
      alpha_ = threshold(low);
    } else {
      alpha_ = low;
      beta_ = high_;
      return;
    }
    beta_ = alpha_ + 1;
  }

  /// The next threshold in a game of known length. A question about a quick win or loss needs only
  /// a shallow search, so these come first, and the threshold closes in on the draw from outside.
  [[nodiscard]] constexpr int threshold(int low) const {
    // On this scale a draw is 0, a win on the last ply is 1, and each ply sooner is 1 more.
    const int gap = score_limit - horizon_ - 1;
    const auto scaled = [gap](int score) {
      return score > gap ? score - gap : (score < -gap ? score + gap : 0);
    };
    const int least = scaled(low);
    const int most = scaled(high_);
    int step = least + (most - least) / 2;
    if (step <= 0 && least / 2 < step) {
      step = least / 2;
    } else if (step >= 0 && most / 2 > step) {
      step = most / 2;
    }
    const int alpha = step > 0 ? step + gap : (step < 0 ? step - gap : 0);
    return alpha < low ? low : (alpha >= high_ ? high_ - 1 : alpha);
  }

  constexpr void close_window() {
    if (answer_ > alpha_) low_ = answer_;
    if (answer_ < beta_) high_ = answer_;
    if (low_ >= high_ || (!distance_ && (low_ > 0 || high_ < 0))) status_ = proof_status::proved;
  }

  position root_;
  bool distance_;
  bool over_ = true;
  proof_status status_ = proof_status::open;
  move_of<Game> chosen_{};
  int low_ = no_score;        // `chosen_` is proved to score at least this
  int floor_ = -score_limit;  // some move scores at least this
  int high_ = score_limit;    // no move scores more
  int horizon_ = 0;
  int alpha_ = 0;
  int beta_ = 0;
  int answer_ = 0;
  std::uint64_t nodes_ = 0;
  key_of<Game> landmark_{};
  std::size_t landmark_depth_ = 0;  // 0 while there is none
};

}  // namespace foregone::detail
