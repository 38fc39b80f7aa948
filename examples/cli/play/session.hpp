// The conversation of `foregone play`: turns, prompts, hints and undo.
#pragma once

#include "console.hpp"
#include "line_reader.hpp"
#include "play/analysis_text.hpp"
#include "play/match.hpp"
#include "play/players.hpp"
#include "text.hpp"

#include <foregone/foregone.hpp>
#include <foregone/io/size_text.hpp>

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct session_options {
  std::array<player, 2> seats{};
  move_budget budget;
  table_style style;
};

class session {
 public:
  session(match& game, const session_options& options) : game_(game), options_(options) {}

  void run() {
    if (has_person()) write("Type " + game_.move_help() + ". Or: hint, undo, moves, help, quit.\n");
    show_board();
    for (bool playing = true; playing;) {
      if (const std::optional<std::string> result = ending()) {
        write(*result + '\n');
        playing = offer_undo();
      } else if (options_.seats[game_.seat()] == player::person) {
        playing = ask_person();
      } else {
        const analysis found = think(options_.seats[game_.seat()], options_.budget);
        write(title(game_.seat()) + " plays " + found.moves.front().move + ", " + found.reason +
              ".\n" + analysis_text(found, game_.has_scores(), options_.style));
        play(found.moves.front().move);
      }
    }
  }

 private:
  struct past_move {
    std::size_t seat;
    std::string name;
  };

  [[nodiscard]] bool has_person() const {
    return options_.seats[0] == player::person || options_.seats[1] == player::person;
  }

  [[nodiscard]] std::string title(std::size_t seat) const {
    return marks_[seat] + " (" + name_of(options_.seats[seat]) + ')';
  }

  void show_board() {
    if (const std::string mark = game_.mover(); !mark.empty()) marks_[game_.seat()] = mark;
    write('\n' + game_.picture(options_.style.colour) + '\n');
    flush();
  }

  void play(std::string_view text) {
    const std::size_t seat = game_.seat();
    played_.push_back({seat, game_.play(text)});
    if (const std::optional<int> face = game_.roll()) {
      write("The die shows " + std::to_string(*face) +
            (*face == 1 ? ", which ends the turn.\n" : ".\n"));
    }
    show_board();
  }

  /// Each turn has a seed of its own, so that neither hints nor undo change a reply.
  analysis think(player who, move_budget budget) {
    budget.seed = foregone::random_source(budget.seed)() + played_.size();
    return ask(game_, who, budget);
  }

  [[nodiscard]] std::optional<std::string> ending() const {
    const std::optional<int> payoff = game_.payoff();
    if (!payoff && game_.repeats()) return draw_by_repetition;
    if (!payoff) return std::nullopt;
    if (*payoff == 0) return "A draw.";
    const std::string margin = game_.has_scores() ? " by " + std::to_string(std::abs(*payoff)) : "";
    if (played_.empty()) {
      return "The game is over, and " + title(0) + (*payoff > 0 ? " has won" : " has lost") +
             margin + '.';
    }
    return title(*payoff > 0 ? game_.seat() : 1 - game_.seat()) + " wins" + margin + '.';
  }

  /// The next line, or none at the end of input. Of a file, blank lines are passed over, and the
  /// others echoed as a terminal would.
  std::optional<std::string> read_line(const std::string& prompt) {
    write(prompt);
    flush();
    std::optional<std::string> typed = input_.next();
    while (typed && !is_terminal(stdin) && foregone::plain_text(*typed).empty())
      typed = input_.next();
    if (!typed) {
      write("\n");
      return std::nullopt;
    }
    std::string line = foregone::plain_text(*typed);
    if (!is_terminal(stdin)) write(line + '\n');
    return line;
  }

  /// False if the person leaves.
  bool ask_person() {
    const std::optional<std::string> line = read_line(marks_[game_.seat()] + "> ");
    if (!line) return false;
    const std::string words = lower_case(*line);
    if (words == "quit" || words == "exit" || words == "q") return false;
    try {
      if (words == "undo" || words == "u") {
        undo();
      } else if (words == "hint" || words == "h") {
        hint(game_.solvable() ? player::perfect : player::mcts);
      } else if (words.starts_with("hint ")) {
        hint(player_named(words.substr(words.find_first_not_of(' ', 4))));
      } else if (words == "moves") {
        write(joined(game_.moves(), ", ") + '\n');
      } else if (words == "help" || words == "?") {
        help();
      } else if (!words.starts_with('#')) {
        play(*line);
      }
    } catch (const foregone::error& cause) {
      write("Try again: " + std::string(cause.what()) + ".\n");
    } catch (const bad_input& cause) {
      write("Try again: " + std::string(cause.what()) + ".\n");
    }
    return true;
  }

  void help() const {
    write("To move, type " + game_.move_help() +
          ".\n"
          "  hint         Rate your moves. Add auto, perfect, flat, mcts or depth to ask it.\n"
          "  undo         Take back your last move, and the replies to it.\n"
          "  moves        List the legal moves.\n"
          "  quit         Leave, as the end of input does.\n");
  }

  void hint(player who) {
    if (who == player::person) {
      throw bad_input("a hint comes from auto, perfect, flat, mcts or depth");
    }
    move_budget budget = options_.budget;
    budget.strength = 1;
    const analysis found = think(who, budget);
    write("Hint: " + found.moves.front().move + ", " + found.reason + ".\n" +
          analysis_text(found, game_.has_scores(), options_.style));
  }

  /// The number of moves up to and including the last that a person made.
  [[nodiscard]] std::size_t last_by_person() const {
    std::size_t count = played_.size();
    while (count > 0 && options_.seats[played_[count - 1].seat] != player::person) --count;
    return count;
  }

  void undo() {
    const std::size_t count = last_by_person();
    if (count == 0) throw bad_input("you have made no move to undo");
    std::vector<std::string> names;
    for (; played_.size() >= count; played_.pop_back()) {
      names.insert(names.begin(), played_.back().name);
      game_.take_back();
    }
    write("Took back " + joined(names, ", ") + ".\n");
    show_board();
  }

  /// After the last move. False if the person leaves.
  bool offer_undo() {
    if (last_by_person() == 0) return false;
    const std::string words = lower_case(read_line("Type undo, or Enter to leave> ").value_or(""));
    if (words != "undo" && words != "u") return false;
    undo();
    return true;
  }

  match& game_;
  session_options options_;
  line_reader input_{stdin};
  std::array<std::string, 2> marks_{"First", "Second"};
  std::vector<past_move> played_;
};

}  // namespace cli
