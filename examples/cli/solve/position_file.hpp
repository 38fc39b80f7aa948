// A file of positions: its comments, and the titles and the header above the first position.
#pragma once

#include "games/games.hpp"
#include "solve/line_words.hpp"
#include "solve/position_line.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// It is given the lines of a file in order, and says on standard error which it cannot use.
class position_file {
 public:
  /// The game must outlive it.
  explicit position_file(const chosen_game& game) : game_(game) {}

  /// The position on the next line, if it has one.
  [[nodiscard]] std::optional<line_position> read(std::string_view line);

  /// Call it after the last line.
  void finish();

  [[nodiscard]] bool has_bad_lines() const { return has_bad_lines_; }
  [[nodiscard]] bool has_headings() const { return has_headings_; }
  /// Whether any line has been read or refused as a position, so that no heading can follow.
  [[nodiscard]] bool has_rows() const { return has_rows_; }

 private:
  /// A line above the first position. Only the lines after it show whether it is a bad row.
  struct heading {
    std::size_t number;
    std::string text;
    std::string fault;  ///< Why it is no position.
  };

  /// Where a header says that the positions are.
  struct column {
    separator between;
    std::size_t index;
    std::size_t count;  ///< Of all the columns.
  };

  [[nodiscard]] std::optional<column> column_named_in(std::string_view header) const;
  [[nodiscard]] std::string with_position_first(std::string_view row) const;
  void add_bad_line(std::string_view line, const std::string& fault);
  void settle_headings();
  void refuse(std::size_t number, const std::string& fault);

  const chosen_game& game_;
  std::size_t number_ = 0;
  std::optional<std::size_t> open_since_;  ///< The line of a quoted field that has not ended.
  std::vector<heading> headings_;
  std::optional<column> column_;
  bool has_bad_lines_ = false;
  bool has_headings_ = false;
  bool has_rows_ = false;
};

}  // namespace cli
