// What the commands on a game share: its name, and a position as it was typed.
#pragma once

#include "command.hpp"
#include "console.hpp"
#include "games/games.hpp"
#include "line_reader.hpp"
#include "text.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cli {

/// A command whose first word is GAME, with the flags that choose its rules.
[[nodiscard]] inline command game_command(std::string name, std::string summary,
                                          command::action run) {
  return command(std::move(name), std::move(summary), run)
      .word("GAME", "One of the games below")
      .required()
      .flag("--misere", "Play to lose: whoever would have won has lost");
}

/// The game of a `game_command`.
[[nodiscard]] inline chosen_game typed_game(const arguments& given, dice wanted = dice::refused) {
  chosen_game game = game_named(given["GAME"], given.has("--misere"));
  if (game.has_dice() && wanted == dice::refused) {
    throw bad_input(game.name + " has dice, which only foregone solve and foregone play take");
  }
  return game;
}

/// The words with spaces between them or, if they name a .psq file, the record in it.
[[nodiscard]] inline std::string typed_text(const std::vector<std::string>& words) {
  std::string text = joined(words, " ");
  if (!lower_case(text).ends_with(".psq")) return text;
  const text_file file(text);
  line_reader lines(file.stream());
  std::string record = foregone::plain_text(rest_of_record(lines));
  file.throw_if_failed();
  if (!record.starts_with("Piskvor")) {
    throw bad_input('"' + text + "\" does not begin as a .psq record does: Piskvorky");
  }
  return record;
}

/// The position that `words` spell, or the game's usual opening if there are none.
[[nodiscard]] inline erased_position typed_position(const chosen_game& game,
                                                    const std::vector<std::string>& words) {
  return game.text->try_read_position(words.empty() ? game.opening : typed_text(words)).value();
}

/// The book that `--book` and `--book-start` name, if they do.
[[nodiscard]] inline std::optional<book_file> typed_book(const arguments& given,
                                                         const chosen_game& game) {
  if (!given.has("--book")) {
    if (given.has("--book-start")) throw bad_input("--book-start is only for --book");
    return std::nullopt;
  }
  if (game.has_dice()) throw bad_input(game.name + " has dice, so it can have no book");
  if (given["--book"].empty()) throw bad_input("--book needs the name of a file");
  return book_file{given["--book"], typed_position(game, given.all("--book-start"))};
}

}  // namespace cli
