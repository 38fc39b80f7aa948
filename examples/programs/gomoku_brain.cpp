// A gomoku player that speaks the Gomocup protocol. Name it pbrain-foregone for Piskvork to find
// it.
#include <foregone/io.hpp>
#include <foregone/play.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace fg = foregone;

namespace {

class brain {
 public:
  /// The answer to a command, if it has one. `rest` is what follows it on its line.
  std::optional<std::string> answer(const std::string& command, std::istream& rest) {
    if (command == "INFO") {
      std::string key;
      if (double value = 0; rest >> key >> value) info_[key] = value;
      return std::nullopt;
    }
    if (command == "ABOUT") return R"(name="foregone", version="1")";
    if (command == "START") return start(rest);
    if (command == "RESTART") {
      stones_ = {};
      return "OK";
    }
    if (command == "BEGIN") return reply();
    if (command == "BOARD") return read_board() ? reply() : "ERROR a stone cannot be placed";
    if (command == "TURN")
      return add(read_cell(rest), theirs) ? reply() : "ERROR no such free cell";
    if (command == "TAKEBACK") {
      const int cell = read_cell(rest);
      const auto taken = std::erase(stones_[ours], cell) + std::erase(stones_[theirs], cell);
      return taken != 0 ? "OK" : "ERROR there is no stone there";
    }
    return "UNKNOWN " + command;
  }

 private:
  static constexpr std::size_t ours = 0;
  static constexpr std::size_t theirs = 1;

  std::string start(std::istream& rest) {
    rest >> size_;
    stones_ = {};
    const auto rules = fg::any_gomoku::try_make(size_);
    return rules ? "OK" : "ERROR " + std::string(rules.error().message());
  }

  /// `x,y` as a cell, or -1.
  int read_cell(std::istream& text) const {
    int x = -1;
    int y = -1;
    char comma = 0;
    const bool read = static_cast<bool>(text >> x >> comma >> y) && comma == ',';
    return read && std::min(x, y) >= 0 && std::max(x, y) < size_ ? y * size_ + x : -1;
  }

  bool add(int cell, std::size_t owner) {
    const auto holds = [&](const auto& cells) { return std::ranges::count(cells, cell) != 0; };
    if (cell < 0 || size_ > 20 || std::ranges::any_of(stones_, holds)) return false;
    stones_[owner].push_back(cell);
    return true;
  }

  bool read_board() {
    stones_ = {};
    bool valid = true;
    for (std::string line;
         std::getline(std::cin >> std::ws, line) && std::toupper(line[0] & 127) != 'D';) {
      std::istringstream text(line);
      const int cell = read_cell(text);
      int who = 0;
      text.ignore(8, ',') >> who;
      valid = valid && (who == 1 || who == 2) && add(cell, who == 1 ? ours : theirs);
    }
    return valid;
  }

  /// The stones come in any order, so they are laid in one that does not end the game on the way:
  /// a line of six must not pass through exactly five.
  [[nodiscard]] std::optional<fg::any_gomoku::position> board(const fg::any_gomoku& rules) const {
    auto p = rules.start();
    auto left = stones_;
    std::size_t owner = left[ours].size() == left[theirs].size() ? ours : theirs;
    for (; !left[ours].empty() || !left[theirs].empty(); owner = 1 - owner) {
      const auto cell = std::ranges::find_if(
          left[owner], [&](int each) { return !fg::is_over(rules, rules.play(p, each)); });
      if (cell == left[owner].end()) return std::nullopt;
      p = rules.play(p, *cell);
      left[owner].erase(cell);
    }
    return p;
  }

  /// Some of the time and the memory is left for the program itself, and for the pipe.
  fg::opponent_options limits() {
    double milliseconds = info_["timeout_turn"];
    if (info_["timeout_match"] != 0) milliseconds = std::min(milliseconds, info_["time_left"] / 20);
    const double bytes = info_["max_memory"] > 0 ? std::min(info_["max_memory"], 1e9) : 1e9;
    return {.memory = static_cast<std::size_t>(std::max(0.9 * bytes - 8e6, 1e6)),
            .seconds = std::max(0.9 * milliseconds - 20, 1.0) / 1'000};
  }

  std::string reply() {
    const double rule = info_["rule"];
    if (rule != 0 && rule != 1) return "ERROR the rule must be freestyle or exactly five";
    const auto rules = fg::any_gomoku::try_make(
        size_, rule == 1 ? fg::gomoku_rule::exact_five : fg::gomoku_rule::freestyle);
    if (!rules) return "ERROR there has been no START";
    const auto p = board(*rules);
    if (!p) return "ERROR the game is over, or it is not my turn";
    if (const std::array game{size_, static_cast<int>(rule)}; game != game_) {
      player_ = fg::opponent(*rules);
      game_ = game;
    }
    player_.set_options(limits());
    const int cell = *player_.choose(*p);
    add(cell, ours);
    return std::to_string(cell % size_) + ',' + std::to_string(cell / size_);
  }

  std::map<std::string, double> info_{
      {"timeout_turn", 5e3}, {"timeout_match", -1}, {"time_left", 1e9}};
  int size_ = 0;
  std::array<std::vector<int>, 2> stones_;
  std::array<int, 2> game_{};  // the size and the rule that the player was made for
  fg::opponent<fg::any_gomoku> player_;
};

}  // namespace

int main() {
  brain player;
  for (std::string line; std::getline(std::cin >> std::ws, line);) {
    std::istringstream words(line);
    std::string command;
    words >> command;
    for (char& letter : command) letter = static_cast<char>(std::toupper(letter & 127));
    if (command == "END") break;
    if (const auto said = player.answer(command, words)) std::cout << *said << '\n' << std::flush;
  }
}
