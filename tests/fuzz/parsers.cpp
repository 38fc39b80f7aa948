// Feeds every text parser. The first byte picks one, and the rest is the text.
//
// A parser must refuse with a message, or give something that can be written and read back.
#include <foregone/io.hpp>

// NOLINTBEGIN(bugprone-suspicious-include): a fuzzer is one file, and these are what it feeds.
#include "games/games.cpp"
#include "solve/leading_words.cpp"
#include "solve/position_file.cpp"
#include "solve/position_line.cpp"
#include "solve/stated_mover.cpp"
// NOLINTEND(bugprone-suspicious-include)

#include "line_reader.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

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
bool is_small(const cli::chosen_game& game, const cli::erased_position& p) {
  if (game.rules_if<cli::any_heap_game>() != nullptr) {
    return std::ranges::all_of(cli::restore<fg::heap_list>(p), [](fg::heap n) { return n <= 200; });
  }
  if (game.rules_if<fg::wythoff>() == nullptr) return true;
  const auto heaps = cli::restore<fg::wythoff::position>(p);
  return heaps.first <= 200 && heaps.second <= 200;
}

/// The moves of a record must lead to the position that it is read as.
void fuzz_record(const cli::chosen_game& game, std::string_view text) {
  const cli::game_text& notation = *game.text;
  std::optional<std::vector<cli::erased_move>> moves;
  try {
    moves = notation.read_moves(text);
  } catch (const fg::error& cause) {
    require(cause.kind() == fg::error_kind::bad_input && *cause.what() != 0);
  }
  if (!moves) return;
  cli::erased_position end = notation.try_read_position("start").value();
  for (const cli::erased_move& m : *moves) {
    end = game.rules->play(end, notation.try_read_move(end, notation.write_move(end, m)).value());
  }
  require(game.rules->key(notation.try_read_position(text).value()) == game.rules->key(end));
}

/// `text` is a position, then perhaps an @ and a move.
void fuzz_position(const cli::chosen_game& game, std::string_view text) {
  fuzz_record(game, text);
  const cli::game_text& notation = *game.text;
  const std::size_t mark = std::min(text.find('@'), text.size());
  const auto p = notation.try_read_position(text.substr(0, mark));
  if (!accepted(p)) return;
  require(!notation.draw(*p, false).empty());
  if (mark == text.size() || !is_small(game, *p)) return;
  const auto move = notation.try_read_move(*p, text.substr(mark + 1));
  if (!accepted(move)) return;
  const auto legal = fg::legal_moves(cli::erased_game(game.rules), *p);
  require(std::find(legal.begin(), legal.end(), *move) != legal.end());
  require(notation.try_read_move(*p, notation.write_move(*p, *move)).value() == *move);
  require(!notation.draw(game.rules->play(*p, *move), false).empty());
}

/// A whole file, read as `foregone solve --file` reads it.
void fuzz_file(const cli::chosen_game& game, std::string bytes) {
  std::FILE* const stream = fmemopen(bytes.data(), bytes.size(), "rb");
  if (stream == nullptr) return;
  cli::line_reader lines(stream);
  cli::position_file positions(game);
  try {
    while (const auto line = lines.next()) {
      const auto position = positions.read(*line);
      require(!position || game.text->try_read_position(position->text).has_value());
    }
  } catch (const cli::bad_input& cause) {
    require(*cause.what() != 0);
  }
  positions.finish();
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
  cli::chosen_game game;
  try {
    game = cli::game_named(name, false);
  } catch (const fg::error& cause) {
    require(cause.kind() == fg::error_kind::bad_input);
    return false;
  } catch (const cli::bad_input&) {
    return false;
  }
  if (as_file) {
    fuzz_file(game, std::string(text));
  } else {
    fuzz_position(game, text);
  }
  return true;
}

}  // namespace

/// In place of the program's, which would fill the log.
void cli::complain(std::string_view message) { require(!message.empty()); }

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
