// Watching a textbook search as it enters and leaves each position.
#pragma once

#include <foregone/core/game.hpp>

#include <optional>

namespace foregone {

/// What a search knows of a value when it leaves a position.
enum class finding : unsigned char {
  exact,       ///< It is the value under best play.
  at_least,    ///< The true value is this or higher.
  at_most,     ///< The true value is this or lower.
  estimate,    ///< It rests on a heuristic's guess.
  remembered,  ///< It is exact, and came from the table.
};

/// A search calls `enter(p)`, visits the children of `p` in the order offered, and then calls
/// `leave(value, finding, best)`. Any moves that it did not reach by then were pruned.
///
/// If the tracer has `window(alpha, beta)`, `alpha_beta` calls that just after `enter`. An edge
/// that says nothing is the end of `std::int64_t`.
template <class Tracer, class Game, class Value = value_of<Game>>
concept tracer_for = requires(Tracer& tracer, const position_of<Game>& p, Value value,
                              const std::optional<move_of<Game>>& best) {
  tracer.enter(p);
  tracer.leave(value, finding::exact, best);
};

namespace detail {

/// Stands in when no tracer is given. Searches test for this type, and never call it.
struct no_tracer {
  static constexpr void enter(const auto& /*position*/) {}
  static constexpr void leave(const auto&... /*what_was_found*/) {}
};

}  // namespace detail
}  // namespace foregone
