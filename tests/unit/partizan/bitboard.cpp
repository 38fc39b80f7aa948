// `bitboard` against plain lists of coordinates, on boards of one word and of several.
#include <foregone/foregone.hpp>
#include <foregone/games/sized.hpp>

#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>
#include <set>
#include <utility>
#include <vector>

namespace {

namespace fg = foregone;
using spot = std::pair<int, int>;
using spots = std::set<spot>;

static_assert(fg::bitboard<3, 4>::of(0, 7).right() == fg::bitboard<3, 4>::of(1));
static_assert(fg::bitboard<9, 9>::of(60).down() == fg::bitboard<9, 9>::of(69));
static_assert(fg::least_orientation(fg::bitboard<9, 9>::of(71, 80)) ==
              fg::bitboard<9, 9>::of(0, 1));

template <class Board>
Board board_of(const spots& cells) {
  Board made;
  for (const auto& [row, column] : cells) {
    const bool inside = row >= 0 && row < Board::rows && column >= 0 && column < Board::columns;
    if (inside) made |= Board::of(row * Board::columns + column);
  }
  return made;
}

spots shifted(const spots& cells, int down, int right) {
  spots moved;
  for (const auto& [row, column] : cells) moved.insert({row + down, column + right});
  return moved;
}

/// The bits of `way` ask for a flip, a mirror and a transposition in a box of that size.
spots image(const spots& cells, int way, int height, int width) {
  spots moved;
  for (auto [row, column] : cells) {
    if (way % 2 == 1) row = height - 1 - row;
    if (way / 2 % 2 == 1) column = width - 1 - column;
    moved.insert(way < 4 ? spot{row, column} : spot{column, row});
  }
  return moved;
}

std::vector<spots> regions_of(spots cells) {
  std::vector<spots> found;
  while (!cells.empty()) {
    std::vector<spot> region{cells.extract(cells.begin()).value()};
    for (std::size_t i = 0; i < region.size(); ++i) {
      const auto [row, column] = region[i];
      for (const spot& next :
           {spot{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
        if (cells.erase(next) != 0) region.push_back(next);
      }
    }
    found.emplace_back(region.begin(), region.end());
  }
  return found;
}

template <class Board>
void check_sets(const spots& cells) {
  const auto board = board_of<Board>(cells);
  CHECK(board.count() == static_cast<int>(cells.size()));
  CHECK((~board).count() == Board::rows * Board::columns - board.count());
  CHECK(board.up() == board_of<Board>(shifted(cells, -1, 0)));
  CHECK(board.down() == board_of<Board>(shifted(cells, 1, 0)));
  CHECK(board.left() == board_of<Board>(shifted(cells, 0, -1)));
  CHECK(board.right() == board_of<Board>(shifted(cells, 0, 1)));
  CHECK(board.neighbours() == (board.up() | board.down() | board.left() | board.right()));
  spots listed;
  board.for_each_cell([&](int cell) {
    if (board.contains(cell)) listed.insert({cell / Board::columns, cell % Board::columns});
  });
  CHECK(listed == cells);
  std::vector<Board> regions;
  std::vector<Board> expected;
  board.for_each_region([&](Board region) { regions.push_back(region); });
  for (const spots& each : regions_of(cells)) expected.push_back(board_of<Board>(each));
  CHECK(regions == expected);
}

template <int Rows, int Columns>
void check_board() {
  using board = fg::bitboard<Rows, Columns>;
  using layers = std::array<board, 2>;
  std::mt19937 random(Rows * 100 + Columns);
  const auto below = [&](int bound) { return static_cast<int>(random() % unsigned(bound)); };
  for (int round = 0; round < 25; ++round) {
    const int height = 1 + below(Rows);
    const int width = 1 + below(Columns);
    spots all{{0, below(width)},
              {height - 1, below(width)},
              {below(height), 0},
              {below(height), width - 1}};
    spots some;
    for (int i = height * width / 2; i > 0; --i) some.insert({below(height), below(width)});
    all.insert(some.begin(), some.end());
    const int down = below(Rows - height + 1);
    const int right = below(Columns - width + 1);
    check_sets<board>(shifted(all, down, right));

    const layers placed{board_of<board>(shifted(all, down, right)),
                        board_of<board>(shifted(some, down, right))};
    std::vector<layers> images;
    for (int way = 0; way < (width <= Rows && height <= Columns ? 8 : 4); ++way) {
      images.push_back({board_of<board>(image(all, way, height, width)),
                        board_of<board>(image(some, way, height, width))});
    }
    const auto before = [](const layers& a, const layers& b) {
      return a[0] == b[0] ? a[1].bits < b[1].bits : a[0].bits < b[0].bits;
    };
    const layers reflected = *std::min_element(images.begin(), images.begin() + 4, before);
    const layers turned = *std::min_element(images.begin(), images.end(), before);
    CHECK(fg::least_reflection(placed) == reflected);
    CHECK(fg::least_reflection(placed[0]) == reflected[0]);
    CHECK(fg::least_orientation(placed) == turned);
    CHECK(fg::least_orientation(placed[0]) == turned[0]);
  }
}

}  // namespace

TEST_CASE("a bitboard agrees with lists of coordinates") {
  check_board<1, 1>();
  check_board<1, 64>();
  check_board<64, 1>();
  check_board<5, 7>();
  check_board<8, 8>();
  check_board<11, 7>();
  check_board<3, 70>();
}

TEST_CASE("the largest bitboard needs no raised limit in the compiler") {
  using board = fg::bitboard<256, 256>;
  CHECK((~board::of(7)).count() == 65'535);
  CHECK(fg::least_orientation(board::of(65'279, 65'535)) == board::of(0, 1));
}

TEST_CASE("Cram is played on more than 64 cells, and at a size chosen at run time") {
  using wide = fg::sized<fg::cram<3, 70>>;
  const wide strip(1, 70);
  CHECK(fg::grundy(strip, strip.start()) == fg::grundy(fg::dawsons_kayles{}, 70));
  const wide small(3, 4);
  CHECK(fg::grundy(small, small.start()) == 1);  // As published.
  CHECK_THROWS_WITH(wide(4, 10), "4 by 10 does not fit a board of 3 by 70");
}
