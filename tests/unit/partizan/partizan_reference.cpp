// Canonical forms and facts about them, against the tables in tests/data.
#include <foregone/partizan.hpp>

#include "support/catch.hpp"
#include "support/partizan_games.hpp"
#include "support/tables.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace {

namespace fg = foregone;
using fg::short_game;
using fg::side;
using row = std::vector<std::string>;

std::vector<row> rows_of(const std::string& name) {
  std::vector<row> rows;
  auto table = support::open_table(name);
  for (std::string line; std::getline(table, line);) {
    std::istringstream fields(line);
    rows.emplace_back();
    for (std::string field; std::getline(fields, field, '\t');) rows.back().push_back(field);
  }
  return rows;
}

template <class Board>
Board cells_with(const std::string& text, char mark) {
  Board cells;
  int cell = 0;
  for (const char letter : text) {
    if (letter == mark) cells |= Board::of(cell);
    cell += letter == '|' ? Board::columns - cell % Board::columns : 1;
  }
  return cells;
}

short_game value_of(const std::string& game, const std::string& text) {
  using board = fg::bitboard<6, 16>;
  using strip = fg::toads_and_frogs<13>;
  if (game == "toads") return fg::canonical_form(strip{}, strip::parse(text));
  if (game == "amazons") return fg::canonical_form(support::amazons{}, text);
  if (game == "col") return fg::canonical_form(support::colouring{}, text);
  if (game == "snort") return fg::canonical_form(support::colouring{{}, true}, text);
  if (game == "clobber") {
    return fg::canonical_form(fg::clobber<6, 16>{},
                              {cells_with<board>(text, 'x'), cells_with<board>(text, 'o')});
  }
  const std::size_t by = text.find('x');
  return fg::canonical_form(
      fg::domineering<6, 16>{},
      by == std::string::npos ? cells_with<board>(text, '.')
                              : board::rectangle(std::stoi(text), std::stoi(text.substr(by + 1))));
}

bool is_dear(const std::string& game, const std::string& text) {
  const std::size_t by = text.find('x');
  if (game == "amazons") return text.size() > 9;
  return game == "domineering" && by != std::string::npos &&
         std::stoi(text) * std::stoi(text.substr(by + 1)) > 20;
}

/// The search is left out for the dear rows or for the others, but the text of each is checked.
int check_positions(bool dear) {
  int searched = 0;
  for (const row& each : rows_of("partizan.tsv")) {
    CAPTURE(each[0], each[1]);
    const bool searches = is_dear(each[0], each[1]) == dear;
    if (!searches && (dear || each[2] == "-")) continue;
    searched += searches ? 1 : 0;
    const short_game value = searches ? value_of(each[0], each[1]) : short_game(each[2]);
    if (each[2] != "-") {
      CHECK(value == short_game(each[2]));
      // Only the order of options may differ, unless there is a power of up: the table spells it
      // out.
      const std::string text = to_string(value);
      CHECK((std::is_permutation(text.begin(), text.end(), each[2].begin(), each[2].end()) ||
             text.find_first_of("[<") != std::string::npos));
    }
    CHECK(short_game(to_string(value)) == value);
    CHECK(to_string(value.stop(side::left)) == each[3]);
    CHECK(to_string(value.stop(side::right)) == each[4]);
    CHECK(to_string(fg::mean(value)) == each[5]);
    CHECK(to_string(fg::temperature(value)) == each[6]);
    CHECK((value.is_all_small() ? to_string(fg::atomic_weight(value)) : "-") == each[7]);
    CHECK(std::to_string(value.birthday()) == each[8]);
    support::game_trees trees(0, 1);
    trees.tree_of(value);
    CHECK(std::to_string(trees.values_met()) == each[9]);
  }
  return searched;
}

/// Every game whose options on each side are an antichain of those born a day before.
std::size_t born_by(int day) {
  std::set<std::string> names{"0"};
  for (; day > 0; --day) {
    std::vector<std::vector<short_game>> antichains(1);
    for (const std::string& name : names) {
      const short_game next(name);
      for (std::size_t i = antichains.size(); i-- > 0;) {
        const auto comparable = [&](const short_game& g) { return g < next || g > next; };
        if (std::any_of(antichains[i].begin(), antichains[i].end(), comparable)) continue;
        antichains.push_back(antichains[i]);
        antichains.back().push_back(next);
      }
    }
    for (const auto& lefts : antichains) {
      for (const auto& rights : antichains) names.insert(to_string(short_game::of(lefts, rights)));
    }
  }
  return names.size();
}

std::string result_of(const std::string& operation, const short_game& a, const short_game& b) {
  if (operation == "sum") return to_string(a + b);
  if (operation == "simplify") return to_string(a);
  if (operation == "compare") return a < b ? "<" : a > b ? ">" : a == b ? "=" : "<>";
  if (operation == "stops")
    return to_string(a.stop(side::left)) + ' ' + to_string(a.stop(side::right));
  if (operation == "temperature") return to_string(fg::temperature(a));
  if (operation == "mean") return to_string(fg::mean(a));
  if (operation == "cool") return to_string(fg::cool(a, fg::mean(b)));
  if (operation == "heat") return to_string(fg::heat(a, b));
  if (operation == "atomic_weight") return to_string(fg::atomic_weight(a));
  if (operation == "birthday") return std::to_string(a.birthday());
  return std::to_string(born_by(static_cast<int>(a.birthday())));
}

}  // namespace

TEST_CASE("positions have their listed canonical forms") { CHECK(check_positions(false) == 93); }

TEST_CASE("larger positions have their listed canonical forms", "[.slow]") {
  CHECK(check_positions(true) == 16);
}

TEST_CASE("the listed identities of short games hold") {
  const std::vector<row> rows = rows_of("partizan_identities.tsv");
  CHECK(rows.size() == 76);
  for (const row& each : rows) {
    CAPTURE(each[0], each[1], each[2]);
    const short_game b(each[2] == "-" ? "0" : each[2]);
    const std::string expected = each[0] == "sum" ? to_string(short_game(each[3])) : each[3];
    CHECK(result_of(each[0], short_game(each[1]), b) == expected);
  }
}
