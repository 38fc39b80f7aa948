// The games as the commands use them: one chosen by name, with a position as it was typed.
#pragma once

#include "command.hpp"
#include "console.hpp"
#include "game_forms.hpp"
#include "game_name.hpp"
#include "line_reader.hpp"
#include "text.hpp"

#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>
#include <foregone/io.hpp>

#include <boost/hana/for_each.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {

/// The games and how their positions are typed, for the foot of a command's help.
inline std::string games_help() {
  std::string help = "Games, and how to type a position:\n";
  const auto add = [&](std::string name, std::string_view description, const char* position) {
    name.resize(19, ' ');
    help += "  " + name + std::string(description) + '\n' + std::string(23, ' ') + position + '\n';
  };
  boost::hana::for_each(foregone::catalogue, [&]<class Entry>(const Entry& entry) {
    add(std::string(entry.name), entry.description,
        foregone::notation<typename Entry::game_type>::position_help);
  });
  add("domineering", "Place dominoes on 5 by 5, Left upright and Right flat",
      foregone::notation<foregone::alternating_game<any_domineering>>::position_help);
  add("kayles, 0.137, ...", "Any heap game that foregone values takes",
      foregone::notation<foregone::heap_game<foregone::nim>>::position_help);
  return help +
         "\nOther sizes and rules:\n"
         "  connect-four-6x5   Columns and rows\n"
         "  mnk-4x5x4          Rows, columns and the length of a line\n"
         "  chomp-3x9          Rows and columns; cram and domineering likewise\n"
         "  kalah-6x4          Pits and seeds\n"
         "  gomoku-20-exact    15 or 20; with -exact, six in a row do not win\n";
}

/// A command whose first word is GAME, with the flags that choose its rules.
inline command game_command(std::string name, std::string summary, command::action run) {
  return command(std::move(name), std::move(summary), run)
      .word("GAME", "One of the games below")
      .required()
      .flag("--misere", "Play to lose: whoever would have won has lost");
}

/// The catalogue's name for a game that it has, even if that was typed with its usual size.
inline std::string catalogue_name(std::string_view typed) {
  const game_name name(typed);
  if (name.is("connectfour", 2) && name.size_text() == "-7x6") return "connect-four";
  const bool usual_size = name.sizes.empty() || name.sizes == std::vector{15};
  if (name.family == "gomoku" && usual_size && (name.rule.empty() || name.rule == "freestyle")) {
    return "gomoku";
  }
  const auto ignore = [](const auto& /*entry*/) {};
  return foregone::visit_catalogue(typed, ignore) ? std::string(typed) : spelt_out(typed);
}

[[noreturn]] inline void refuse_game(std::string_view typed) {
  std::string names;
  boost::hana::for_each(foregone::catalogue,
                        [&](const auto& entry) { names += std::string(entry.name) + ", "; });
  throw bad_input("there is no game called \"" + std::string(typed) + "\"; the games are " + names +
                  "domineering, a heap game such as kayles or 0.77, or a size such as "
                  "connect-four-6x5, mnk-4x4x3, chomp-3x9, kalah-6x4 or gomoku-20-exact");
}

/// Calls `visit(entry)` for a game that is not in the catalogue.
void with_other_game(std::string_view typed, const auto& visit) {
  const auto offer = [&]<class Game>(const std::string& name, const foregone::expected<Game>& rules,
                                     std::string_view opening = "") {
    const bool solvable = !name.starts_with("gomoku");
    visit(foregone::catalogue_entry<Game>{name, "", opening, solvable, rules.value()});
  };
  game_name name(typed);
  if (name.is("domineering", 0)) name.sizes = {5, 5};
  const std::vector<int>& n = name.sizes;
  const std::string sized = name.family + name.size_text();
  if (name.is("connectfour", 2)) {
    return offer("connect-four" + name.size_text(),
                 foregone::any_connect_four::try_make(n[0], n[1]));
  }
  if (name.is("mnk", 3)) return offer(sized, foregone::any_mnk::try_make(n[0], n[1], n[2]));
  if (name.is("kalah", 2)) return offer(sized, foregone::any_kalah::try_make(n[0], n[1]));
  if (name.is("chomp", 2)) return offer(sized, foregone::any_chomp::try_make(n[0], n[1]));
  if (name.is("cram", 2)) return offer(sized, any_cram::try_make(n[0], n[1]));
  if (name.is("domineering", 2))
    return offer(sized, foregone::expected(foregone::alternating(any_domineering(n[0], n[1]))));

  const bool exact = name.rule == "exact" || name.rule == "exactfive" || name.rule == "standard";
  if (name.family == "gomoku" && (n.size() < 2 || n == std::vector{n[0], n[0]}) &&
      (exact || name.rule.empty() || name.rule == "freestyle")) {
    using foregone::gomoku_rule;
    const int size = n.empty() ? 15 : n[0];
    return offer("gomoku-" + std::to_string(size) + (exact ? "-exact" : ""),
                 foregone::any_gomoku::try_make(
                     size, exact ? gomoku_rule::exact_five : gomoku_rule::freestyle));
  }

  const foregone::expected<foregone::any_heap_rules> rules = foregone::try_parse_rules(typed);
  if (!rules && !has_any(typed, ".:")) refuse_game(typed);
  const foregone::expected heaps = foregone::heaps(rules.value());
  offer(foregone::to_string(*rules), heaps, "10");
}

/// Calls `visit(entry)` for the game called `name`. The entry's texts last only for the call.
void with_game(std::string_view name, bool misere, const auto& visit) {
  const auto in_form = [&](const auto& entry) { visit_form(entry, misere, visit); };
  if (!foregone::visit_catalogue(catalogue_name(name), in_form)) with_other_game(name, in_form);
}

/// The same for the game of a `game_command`.
void with_game(const arguments& given, const auto& visit) {
  with_game(given["GAME"], given.has("--misere"), visit);
}

/// The lines that are left of a record of one game.
inline std::string rest_of_record(line_reader& lines) {
  constexpr std::size_t most_lines = 1000;  // No board has as many cells.
  std::string text;
  while (const std::optional<std::string> line = lines.next()) {
    if (lines.number() > most_lines) throw bad_input("the record has too many lines for one game");
    text += foregone::plain_text(*line) + '\n';
  }
  return text;
}

/// The words with spaces between them or, if they name a .psq file, the record in it.
inline std::string typed_text(const std::vector<std::string>& words) {
  std::string text = joined(words, " ");
  if (!lower_case(text).ends_with(".psq")) return text;
  const text_file file(text);
  line_reader lines(file.stream());
  text = foregone::plain_text(rest_of_record(lines));
  file.throw_if_failed();
  if (!text.starts_with("Piskvor")) {
    throw bad_input('"' + joined(words, " ") +
                    "\" does not begin as a .psq record does: Piskvorky");
  }
  return text;
}

/// The position that `words` spell, or the game's usual opening if there are none.
template <class Entry>
foregone::position_of<typename Entry::game_type> typed_position(
    const Entry& entry, const std::vector<std::string>& words) {
  const std::string text = typed_text(words);
  return foregone::read_position(entry.rules,
                                 words.empty() ? entry.opening : std::string_view(text));
}

}  // namespace cli
