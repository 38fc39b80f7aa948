// The library's opponent, for any game of the program.
#pragma once

#include "games/games.hpp"

#include <foregone/foregone.hpp>
#include <foregone/play/opponent_options.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cli {

/// What a player thinks of one move, for the one who would make it.
struct move_rating {
  std::string move{};
  std::optional<int> value{};     ///< If it is proved: a score, or else -1, 0 or 1.
  std::optional<int> plies{};     ///< Of a proved win or loss, this move included.
  std::optional<double> guess{};  ///< A score, or else a share of the points.
  std::optional<foregone::interval> confidence{};
  std::optional<std::uint64_t> grundy{};
  std::int64_t simulations = 0;
  bool examined = false;
  std::optional<foregone::value_bounds<double>> chance{};  ///< With dice, what is proved instead.
};

/// A `foregone::decision`, with its moves written out.
struct analysis {
  std::vector<move_rating> moves{};  ///< The one chosen, and then the others, best first.
  std::optional<int> value{};        ///< Of the position, if it is proved.
  std::string reason{};
};

/// Whether an answer may rest on the work of earlier ones.
enum class memory : unsigned char { none, proofs };

class thinker {
 public:
  virtual ~thinker() = default;

  /// The game has been in the `earlier` positions, which a player who stands better avoids.
  [[nodiscard]] virtual foregone::expected<analysis> think(
      const erased_position& p, const std::vector<erased_position>& earlier,
      const foregone::opponent_options& options, memory kept) = 0;
};

[[nodiscard]] std::unique_ptr<thinker> make_thinker(const chosen_game& game,
                                                    const std::optional<book_file>& book);

}  // namespace cli
