// The limits on the line of play that a search is following, and the watch for cycles.
#pragma once

#include <foregone/core/hooks.hpp>
#include <foregone/search/detail/constants/frame.hpp>

#include <cstddef>

namespace foregone::detail {

enum class search_status : unsigned char {
  open,
  answered,
  long_game,  ///< The line has grown so long that the window should be searched as `plain`.
  cycle,
  too_deep,
  no_memory,
  bad_payoff,
};

/// No board game that the compiler can solve lasts so many plies. Games that do are narrow, and
/// meet each position in many ways, so that ordering their moves only wastes time.
inline constexpr std::size_t long_line = 66;

/// In such a game, a position is made exact once it has been searched this often.
inline constexpr unsigned plain_patience = 3;

/// Whatever a finite search returns is true, cycles or none, since no repeat is given a value. So
/// only an endless search needs to be caught, and that deepens the line for ever. Brent's method
/// catches it with one landmark, which moves each time the depth doubles.
template <keyed_game Game>
struct line_watch {
  key_of<Game> landmark{};
  std::size_t landmark_ply = 0;

  /// What becomes of a search whose long line has come to a position and its window.
  constexpr search_status inspect(parameter<key_of<Game>> identity, score_of<Game> alpha,
                                  score_of<Game> beta, std::size_t ply, bool plain, bool shallow) {
    if (ply > ply_limit) return search_status::too_deep;
    if (!plain) return shallow ? search_status::open : search_status::long_game;
    // A window about distances alone sets a horizon.
    if (has_plies_left<Game> || (!scored_game<Game> && (alpha > 0 || beta < 0))) {
      return search_status::open;
    }
    if (ply <= landmark_ply || ply >= 2 * landmark_ply) {
      landmark = identity, landmark_ply = ply;
    } else if (key_traits<key_of<Game>>::equal(identity, landmark)) {
      return search_status::cycle;
    }
    return search_status::open;
  }
};

}  // namespace foregone::detail
