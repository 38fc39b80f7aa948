// The notation of Pig.
#pragma once

#include <foregone/games/pig.hpp>
#include <foregone/io/notation.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace foregone {

template <std::same_as<pig> Game>
struct notation<Game> {
  using position = position_of<Game>;
  using move = move_of<Game>;

  static constexpr const char* move_help = "roll or hold, or r for a roll";
  static constexpr const char* position_help =
      "The mover's score, the other score and the turn's total: 41 49 27";

  static std::string draw(const Game& game, const position& p, draw_options /*options*/) {
    std::string picture;
    for (int player = 0; player < 2; ++player) {
      const bool is_mover = player == p.player;
      picture += player == 0 ? "First   " : "Second  ";
      picture += std::to_string(is_mover ? p.mine : p.theirs) + " of " + std::to_string(game.goal);
      if (is_mover && p.total > 0) picture += ", and " + std::to_string(p.total) + " this turn";
      picture += '\n';
    }
    return picture;
  }

  static std::string mover_name(const Game& /*game*/, const position& p) {
    return p.player == 0 ? "First" : "Second";
  }

  static std::string write_move(const Game& /*game*/, const position& /*p*/, move m) {
    return m == move::roll ? "roll" : "hold";
  }

  static expected<move> read_move(const Game& /*game*/, const position& p, std::string_view text) {
    const std::string words = detail::words_of(text);
    if (words == "roll " || words == "r ") return move::roll;
    if (words != "hold " && words != "h ")
      return detail::bad_text('"', text, "\" is neither roll nor hold");
    if (p.total > 0) return move::hold;
    return detail::bad_text("there is nothing to hold before the first roll of a turn");
  }

  static expected<position> read_position(const Game& game, std::string_view text) {
    std::string words = detail::words_of(text);
    if (words.ends_with(" to move ")) words.resize(words.size() - 8);
    position p;
    p.player = words.ends_with(" second ") ? 1 : 0;
    if (p.player == 1 || words.ends_with(" first "))
      words.resize(words.rfind(' ', words.size() - 2) + 1);

    int* const fields[] = {&p.mine, &p.theirs, &p.total};
    std::size_t count = 0;
    for (std::string_view rest = words; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
      const std::optional<int> number = detail::small_number(rest.substr(0, rest.find(' ')));
      if (!number || count == 3) return not_a_position(text);
      *fields[count++] = *number;
    }
    if (count < 2 || text.find_first_of("-.") != std::string_view::npos)
      return not_a_position(text);
    if (p.mine + p.total >= game.goal) {
      return detail::bad_text("the mover's score and total come to ", p.mine + p.total,
                              ", so the game to ", game.goal, " would have ended");
    }
    if (p.theirs >= game.goal && p.total > 0)
      return detail::bad_text("the other player has won, so there can be no total");
    return p;
  }

 private:
  static failure not_a_position(std::string_view text) {
    return detail::bad_text('"', text,
                            "\" is not a position of Pig: give the mover's score, the other score "
                            "and any total of the turn, as in 41 49 27");
  }
};

}  // namespace foregone
