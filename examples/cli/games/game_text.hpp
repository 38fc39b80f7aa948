// The notation of a game, for positions and moves that have been erased.
#pragma once

#include "games/erased_values.hpp"

#include <foregone/foregone.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// Its members are as those of the library's `notation`.
class game_text {
 public:
  using position = erased_position;
  using move = erased_move;

  virtual ~game_text() = default;

  [[nodiscard]] virtual std::string draw(const position& p, bool colour) const = 0;
  /// A picture that is small enough for a box of a tree.
  [[nodiscard]] virtual std::string sketch(const position& p) const = 0;
  [[nodiscard]] virtual std::string mover_name(const position& p) const = 0;
  [[nodiscard]] virtual std::string write_move(const position& p, const move& m) const = 0;
  [[nodiscard]] virtual std::string move_help() const = 0;

  [[nodiscard]] virtual foregone::expected<position> try_read_position(
      std::string_view text) const = 0;
  [[nodiscard]] virtual foregone::expected<move> try_read_move(const position& p,
                                                               std::string_view text) const = 0;
  /// The moves of a record from the start, or none if the game has no notation for records.
  [[nodiscard]] virtual std::optional<std::vector<move>> read_moves(
      std::string_view text) const = 0;
};

}  // namespace cli
