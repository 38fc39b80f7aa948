// The step that sweeps cannot take: seeing that a player gains nothing by going round in circles.
//
// Where play can go on for ever, ceilings hold one another up. Take a level c that is at least a
// draw, and a set of seats. Suppose that at each of them, the player's own moves all either stay in
// the set or give at most c, and the opponent has some such move. Then no seat of the set is worth
// more than c: the opponent keeps the play inside until it ends in one of those ways, or never
// does. This finds the least such c for every seat at once. With sweeps, that closes the bounds of
// any game, since where neither lowers a ceiling, the seats that are furthest off form such a set.
#pragma once

#include <foregone/search/detail/chance/iteration.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Its *members* are the positions of a component in which the players together could stay for
/// ever. The *cap* of a seat is its c.
template <dice_graph Graph>
class stall_breaker {
 public:
  /// Whether the last look lowered any ceiling.
  bool has_lowered = false;

  [[nodiscard]] constexpr bool is_looking() const { return stage_ != stage::idle; }

  /// Whether the players together could stay for ever in the component that it has taken up.
  [[nodiscard]] constexpr bool has_found_a_way() const {
    return stage_ != stage::finding_members && !members_.empty();
  }

  /// Begins the first look at a component of `count` positions.
  constexpr void take_up(const Graph& graph, const std::uint32_t* component, std::size_t count,
                         budget& limits) {
    for (const std::uint32_t number : members_) places_[number] = outside;
    members_.truncate(0);
    if (!detail::make_room(places_, graph.size(), limits) ||
        !detail::make_room(members_, count, limits)) {
      return;
    }
    places_.resize(graph.size(), outside);
    for (std::size_t i = 0; i < count; ++i) {
      members_.next_reserved() = component[i];
      places_[component[i]] = 0;
    }
    stage_ = stage::finding_members;
  }

  /// Begins another look at the same one. The caps start at a draw, and rise until they agree.
  constexpr void look_again() {
    caps_.truncate(0);
    caps_.resize(2 * members_.size(), even_level);
    stage_ = stage::raising_caps;
  }

  /// Goes over the members once, and gives their number.
  constexpr std::size_t step(const Graph& graph, ceilings<Graph>& known, budget& limits) {
    const std::size_t count = members_.size();
    if (stage_ == stage::raising_caps) {
      if (!raise_caps(graph, known)) lower_ceilings(graph, known);
    } else if (!drop_those_that_must_leave(graph) && detail::make_room(caps_, 2 * count, limits)) {
      for (std::uint32_t place = 0; place < count; ++place) places_[members_[place]] = place;
      look_again();
    }
    return count;
  }

  constexpr void finish(budget& limits) {
    detail::give_up(places_, limits);
    detail::give_up(members_, limits);
    detail::give_up(caps_, limits);
  }

 private:
  enum class stage : unsigned char { idle, finding_members, raising_caps };

  static constexpr std::uint32_t outside = UINT32_MAX;

  struct caps_of_position {
    std::uint64_t mover = even_level;
    std::uint64_t other = top_level;
    std::uint32_t safest;
  };

  /// Whether some move of the position lands only on members.
  [[nodiscard]] constexpr bool can_stay(const Graph& graph, std::uint32_t number) const {
    const landing* const landings = graph.landings.data();
    const std::uint32_t* const places = places_.data();
    bool stays = true;
    for (std::uint32_t at = graph.first[number], end = graph.first[number + 1]; at < end; ++at) {
      if (places[landings[at].seat / 2] == outside) stays = false;
      if (landings[at + 1].note % 2 == 0) continue;
      if (stays) return true;
      stays = true;
    }
    return false;
  }

  constexpr bool drop_those_that_must_leave(const Graph& graph) {
    std::size_t kept = 0;
    for (const std::uint32_t number : members_) {
      if (can_stay(graph, number)) {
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
  [[nodiscard]] constexpr std::uint64_t cap_of(const Graph& graph, std::uint32_t move,
                                               std::uint32_t side, std::uint64_t gives) const {
    std::uint64_t highest = even_level;
    for (std::uint32_t at = move, end = graph.after(move); at < end && highest < gives; ++at) {
      const std::uint32_t seat = graph.landings[at].seat ^ side;
      const std::uint32_t place = places_[seat / 2];
      const std::uint64_t cap = place == outside ? top_level : caps_[2 * place + seat % 2];
      if (cap > highest) highest = cap < gives ? cap : gives;
    }
    return highest;
  }

  [[nodiscard]] constexpr caps_of_position caps_of(const Graph& graph, const ceilings<Graph>& known,
                                                   std::uint32_t number) const {
    caps_of_position found{.safest = graph.first[number]};
    for (std::uint32_t move = found.safest; move < graph.first[number + 1];) {
      const prospects_of_move gives = detail::weigh(graph, known, move);
      const std::uint64_t mover = cap_of(graph, move, 0, gives.mover);
      const std::uint64_t other = cap_of(graph, move, 1, gives.other);
      if (mover > found.mover) found.mover = mover;
      if (other < found.other) {
        found.other = other;
        found.safest = move;
      }
      move = gives.next_move;
    }
    return found;
  }

  constexpr bool raise_caps(const Graph& graph, const ceilings<Graph>& known) {
    bool has_risen = false;
    for (std::uint32_t place = 0; place < members_.size(); ++place) {
      const caps_of_position found = caps_of(graph, known, members_[place]);
      has_risen |= found.mover > caps_[2 * place] || found.other > caps_[2 * place + 1];
      caps_[2 * place] = found.mover;
      caps_[2 * place + 1] = found.other;
    }
    return has_risen;
  }

  /// Every move is chosen before any ceiling moves, since the caps were found from the old ones.
  constexpr void lower_ceilings(const Graph& graph, ceilings<Graph>& known) {
    for (std::uint32_t place = 0; place < members_.size(); ++place) {
      const std::uint32_t number = members_[place];
      if (caps_[2 * place + 1] < known.levels[2 * number + 1]) {
        known.best[number] = caps_of(graph, known, number).safest;
      }
    }
    has_lowered = false;
    for (std::size_t at = 0; at < caps_.size(); ++at) {
      std::uint64_t& level = known.levels[2 * std::size_t{members_[at / 2]} + at % 2];
      if (caps_[at] >= level) continue;
      level = caps_[at];
      has_lowered = true;
    }
    stage_ = stage::idle;
  }

  stage stage_ = stage::idle;
  list_of<std::uint32_t, Graph::room> members_;
  list_of<std::uint32_t, Graph::room> places_;    // by position: where it is among the members
  list_of<std::uint64_t, 2 * Graph::room> caps_;  // two for each member, as it has two seats
};

}  // namespace foregone::detail
