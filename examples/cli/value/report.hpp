// What `foregone value` found.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cli {

struct named_move {
  std::size_t part = 1;  ///< Of the sum, counted from 1.
  std::string move;
};

struct side_report {
  std::string name;
  std::vector<named_move> wins;
};

struct short_game_report {
  std::optional<std::string> value;  ///< None if it is too large to write.
  std::string winner;                ///< "left", "right", "first" or "second".
  std::string left_stop;
  std::string right_stop;
  std::string mean;
  std::string temperature;
  std::optional<std::string> atomic_weight;  ///< If the game has one.
  std::vector<side_report> sides;            ///< None for an expression.
  std::size_t parts = 0;
};

}  // namespace cli
