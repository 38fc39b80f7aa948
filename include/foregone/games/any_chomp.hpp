// Chomp on a bar whose size is chosen at run time.
#pragma once

#include <foregone/games/chomp.hpp>

#include <utility>

namespace foregone {
namespace detail {

struct chosen_chomp_size {
  static constexpr int most_rows = 16;
  int rows = 4;
  int columns = 7;
};

}  // namespace detail

/// Chomp on a bar whose size is chosen at run time. It plays as `chomp<rows, columns>` does.
class any_chomp : public detail::chomp_rules<detail::chosen_chomp_size> {
 public:
  /// The rules for a bar of this size.
  /// Errors: `bad_input` unless it has from 1 to 16 rows, of 1 to 255 squares.
  [[nodiscard]] static constexpr expected<any_chomp> try_make(int rows, int columns) {
    constexpr int most_rows = detail::chosen_chomp_size::most_rows;
    if (rows < 1 || rows > most_rows || columns < 1 || columns > 255) {
      return failure(error_kind::bad_input, "Chomp cannot be played on ", rows, " rows of ",
                     columns, ": it takes from 1 to ", most_rows, " rows of 1 to 255");
    }
    any_chomp made;
    made.size_ = {rows, columns};
    return made;
  }

  [[nodiscard]] constexpr std::pair<int, int> rules_key() const { return {rows(), columns()}; }
};

}  // namespace foregone
