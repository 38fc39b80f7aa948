// The searches of `foregone value`.
//
// A position is read and written on the largest board, and searched on a smaller one. A board of
// one word is about twenty times as fast, so the search is made on one of those if the position
// fits it, either way round.
#include "value/positions.hpp"

#include "console.hpp"
#include "text.hpp"

#include <foregone/io/domino_notations.hpp>
#include <foregone/io/piece_notations.hpp>
#include <foregone/io/size_text.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <utility>

namespace cli {
namespace {

using foregone::side;

constexpr int longest_side = 256;
using largest_board = foregone::bitboard<longest_side, longest_side>;

struct typed_board {
  int rows = 0;
  int columns = 0;
  std::string cells;    ///< Empty for the opening position.
  bool turned = false;  ///< It is searched with its rows as columns.

  /// A size such as 4x5, or rows of cells.
  explicit typed_board(const std::string& typed) {
    const std::string text = lower_case(typed);
    std::uint64_t height = 0;
    std::uint64_t width = 0;
    if (has_any(text, "123456789")) {
      const std::size_t by = std::min(text.find('x'), text.find("×"));
      if (by == std::string::npos) throw bad_input('"' + typed + "\" is not a size, such as 4x5");
      height = foregone::parse_size(text.substr(0, by));
      width = foregone::parse_size(text.substr(by + (text[by] == 'x' ? 1 : 2)));
    } else {
      cells = typed;
      bool in_row = false;
      for (const char letter : text) {
        if (letter == ' ' || letter == '\t') continue;
        const bool is_cell = !has_any({&letter, 1}, "/|\r\n");
        height += is_cell && !in_row ? 1 : 0;
        width += is_cell && height == 1 ? 1 : 0;
        in_row = is_cell;
      }
    }
    if (std::min(height, width) < 1 || std::max(height, width) > longest_side) {
      throw bad_input("a board has from 1 to 256 rows and columns, but \"" + typed + "\" has " +
                      std::to_string(height) + " by " + std::to_string(width));
    }
    rows = static_cast<int>(height);
    columns = static_cast<int>(width);
  }

  [[nodiscard]] bool fits(int height, int width) const {
    return turned ? columns <= height && rows <= width : rows <= height && columns <= width;
  }

  /// The cell of the largest board that is searched as `cell` of a board of `width` columns.
  [[nodiscard]] int cell_from(int cell, int width) const {
    return turned ? cell % width * longest_side + cell / width
                  : cell / width * longest_side + cell % width;
  }
};

/// A move, as the place of its part in the sum and its two cells on the largest board.
using cell_move = std::array<int, 3>;

struct searched_sum {
  foregone::short_game value;
  std::array<std::vector<cell_move>, 2> wins;  ///< Left's, and Right's.
};

template <class Rules>
foregone::short_game sum_of(foregone::partizan_solver<Rules>& solver,
                            const std::vector<foregone::position_of<Rules>>& parts,
                            const foregone::partizan_options& options) {
  foregone::short_game sum;
  for (const auto& part : parts) {
    sum = foregone::try_sum(sum, solver.canonical_form(part), options).value();
  }
  return sum;
}

/// The position of `Rules` that has the free cells, or each side's stones, of the largest board.
template <class Rules>
foregone::position_of<Rules> moved(const typed_board& board, const auto& from) {
  const auto cells_of = [&](const largest_board& set) {
    typename Rules::board cells;
    for (int cell = 0; cell < Rules::rows * Rules::columns; ++cell) {
      if (set.contains(board.cell_from(cell, Rules::columns))) cells |= Rules::board::of(cell);
    }
    return cells;
  };
  if constexpr (requires { from[0]; }) {
    return {cells_of(from[0]), cells_of(from[1])};
  } else {
    return Rules::position_with(cells_of(from));
  }
}

template <class Rules, class Position>
searched_sum search(const std::vector<typed_board>& boards, const std::vector<Position>& positions,
                    const foregone::partizan_options& options) {
  std::vector<foregone::position_of<Rules>> parts(boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i) parts[i] = moved<Rules>(boards[i], positions[i]);
  foregone::partizan_solver<Rules> solver({}, options);
  searched_sum found{sum_of(solver, parts, options), {}};
  for (const side who : {side::left, side::right}) {
    for (const auto& [part, move] : solver.winning_moves(parts, who)) {
      const auto [from, to] = move;
      found.wins[static_cast<std::size_t>(who)].push_back(
          {static_cast<int>(part), boards[part].cell_from(from, Rules::columns),
           boards[part].cell_from(to, Rules::columns)});
    }
  }
  return found;
}

template <template <int, int> class Rules, class Position>
searched_sum search_on_least_board(const std::vector<typed_board>& boards,
                                   const std::vector<Position>& positions,
                                   const foregone::partizan_options& options) {
  const auto all_fit = [&](int rows, int columns) {
    return std::ranges::all_of(boards, [&](const auto& each) { return each.fits(rows, columns); });
  };
  if (all_fit(8, 8)) return search<Rules<8, 8>>(boards, positions, options);
  if (all_fit(4, 16)) return search<Rules<4, 16>>(boards, positions, options);
  if (all_fit(2, 32)) return search<Rules<2, 32>>(boards, positions, options);
  if (all_fit(1, 64)) return search<Rules<1, 64>>(boards, positions, options);
  if (all_fit(32, 32)) return search<Rules<32, 32>>(boards, positions, options);
  if (all_fit(4, longest_side)) return search<Rules<4, longest_side>>(boards, positions, options);
  throw bad_input("a board must fit 32 by 32 or 4 by 256, and the boards of a sum the same one");
}

/// Rules in which the sides take turns, as the notations want them.
template <class Rules>
auto game_on(const typed_board& board) {
  const foregone::sized<Rules> rules(board.rows, board.columns);
  if constexpr (foregone::partizan_rules<Rules>) {
    return foregone::alternating(rules);
  } else {
    return rules;
  }
}

/// Lays each board on its long side. If `together`, all are turned or none is, and it says which.
bool turn_boards(std::vector<typed_board>& boards, bool together) {
  const bool is_tall = std::ranges::max(boards, {}, &typed_board::rows).rows >
                       std::ranges::max(boards, {}, &typed_board::columns).columns;
  for (typed_board& each : boards) each.turned = together ? is_tall : each.rows > each.columns;
  return together && is_tall;
}

/// `turn_swaps_sides` says that to turn a board gives Left the moves of Right.
template <template <int, int> class Rules>
valued_sum value_of_boards(const std::vector<std::string>& typed, bool turn_swaps_sides,
                           const foregone::partizan_options& options) {
  using largest = Rules<longest_side, longest_side>;
  std::vector<typed_board> boards(typed.begin(), typed.end());
  std::vector<foregone::position_of<largest>> positions;
  for (const typed_board& each : boards) {
    const auto read = foregone::read_position(game_on<largest>(each), each.cells);
    if constexpr (foregone::partizan_rules<largest>) {
      positions.push_back(read.at);
    } else {
      positions.push_back(read);
    }
  }
  const bool swapped = turn_boards(boards, turn_swaps_sides);
  const searched_sum searched = search_on_least_board<Rules>(boards, positions, options);

  valued_sum found{swapped ? -searched.value : searched.value, {}, boards.size()};
  for (const side who : {side::left, side::right}) {
    const std::vector<cell_move>& wins =
        searched.wins[static_cast<std::size_t>(swapped ? -who : who)];
    found.sides.push_back({foregone::to_string(who), {}});
    for (std::size_t part = 0; part < boards.size(); ++part) {
      const auto game = game_on<largest>(boards[part]);
      foregone::position_of<decltype(game_on<largest>(boards[0]))> p{positions[part]};
      if constexpr (foregone::partizan_rules<largest>) p.mover = who;
      for (const auto& move : foregone::legal_moves(game, p)) {
        const auto [from, to] = move;
        if (std::ranges::count(wins, cell_move{static_cast<int>(part), from, to}) == 0) continue;
        found.sides.back().wins.push_back({part + 1, foregone::write_move(game, p, move)});
      }
    }
  }
  return found;
}

template <int Length>
valued_sum value_of_strips(const std::vector<std::string>& typed,
                           const foregone::partizan_options& options) {
  using rules = foregone::toads_and_frogs<Length>;
  const auto game = foregone::alternating(rules{});
  std::vector<typename rules::position> parts;
  for (const std::string& text : typed) parts.push_back(foregone::read_position(game, text).at);
  foregone::partizan_solver<rules> solver({}, options);
  valued_sum found{sum_of(solver, parts, options), {}, parts.size()};
  for (const side who : {side::left, side::right}) {
    found.sides.push_back({foregone::to_string(who), {}});
    for (const auto& [part, move] : solver.winning_moves(parts, who)) {
      found.sides.back().wins.push_back(
          {part + 1, foregone::write_move(game, {parts[part], who}, move)});
    }
  }
  return found;
}

}  // namespace

valued_sum value_of_domineering(const std::vector<std::string>& typed,
                                const foregone::partizan_options& options) {
  return value_of_boards<foregone::domineering>(typed, true, options);
}

valued_sum value_of_clobber(const std::vector<std::string>& typed,
                            const foregone::partizan_options& options) {
  return value_of_boards<foregone::clobber>(typed, false, options);
}

valued_sum value_of_cram(const std::vector<std::string>& typed,
                         const foregone::partizan_options& options) {
  return value_of_boards<foregone::cram>(typed, false, options);
}

valued_sum value_of_toads(const std::vector<std::string>& typed,
                          const foregone::partizan_options& options) {
  // Each position takes a byte for every square of the type's strip.
  const std::size_t longest = std::ranges::max(typed, {}, &std::string::size).size();
  if (longest <= 32) return value_of_strips<32>(typed, options);
  if (longest <= 64) return value_of_strips<64>(typed, options);
  return value_of_strips<longest_side>(typed, options);
}

}  // namespace cli
