// Positions in the forms that people and data sets have them.
#include <foregone/io/game_notations.hpp>

#include "support/catch.hpp"
#include "support/guarded_stones.hpp"

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace {

namespace fg = foregone;

/// The picture and the mover, or the error.
std::string seen(const auto& rules, std::string_view text) {
  const auto p = fg::try_read_position(rules, text);
  return p ? fg::draw(rules, *p) + fg::mover_name(rules, *p) : std::string(p.error().message());
}

void has(const std::string& found, std::string_view wanted) {
  INFO(found << " should have " << wanted);
  CHECK(found.find(wanted) != std::string::npos);
}

const fg::connect_four<7, 6> four;
const std::string empty_rows = "......./......./......./......./";

TEST_CASE("Connect Four is read as a grid, as letters, as numbered moves or as a UCI row") {
  const std::string row =
      "b,b,b,b,b,b,b,b,b,b,b,b,x,o,b,b,b,b,x,o,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b";
  const auto wanted = four.parse("3344");
  for (const std::string& text : std::vector<std::string>{
           empty_rows + "..OO.../..XX...", empty_rows + "--oo---/__xx___ X", "ccdd", "C C D D",
           "c1 c2 d1 d2", "1. c1 c2 2. d1 d2", "1.c1 2.c2 3.d1 4.d2 1-0", "1. 3 3\n2. 4 4 *", row,
           row + ",win", "3344 x", fg::draw(four, wanted),
           empty_rows + "|.|.|O|O|.|.|.|\r\n|.|.|X|X|.|.|.|"}) {
    INFO(text << '\n' << seen(four, text));
    CHECK(fg::read_position(four, text) == wanted);
    CHECK(fg::read_position(fg::any_connect_four{}, text) == wanted);
  }
  CHECK(fg::notation<fg::connect_four<7, 6>>::read_moves(four, "1. d1 a1").value() ==
        std::vector{3, 0});
  CHECK(fg::read_move(four, wanted, "E") == 4);

  // On a wide board a letter goes on from 9, unless a numbered record gives its row.
  const fg::connect_four<12, 4> wide;
  CHECK(fg::read_position(wide, "a1") == wide.parse("a1"));
  CHECK(fg::read_position(wide, "1. a1 l1") == wide.parse("1c"));
}

TEST_CASE("a Connect Four position that play cannot reach is refused with the reason") {
  has(seen(four, empty_rows + "..O..../...X..."), "row 2 of column 3 has none beneath it");
  has(seen(four, empty_rows + "......./..XX..."), "2 X and 0 O");
  has(seen(four, empty_rows + "..X..../..O...."), "cannot take turns to build it");
  has(seen(four, empty_rows + "OOOO.../XXXX..."), "goes on after a win");
  has(seen(four, empty_rows + "......./..XO.."), "wrong size");
  has(seen(four, empty_rows + "......./..X.... X"), "the turn of O, not of X");
  has(seen(four, "1. c1 c3"), "the stone falls to c2");
  has(seen(four, "1. c1 c2 3. d1 d2 4. e1"), "\"4.\" is out of step");
  has(seen(four, "ccdh"), "move 4 of \"ccdh\" is not a column from a to g");
  has(seen(four, "33d"), "move 3 of \"33d\" is not a column from 1 to 7");
}

void gather(const fg::any_connect_four& rules, const fg::any_connect_four::position& p,
            std::set<std::string>& boards) {
  std::string cells;
  for (int cell = 0; cell < rules.rows() * rules.columns(); ++cell) cells += rules.mark_at(p, cell);
  if (!boards.insert(cells).second) return;
  rules.moves(p, [&](int column) { gather(rules, rules.play(p, column), boards); });
}

TEST_CASE("the grids that are read are exactly those that play reaches") {
  for (const int width : {2, 4}) {
    const auto rules = *fg::any_connect_four::try_make(width, 8 / width);
    std::set<std::string> reached;
    gather(rules, rules.start(), reached);
    std::set<std::string> read;
    for (int code = 0; code < 6561; ++code) {
      std::string cells;
      for (int rest = code; cells.size() < 8; rest /= 3) cells += ".XO"[rest % 3];
      if (fg::try_read_position(rules, cells)) read.insert(cells);
    }
    CHECK(read == reached);
  }
}

TEST_CASE("a row of the UCI tic-tac-toe set is a board") {
  const fg::tic_tac_toe noughts;
  for (const char* text :
       {"x,o,b,b,x,b,b,b,b,negative", "\"x\";\"o\";b;b;x;b;b;b;b", "xobbxbbbb"}) {
    CHECK(fg::read_position(noughts, text) == noughts.parse("XO./.X./..."));
  }
  has(seen(noughts, "x,o,b,b,x,b,b,b,negative"), "it has 8 cells");
  has(seen(noughts, "x,o,b,b,x,b,b,b,b,b"), "it has 10 cells");
}

TEST_CASE("either player may have begun, if the text says whose turn it is") {
  const fg::any_mnk noughts;
  has(seen(noughts, "O../.X./..O X"), "1  . . O     6 7 -\n   a b c\nX");
  has(seen(noughts, "O.O/.X./..X o"), "1  . . X     6 7 -\n   a b c\nO");
  has(seen(noughts, "O../.X./..O"), "X starts");
  has(seen(noughts, "O../.X./..O O"), "the turn of X, not of O");
  has(seen(noughts, "X X X O O O . . O"), "3 X and 4 O");
  CHECK(fg::read_position(fg::tic_tac_toe{}, "O../.X./..O X") ==
        fg::tic_tac_toe::parse("X../.O./..X"));
  has(seen(four, "334 X"), ". . X . . . .\n. . O O . . .\n1 2 3 4 5 6 7\nX");
  CHECK(seen(four, empty_rows + "..X..../..OO... X") == seen(four, "334 X"));
  has(seen(fg::three_mens_morris{}, "O../.../... X"), "3  O . .");
  const fg::any_gomoku five;
  const auto p = fg::read_position(five, "a15 b15 O");
  CHECK(std::string{five.mark_at(p, 0), five.mark_at(p, 1), five.mark_to_move(p)} == "OXO");
}

TEST_CASE("a Kalah endgame may have fewer seeds, if it shows where a side ends") {
  const fg::kalah<4, 3> kalah;
  has(seen(kalah, "1 0 2 1 0 / 0 2 0 1 0"), "South       1   0   2   1");
  has(seen(kalah, "1 0 2 1 0 0 2 0 1 0 north"), "South       1   0   2   1");
  has(seen(kalah, "1 0 2 1 0 0 2 0 1 0"), "put a / after South's 4 pits and store");
  has(seen(kalah, "1 0 2 1 0 0 2 / 0 1 0 south"), "put a / after");
  has(seen(kalah, "9 9 9 1 0 / 0 2 0 1 0"), "it has 31 seeds, but the game has 24");
}

TEST_CASE("a Gomocup record is a position") {
  const fg::gomoku<> five;
  const std::string header = "Piskvorky 15x15, 11:11, 0\r\n";
  const auto wanted = five.parse("h8 a15 i8 a13");
  for (const char* end : {"", "\r\n", "\npbrain-a.exe\npbrain-b.exe\n-1\n1,Freestyle\n2,2"}) {
    CHECK(fg::read_position(five, header + "8,8,120\r\n1,1,0\r\n9, 8\r\n1,3,7" + end) == wanted);
  }
  CHECK(fg::read_position(five, "1. h8 a15 2. i8 a13") == wanted);
  CHECK(fg::notation<fg::gomoku<>>::read_moves(five, header + "2,1\n15,15").value() ==
        std::vector{1, 224});
  CHECK(fg::notation<fg::gomoku<>>::read_moves(five, " 1. b0000000015").value() == std::vector{1});
  has(seen(five, header + "8,8\n16,1"), "move 2 of the record, 16,1, is off the board");
  has(seen(five, header + "8,8\n8,8"), "taken by X");
  has(seen(five, header + "8;8;0"), "is not written as x,y");
  has(seen(five, "Piskvorky 20x20, 11:11, 0\n8,8"), "for a board of 20 by 20");
  has(seen(five, "Piskvorky"), "does not begin");
}

}  // namespace

template <class Last>
struct foregone::notation<support::guarded_stones<Last>> {
  using rules = support::guarded_stones<Last>;
  using position = typename rules::position;
  static constexpr const char* move_help = "a number";
  static constexpr const char* position_help = "nothing";

  static std::string draw(const rules& /*game*/, position /*p*/, draw_options /*how*/) {
    return {};
  }
  static expected<position> read_position(const rules& /*game*/, std::string_view /*text*/) {
    return position{};
  }
  static std::string write_move(const rules& game, position p, int taken) {
    return "to " + std::to_string(game.play(p, taken).left);
  }

  /// This form believes whatever it is told.
  static expected<int> read_move(const rules& /*game*/, position /*p*/, std::string_view text)
    requires std::same_as<Last, double>
  {
    return text.front() - '0';
  }
};

TEST_CASE("a user's notation may call the rules, and cannot let in an illegal move") {
  int offering = 0;
  CHECK(fg::read_move(support::guarded_stones<int>{3, &offering}, {9}, "To 7") == 2);
  const support::guarded_stones<double> trusting{3, &offering};
  CHECK(fg::read_move(trusting, {9}, "3") == 3);
  CHECK(fg::try_read_move(trusting, {9}, "4").error().message() == "\"4\" is not a legal move");
}
