// Feeds every text parser. The first byte picks one, and the rest is the text.
//
// A parser must refuse with a message, or give something that can be written and read back.
#include <foregone/hana.hpp>
#include <foregone/io.hpp>

#include "games.hpp"
#include "line_reader.hpp"
#include "solve/position_line.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <variant>

namespace {

namespace fg = foregone;

void require(bool holds) {
  if (!holds) std::abort();
}

template <class T>
bool accepted(const fg::expected<T>& result) {
  require(result || (result.error().kind() == fg::error_kind::bad_input &&
                     !result.error().message().empty()));
  return result.has_value();
}

void fuzz_size(std::string_view text) {
  const auto size = fg::try_parse_size(text);
  if (accepted(size)) require(fg::parse_size(std::to_string(*size)) == *size);
}

void fuzz_heaps(std::string_view text) {
  const auto heaps = fg::try_parse_heaps(text);
  if (!accepted(heaps)) return;
  require(std::is_sorted(heaps->begin(), heaps->end()));
  require(fg::parse_heaps(fg::to_string(*heaps)) == *heaps);
}

void fuzz_rules(std::string_view text) {
  const auto rules = fg::try_parse_rules(text);
  if (!accepted(rules)) return;
  const std::string name = fg::to_string(*rules);
  require(fg::to_string(fg::parse_rules(name)) == name);
  // This throws if a move fails to shrink its heap.
  std::visit([](const auto& held) { static_cast<void>(fg::is_over(fg::heaps(held), {1, 2, 9})); },
             *rules);
}

/// Whether the moves of a position can be listed in no time.
bool is_small(const auto& /*board*/) { return true; }
bool is_small(const fg::heap_list& p) { return p.empty() || p[p.size() - 1] <= 200; }
bool is_small(const fg::wythoff::position& p) { return p.first <= 200 && p.second <= 200; }

/// `text` is a position, then perhaps an @ and a move.
template <class Game>
void fuzz_position(const Game& rules, std::string_view text) {
  const std::size_t mark = std::min(text.find('@'), text.size());
  const auto p = fg::try_read_position(rules, text.substr(0, mark));
  if constexpr (requires { fg::notation<Game>::read_moves(rules, text); }) {
    if (const auto moves = fg::notation<Game>::read_moves(rules, text); accepted(moves)) {
      auto end = rules.start();
      for (const int cell : *moves)
        end = rules.play(end, fg::read_move(rules, end, fg::write_move(rules, end, cell)));
      require(fg::read_position(rules, text) == end);
    }
  }
  if (!accepted(p)) return;
  require(!fg::draw(rules, *p).empty());
  if (mark == text.size() || !is_small(*p)) return;
  const auto move = fg::try_read_move(rules, *p, text.substr(mark + 1));
  if (!accepted(move)) return;
  const auto legal = fg::legal_moves(rules, *p);
  require(std::find(legal.begin(), legal.end(), *move) != legal.end());
  require(fg::read_move(rules, *p, fg::write_move(rules, *p, *move)) == *move);
  require(!fg::draw(rules, rules.play(*p, *move)).empty());
}

/// A whole file, read as `foregone solve --file` reads it.
template <class Game>
void fuzz_file(const Game& rules, std::string bytes) {
  std::FILE* const stream = fmemopen(bytes.data(), bytes.size(), "rb");
  if (stream == nullptr) return;
  const cli::line_format format = cli::format_of(rules);
  cli::line_reader lines(stream);
  while (const auto raw = lines.next()) {
    const auto line = cli::content_of(*raw, lines.was_cut());
    if (!line) continue;
    static_cast<void>(cli::is_heading(format, *line));
    try {
      require(
          fg::try_read_position(rules, cli::read_position_line(format, *line).text).has_value());
    } catch (const fg::error& cause) {
      require(cause.kind() == fg::error_kind::bad_input);
    } catch (const cli::bad_input& cause) {
      require(*cause.what() != 0);
    }
  }
  static_cast<void>(std::fclose(stream));
}

/// One game of each type that the program has, and the extremes of size.
constexpr std::array games{"take-away",
                           "tic-tac-toe",
                           "mnk-8x8x5",
                           "connect-four",
                           "connect-four-4x4",
                           "connect-four-32x1",
                           "nim",
                           "grundy",
                           "kayles",
                           "wythoff",
                           "chomp",
                           "cram",
                           "domineering",
                           "kalah",
                           "kalah-15x8",
                           "three-mens-morris",
                           "gomoku",
                           "gomoku-20-exact"};

/// `text` goes to the reader of positions, or else to that of files. It is false if there is no
/// such game.
bool fuzz_game(std::string_view name, std::string_view text, bool as_file) {
  bool found = false;
  try {
    cli::with_game(name, false, [&](const auto& entry) {
      found = true;
      as_file ? fuzz_file(entry.rules, std::string(text)) : fuzz_position(entry.rules, text);
    });
  } catch (const fg::error& cause) {
    require(!found && cause.kind() == fg::error_kind::bad_input);
  } catch (const cli::bad_input&) {
    require(!found);
  }
  return found;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::size_t choice = data[0] % (4 + 2 * games.size());
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  if (choice == 0) fuzz_size(text);
  if (choice == 1) fuzz_heaps(text);
  if (choice == 2) fuzz_rules(text);
  if (choice == 3) fuzz_game(text, "", false);
  if (choice > 3) require(fuzz_game(games[choice / 2 - 2], text, choice % 2 == 1));
  return 0;
}
