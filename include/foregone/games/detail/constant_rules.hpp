// Rules that were written for any size, with a size that is constant and members that are static.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/core/playout_hooks.hpp>

#include <string_view>

namespace foregone::detail {

/// `Rules` is an empty class, since its size is in its type. Each member here calls its own.
/// Those that it may lack are templates, as GCC 12 takes the address of a static member function
/// even if its `requires` clause has turned it off.
template <class Rules>
struct constant_rules {
  using position = position_of<Rules>;
  using move = move_of<Rules>;

  [[nodiscard]] FOREGONE_INLINE static constexpr position start() { return sized_rules.start(); }

  FOREGONE_INLINE static constexpr void moves(const position& p, auto&& offer) {
    sized_rules.moves(p, offer);
  }

  [[nodiscard]] FOREGONE_INLINE static constexpr position play(const position& p, move m) {
    return sized_rules.play(p, m);
  }

  template <has_payoff = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr value_of<Rules> payoff(const position& p) {
    return sized_rules.payoff(p);
  }

  template <has_to_move = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr int to_move(const position& p) {
    return sized_rules.to_move(p);
  }

  template <has_key Keyed = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr auto key(const position& p) {
    return constant_rules<Keyed>::sized_rules.key(p);
  }

  template <has_representative = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr position representative(const position& p) {
    return sized_rules.representative(p);
  }

  template <has_plies_left = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr int plies_left(const position& p) {
    return sized_rules.plies_left(p);
  }

  template <has_bounds = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr value_bounds<rating_of<Rules>> bounds(
      const position& p) {
    return sized_rules.bounds(p);
  }

  FOREGONE_INLINE static constexpr void promising_moves(const position& p, auto&& offer)
    requires has_promising_moves<Rules>
  {
    sized_rules.promising_moves(p, offer);
  }

  template <has_priority = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr int priority(const position& p, move m) {
    return sized_rules.priority(p, m);
  }

  template <has_random_playouts = Rules>
  [[nodiscard]] FOREGONE_INLINE static constexpr tally random_playouts(const position& p, int count,
                                                                       random_source& random) {
    return sized_rules.random_playouts(p, count, random);
  }

 protected:
  static constexpr Rules sized_rules{};
};

/// The same for rules that read positions from text.
template <class Rules>
struct constant_readable_rules : constant_rules<Rules> {
  [[nodiscard]] static constexpr expected<position_of<Rules>> try_parse(std::string_view text) {
    return constant_rules<Rules>::sized_rules.try_parse(text);
  }

  /// The position that `try_parse` reads from `text`. An error of that is thrown.
  [[nodiscard]] static constexpr position_of<Rules> parse(std::string_view text) {
    return try_parse(text).value();
  }
};

/// The same for a board of X and O.
template <class Rules>
struct constant_board : constant_readable_rules<Rules> {
  /// 'X' or 'O', whichever is to move. X starts.
  [[nodiscard]] static constexpr char mark_to_move(const position_of<Rules>& p) {
    return Rules::mark_to_move(p);
  }

  /// 'X', 'O' or '.'. Cells are numbered row by row from the top left.
  [[nodiscard]] static constexpr char mark_at(const position_of<Rules>& p, int cell) {
    return constant_rules<Rules>::sized_rules.mark_at(p, cell);
  }
};

}  // namespace foregone::detail
