// The step that sweeps cannot take: seeing that a player gains nothing by going round in circles.
//
// Where play can go on for ever, ceilings hold one another up. Take a level c that is at least a
// draw, and a set of seats. Suppose that at each of them, the player's own moves all either stay in
// the set or give at most c, and the opponent has some such move. Then no seat of the set is worth
// more than c: the opponent keeps the play inside until it ends in one of those ways, or never
// does. This finds the least such c for every seat at once. With sweeps, that closes the bounds of
// any game, since where neither lowers a ceiling, the seats that are furthest off form such a set.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/search/detail/chance/iteration.hpp>

#include <concepts>
#include <cstdint>
#include <span>

namespace foregone::detail {

template <std::same_as<chance_graph> Graph>
class stall_breaker {
 public:
  constexpr stall_breaker(const Graph& graph, ceilings& known, budget& limits)
      : graph_(graph), known_(known), limits_(limits) {}

  /// Finds the positions of a component in which the players together could stay for ever. False if
  /// the limits do not allow it.
  [[nodiscard]] constexpr bool take_up(std::span<const std::uint32_t> component) {
    if (!limits_.reserve(places_, graph_.size()) || !limits_.reserve(members_, component.size())) {
      return false;
    }
    places_.resize(graph_.size(), outside);
    for (const std::uint32_t number : members_) places_[number] = outside;
    members_.truncate(0);
    for (const std::uint32_t number : component) {
      members_.next_reserved() = number;
      places_[number] = 0;
    }
    while (drop_those_that_must_leave()) {
      if (!limits_.spend(members_.size())) return false;
    }
    for (std::uint32_t place = 0; place < members_.size(); ++place)
      places_[members_[place]] = place;
    return limits_.reserve(caps_, 2 * members_.size());
  }

  /// Gives whether it has lowered any ceiling.
  constexpr bool run() {
    caps_.truncate(0);
    caps_.resize(2 * members_.size(), even_level);
    while (raise_caps()) {
      if (!limits_.spend(members_.size())) return false;
    }
    // Every move is chosen before any ceiling moves, since the caps were found from the old ones.
    bool has_changed = false;
    for (std::uint32_t place = 0; place < members_.size(); ++place) {
      const std::uint32_t number = members_[place];
      if (caps_[2 * place + 1] < known_.levels[2 * number + 1]) {
        known_.best[number] = caps_of(number).safest;
      }
    }
    for (std::uint32_t place = 0; place < members_.size(); ++place) {
      const std::uint32_t number = members_[place];
      has_changed |= known_.lower(2 * number, caps_[2 * place], 0);
      has_changed |= known_.lower(2 * number + 1, caps_[2 * place + 1], known_.best[number]);
    }
    return has_changed;
  }

  constexpr void release() {
    limits_.release(places_);
    limits_.release(members_);
    limits_.release(caps_);
  }

 private:
  static constexpr std::uint32_t outside = UINT32_MAX;

  struct caps_of_position {
    std::uint64_t mover = even_level;
    std::uint64_t other = top_level;
    std::uint32_t safest;
  };

  [[nodiscard]] constexpr bool stays_inside(std::uint32_t move) const {
    for (std::uint32_t at = move, end = graph_.after(move); at < end; ++at) {
      if (places_[graph_.landings[at].seat / 2] == outside) return false;
    }
    return true;
  }

  constexpr bool drop_those_that_must_leave() {
    std::size_t kept = 0;
    for (const std::uint32_t number : members_) {
      std::uint32_t move = graph_.first[number];
      while (move < graph_.first[number + 1] && !stays_inside(move)) move = graph_.after(move);
      if (move < graph_.first[number + 1]) {
        members_[kept++] = number;
      } else {
        places_[number] = outside;
      }
    }
    const bool has_dropped = kept < members_.size();
    members_.truncate(kept);
    return has_dropped;
  }

  /// The least c with which a move serves for one `side` of its position: it gives at most that, or
  /// it stays among seats that have no higher cap.
  [[nodiscard]] constexpr std::uint64_t cap_of(std::uint32_t move, std::uint32_t side,
                                               std::uint64_t gives) const {
    std::uint64_t highest = even_level;
    for (std::uint32_t at = move, end = graph_.after(move); at < end && highest < gives; ++at) {
      const std::uint32_t seat = graph_.landings[at].seat ^ side;
      const std::uint32_t place = places_[seat / 2];
      const std::uint64_t cap = place == outside ? top_level : caps_[2 * place + seat % 2];
      if (cap > highest) highest = cap < gives ? cap : gives;
    }
    return highest;
  }

  [[nodiscard]] constexpr caps_of_position caps_of(std::uint32_t number) const {
    caps_of_position found{.safest = graph_.first[number]};
    for (std::uint32_t move = found.safest; move < graph_.first[number + 1];) {
      const prospects_of_move gives = detail::weigh(graph_, known_, move);
      const std::uint64_t mover = cap_of(move, 0, gives.mover);
      const std::uint64_t other = cap_of(move, 1, gives.other);
      if (mover > found.mover) found.mover = mover;
      if (other < found.other) {
        found.other = other;
        found.safest = move;
      }
      move = gives.next_move;
    }
    return found;
  }

  /// The caps start at a draw, and rise until they are consistent.
  constexpr bool raise_caps() {
    bool has_risen = false;
    for (std::uint32_t place = 0; place < members_.size(); ++place) {
      const caps_of_position found = caps_of(members_[place]);
      has_risen |= found.mover > caps_[2 * place] || found.other > caps_[2 * place + 1];
      caps_[2 * place] = found.mover;
      caps_[2 * place + 1] = found.other;
    }
    return has_risen;
  }

  const Graph& graph_;
  ceilings& known_;
  budget& limits_;
  buffer<std::uint32_t> members_;
  buffer<std::uint32_t> places_;  // by position: where it is among the members
  buffer<std::uint64_t> caps_;    // two for each member, as it has two seats
};

}  // namespace foregone::detail
