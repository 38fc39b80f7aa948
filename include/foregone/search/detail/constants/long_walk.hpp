// The far part of a long game in `solved`, where the compiler's memory is the limit.
//
// There `window_search` tries moves as they are offered, and needs none of its lists. Yet GCC would
// keep some 25 KB of their garbage for each position. This loop takes the same steps, directly on
// the line that the chain keeps, for a fraction of that.
#pragma once

#include <foregone/search/detail/constants/line.hpp>
#include <foregone/search/detail/solver/children.hpp>

#include <cstdint>

namespace foregone::detail {

/// Rules with hooks or rewards cost more than the lists do.
template <class Game>
concept has_bare_rules =
    !has_priority<Game> && !has_bounds<Game> && !has_promising_moves<Game> && !has_reward<Game>;

template <keyed_game Game, class Chain>
class long_walk : public referee<Game> {
  using number = score_of<Game>;

 public:
  std::uint64_t nodes = 0;

  constexpr long_walk(const Game& played, Chain& chain) : chain_(chain) { this->rules = &played; }

  /// Goes on with the last position of the line, which is not the root. Either that is settled, or
  /// it goes back on the line with one of its children.
  constexpr void step() {
    chain_.take_last(at_, alpha_, beta_, best_, first_), place_ = 0, waiting_ = false;
    this->rules->moves(at_, [this](parameter<move_of<Game>> made) {
      // NOLINTNEXTLINE(bugprone-assignment-in-if-condition): Clang's evaluator counts statements.
      if (!waiting_ && best_ < beta_ && (place_ += 1) > first_)
        look_at(this->rules->play(at_, made));
    });
    if (waiting_) return;
    if (place_ == 0) best_ = detail::value_at_end(*this->rules, at_, this->payoffs);
    chain_.record(this->key(at_), place_ == 0 || best_ > alpha_ ? best_ : least_unfinished<Game>,
                  place_ == 0 || best_ < beta_ ? best_ : greatest_unfinished<Game>, no_hint, 1);
  }

 private:
  constexpr void look_at(parameter<position_of<Game>> next) {
    const bool flips = !has_to_move<Game> || !foregone::same_mover(*this->rules, at_, next);
    const number floor = best_ > alpha_ ? best_ : alpha_;
    const number alpha = this->for_child(flips ? beta_ : floor, true, flips, 0),
                 beta = this->for_child(flips ? floor : beta_, true, flips, 0);
    const key_of<Game> identity = this->key(next);
    const unsigned searches = chain_.recall(identity) >> 16U & 0xffU;
    const number low = chain_.low > -greatest<Game> ? chain_.low : -greatest<Game>,
                 high = chain_.high < greatest<Game> ? chain_.high : greatest<Game>;
    nodes += 1;
    if (low >= beta || high <= alpha || low == high) {
      const number score = this->for_parent(low >= beta ? low : high, flips, 0);
      if (score > best_) best_ = score;
      return;
    }
    const bool widen = !has_plies_left<Game> && searches >= plain_patience;
    chain_.keep(at_, alpha_, beta_, best_, place_ - 1), waiting_ = true;
    chain_.descend(next, identity, widen || alpha < low ? low : alpha,
                   widen || beta > high ? high : beta);
  }

  Chain& chain_;
  position_of<Game> at_{};
  number alpha_ = 0;
  number beta_ = 0;
  number best_ = 0;
  std::uint32_t first_ = 0;  // the moves before this place have been dealt with
  std::uint32_t place_ = 0;
  bool waiting_ = false;
};

}  // namespace foregone::detail
