// The notation of Chomp.
#pragma once

#include <foregone/games/any_chomp.hpp>
#include <foregone/io/detail/grid.hpp>
#include <foregone/io/heap_notations.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foregone {
namespace detail {

/// A square is `o`, and the poisoned one `*`.
template <class Game>
struct chomp_notation {
  using rules = Game;
  using position = position_of<rules>;

  static constexpr const char* move_help = "a square, such as b2";
  static constexpr const char* position_help = "the rows' lengths from the top, such as 5 3 3 1";

  static std::string draw(const rules& game, const position& bar, draw_options options) {
    const auto mark = [&](int cell) {
      if (chomp_notation::is_eaten(game, bar, cell)) return '.';
      return cell == 0 ? '*' : 'o';
    };
    return detail::grid_of(game).draw(mark, options);
  }

  static std::string write_move(const rules& game, const position& /*bar*/, int cell) {
    return detail::grid_of(game).name_of(cell);
  }

  static expected<int> read_move(const rules& game, const position& bar, std::string_view text) {
    const std::optional<int> cell = detail::grid_of(game).cell_named(text);
    if (!cell) return detail::grid_of(game).no_such_cell(text);
    if (*cell == 0) return detail::bad_text(text, " is the poisoned square");
    if (chomp_notation::is_eaten(game, bar, *cell))
      return detail::bad_text(text, " is already eaten");
    return *cell;
  }

  static expected<position> read_position(const rules& game, std::string_view text) {
    const expected<std::vector<int>> lengths =
        detail::read_counts(text, 1, static_cast<std::size_t>(detail::grid_of(game).rows));
    if (!lengths) return lengths.error();
    if (lengths->front() == 0) return detail::bad_text("impossible bar: the poison is never eaten");
    position bar{};
    std::size_t row = 0;
    int above = detail::grid_of(game).columns;
    for (const int length : *lengths) {
      if (length > above) {
        return detail::bad_text("impossible bar: row ", row + 1, " has ", length,
                                " squares, but there is room for only ", above);
      }
      bar[row++] = static_cast<std::uint8_t>(length);
      above = length;
    }
    return bar;
  }

 private:
  static bool is_eaten(const rules& game, const position& bar, int cell) {
    const int columns = detail::grid_of(game).columns;
    return cell % columns >= bar[static_cast<std::size_t>(cell / columns)];
  }
};

}  // namespace detail

template <int Rows, int Columns>
struct notation<chomp<Rows, Columns>> : detail::chomp_notation<chomp<Rows, Columns>> {};

template <std::same_as<any_chomp> Game>
struct notation<Game> : detail::chomp_notation<Game> {};

}  // namespace foregone
