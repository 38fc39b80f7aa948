// Reading a whole Connect Four board, and finding a game that leads to it.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/games/detail/board_text.hpp>
#include <foregone/io/detail/marks_text.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foregone::detail {

/// Tries every order in which the players could have dropped the stones of `stacks`, which lists
/// each column's marks from the bottom up.
template <class Game>
class stacking_order {
  using position = position_of<Game>;

 public:
  stacking_order(const Game& rules, const std::vector<std::string>& stacks)
      : rules_(rules), stacks_(stacks), heights_(stacks.size()) {}

  [[nodiscard]] expected<position> find() {
    int stones = 0;
    for (const std::string& stack : stacks_) stones += static_cast<int>(stack.size());
    if (const std::optional<position> found = finish(rules_.start(), stones)) return *found;
    if (dead_ends_.size() >= most_tried) {
      return bad_text("no order of moves that builds the board was found among ", most_tried,
                      " positions: give its moves");
    }
    return bad_text("impossible board: the players cannot take turns to build it",
                    met_win_ ? ", unless play goes on after a win" : "");
  }

 private:
  /// More than the 7^7 ways in which the usual board can be partly filled.
  static constexpr std::size_t most_tried = 1'000'000;

  std::optional<position> finish(const position& p, int left) {
    if (left == 0) return p;
    met_win_ |= p.lost;
    if (p.lost || dead_ends_.size() >= most_tried || dead_ends_.find(rules_.key(p)) != nullptr) {
      return std::nullopt;
    }
    for (std::size_t column = 0; column < stacks_.size(); ++column) {
      if (stacks_[column][heights_[column]] != rules_.mark_to_move(p)) continue;
      ++heights_[column];
      const auto found = this->finish(rules_.play(p, static_cast<int>(column)), left - 1);
      --heights_[column];
      if (found) return found;
    }
    dead_ends_.insert(rules_.key(p));
    return std::nullopt;
  }

  const Game& rules_;
  const std::vector<std::string>& stacks_;
  std::vector<std::size_t> heights_;
  hash_map<std::uint64_t, char> dead_ends_;
  bool met_win_ = false;
};

/// The cells run by rows from the top or, if `by_columns`, by columns from the bottom left.
template <class Game>
[[nodiscard]] expected<position_of<Game>> read_stacked_board(const Game& rules, std::string cells,
                                                             bool by_columns) {
  const grid board = detail::grid_of(rules);
  // Where rows end in another way, a bar is only drawn between cells.
  if (cells.find_first_of("/\r\n") != std::string::npos) std::erase(cells, '|');
  const auto marks = detail::read_x_and_o<Game>(cells, board.rows, board.columns);
  if (!marks) return marks.error();
  std::vector<std::string> stacks;
  for (int column = 0; column < board.columns; ++column) {
    std::string& stack = stacks.emplace_back();
    for (int row = 0; row < board.rows; ++row) {
      const int cell =
          by_columns ? column * board.rows + row : (board.rows - 1 - row) * board.columns + column;
      if (((marks->x | marks->o) >> cell & 1U) == 0) continue;
      if (static_cast<int>(stack.size()) < row) {
        return detail::bad_text("impossible board: the stone in row ", row + 1, " of column ",
                                column + 1, " has none beneath it");
      }
      stack += (marks->x >> cell & 1U) != 0 ? 'X' : 'O';
    }
  }
  return stacking_order<Game>(rules, stacks).find();
}

}  // namespace foregone::detail
