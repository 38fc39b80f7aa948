// Finding the positions that play can reach, breadth first, and numbering them as they are found.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tables/find_offered.hpp>
#include <foregone/search/detail/tables/identity.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// A move that has been played.
struct move_taken {
  std::uint32_t from;   ///< The number of the position before.
  std::uint32_t place;  ///< Among the moves of that position.
  bool extra_turn;
};

/// Only two layers of whole positions are held at a time. `ByClass` is as for `identity`.
/// The numbers depend on the order of the moves alone, so they are the same on any machine.
///
/// A visitor has these members, each of which returns false to stop the survey:
///
///   offered(p, m)                for each move, once `moves` has returned
///   arrived(move_taken, number)  for each move in the same order, up to `batch` moves later
///   listed(number, p, moves)     for each position in order, once its moves have been offered
template <keyed_game Game, class Note, bool ByClass = true>
class survey {
  using position = position_of<Game>;
  using key_type = identity_of<Game, ByClass>;

 public:
  /// A position with so many moves is listed only after they have all arrived.
  static constexpr std::size_t batch = 64;
  static constexpr std::size_t most_positions = (std::size_t{1} << 30U) - 1;

  constexpr survey(const Game& rules, hash_map<key_type, Note>& numbers, budget& limits)
      : rules_(rules), numbers_(numbers), limits_(limits) {}

  bool too_large = false;

  [[nodiscard]] constexpr bool start_from(const position& p) {
    return make_room(1) && enter(detail::unshared(p), detail::identity<ByClass>(rules_, p)) &&
           limits_.spend();
  }

  /// Positions that are `plies` from the nearest start are listed with no moves.
  [[nodiscard]] constexpr bool run(auto&& visitor, std::int64_t plies = INT64_MAX) {
    buffer<position> layer;
    std::uint32_t number = 0;
    for (; !next_layer_.empty(); --plies) {
      forget(layer);
      layer.swap(next_layer_);
      for (const position& p : layer) {
        std::uint32_t count = 0;
        if (plies > 0 && !(numbers_.is_large() ? expand<true>(number, p, count, visitor)
                                               : expand<false>(number, p, count, visitor))) {
          return false;
        }
        if (waiting_.size() >= batch && !admit_waiting(visitor)) return false;
        if (!visitor.listed(number++, p, count) || !limits_.spend()) return false;
      }
      if (!admit_waiting(visitor)) return false;
    }
    forget(layer);
    limits_.release(layer);
    limits_.release(next_layer_);
    limits_.release(waiting_);
    limits_.release(moves_);
    return true;
  }

  /// Why it stopped, unless the visitor stopped it.
  [[nodiscard]] constexpr failure cause() const {
    if (!too_large) return limits_.cause(numbers_.size(), " positions");
    return {error_kind::too_large,
            because<struct a_table_holds_at_most_a_billion_positions_and_four_billion_moves>,
            "a table holds at most 2^30 positions and 2^32 moves"};
  }

 private:
  struct waiting_move {
    position next;
    key_type key;
    move_taken made;
  };

  constexpr void forget(buffer<position>& layer) {
    if constexpr (!std::is_trivially_destructible_v<position>) {
      for (position& p : layer) {
        limits_.give_back(detail::owned_bytes(p));
        p = position();
      }
    }
    layer.truncate(0);
  }

  /// In a large table the moves wait, so that the fetches from memory for a batch can overlap.
  template <bool Waits>
  constexpr bool expand(std::uint32_t from, const position& p, std::uint32_t& count,
                        auto& visitor) {
    while ((count = detail::list_moves(rules_, p, moves_.data(), moves_.capacity())) >
           moves_.capacity()) {
      if (!limits_.reserve(moves_, count)) return false;
    }
    if (Waits && !limits_.reserve(waiting_, waiting_.size() + count)) return false;
    const move_of<Game>* const listed = moves_.data();
    for (std::uint32_t place = 0, end = count; place < end; ++place) {
      const move_of<Game>& m = listed[place];
      if (!visitor.offered(p, m)) return false;
      position next = rules_.play(p, m);
      const move_taken made{from, place, foregone::same_mover(rules_, p, next)};
      key_type identity = detail::identity<ByClass>(rules_, next);
      if (Waits) {
        waiting_.next_reserved() = {static_cast<position&&>(next),
                                    static_cast<key_type&&>(identity), made};
        continue;
      }
      std::size_t number = numbers_.number_of(identity);
      if (number == no_entry) {
        if (!make_room(1) || !enter(next, identity)) return false;
        number = entered_;
      }
      if (!visitor.arrived(made, static_cast<std::uint32_t>(number))) return false;
    }
    return true;
  }

  constexpr bool admit_waiting(auto& visitor) {
    if (!make_room(waiting_.size())) return false;
    numbers_.prefetch(waiting_);
    for (const waiting_move& each : waiting_) {
      if (!enter(each.next, each.key) || !visitor.arrived(each.made, entered_)) return false;
    }
    waiting_.truncate(0);
    return true;
  }

  constexpr bool make_room(std::size_t count) {
    too_large = numbers_.size() + count > most_positions;
    return !too_large && numbers_.reserve(count, limits_) &&
           limits_.reserve(next_layer_, next_layer_.size() + count);
  }

  /// Sets `entered_` to its number. A key stays to the end, and a position while its layer does.
  constexpr bool enter(const position& p, const key_type& identity) {
    const std::size_t known = numbers_.size();
    entered_ = static_cast<std::uint32_t>(numbers_.insert(identity));
    if (entered_ < known) return true;
    next_layer_.next_reserved() = p;
    const std::size_t owned =
        detail::owned_bytes(numbers_.key(known)) + detail::owned_bytes(next_layer_.back());
    return owned == 0 || limits_.take(owned);
  }

  const Game& rules_;
  hash_map<key_type, Note>& numbers_;
  budget& limits_;
  buffer<position> next_layer_;
  buffer<move_of<Game>> moves_;  // of one position, since the rules may not be called from `moves`
  buffer<waiting_move> waiting_;
  std::uint32_t entered_ = 0;
};

/// The members of a visitor that has no use for the moves.
struct blind_to_moves {
  static constexpr bool offered(const auto& /*position*/, const auto& /*move*/) { return true; }
  static constexpr bool arrived(const move_taken& /*made*/, std::uint32_t /*number*/) {
    return true;
  }
};

}  // namespace foregone::detail
