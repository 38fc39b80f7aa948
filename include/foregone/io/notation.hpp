// Positions and moves as people read and type them, in one way for every game.
#pragma once

#include <foregone/core/detail/text.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/key.hpp>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace foregone {

/// The options of `draw`.
struct draw_options {
  bool colour = false;  ///< Colour the players' marks with ANSI escape codes.
};

/// Specialize this to give a game a notation. It needs the static members
///
///   std::string draw(rules, p, draw_options)       lines, each with its line end
///   std::string write_move(rules, p, m)
///   expected<position> read_position(rules, text)
///   const char* move_help, position_help           a phrase on what to type
///
/// and may have
///
///   expected<move> read_move(rules, p, text)       to take other spellings, or to say why a move
///                                                  is illegal
///   std::string mover_name(rules, p)               the name of the player to move
template <class Game>
struct notation {};

/// A game whose `notation` has every member that it needs.
template <class Game>
concept has_notation =
    detail::game_or_chance_game<Game> && requires(const Game& rules, const position_of<Game>& p,
                                                  const move_of<Game>& m, std::string_view text) {
      { notation<Game>::draw(rules, p, draw_options{}) } -> std::same_as<std::string>;
      { notation<Game>::write_move(rules, p, m) } -> std::same_as<std::string>;
      { notation<Game>::read_position(rules, text) } -> std::same_as<expected<position_of<Game>>>;
      { notation<Game>::move_help } -> std::convertible_to<std::string_view>;
      { notation<Game>::position_help } -> std::convertible_to<std::string_view>;
    };

namespace detail {

template <class... Pieces>
[[nodiscard]] failure bad_text(const Pieces&... pieces) {
  return {error_kind::bad_input, because<struct the_input_is_not_valid>, pieces...};
}

/// The runs of letters and of digits in `text`, in lower case, with a space after each. Two
/// spellings of a move that differ only in case, spacing and punctuation have the same words.
[[nodiscard]] inline std::string words_of(std::string_view text) {
  enum class sort : unsigned char { other, digit, letter };
  std::string words;
  sort last = sort::other;
  for (char letter : text) {
    letter = lower_case(letter);
    sort now = letter >= 'a' && letter <= 'z' ? sort::letter : sort::other;
    if (letter >= '0' && letter <= '9') now = sort::digit;
    if (now != last && last != sort::other) words += ' ';
    if (now != sort::other) words += letter;
    last = now;
  }
  return last == sort::other ? words : words + ' ';
}

/// The number that `text` spells in at most nine digits, and nothing else.
[[nodiscard]] constexpr std::optional<int> small_number(std::string_view text) {
  if (text.empty() || text.size() > 9) return std::nullopt;
  int number = 0;
  for (const char letter : text) {
    if (letter < '0' || letter > '9') return std::nullopt;
    number = 10 * number + (letter - '0');
  }
  return number;
}

/// Whether `m` is a move of `p`. One that cannot be compared is known by how it is written.
template <has_notation Game>
[[nodiscard]] bool is_offered(const Game& rules, const position_of<Game>& p,
                              const move_of<Game>& m) {
  bool found = false;
  if constexpr (can_compare<move_of<Game>>) {
    rules.moves(p, [&](const move_of<Game>& each) { found |= detail::same_value(each, m); });
  } else {
    const std::string written = notation<Game>::write_move(rules, p, m);
    for (const move_of<Game>& each : foregone::legal_moves(rules, p)) {
      found |= notation<Game>::write_move(rules, p, each) == written;
    }
  }
  return found;
}

/// The legal move that is written with the same words as `text`.
template <has_notation Game>
[[nodiscard]] expected<move_of<Game>> matching_move(const Game& rules, const position_of<Game>& p,
                                                    std::string_view text) {
  constexpr int most_listed = 12;
  const std::string wanted = words_of(text);
  std::string listed;
  int count = 0;
  for (const move_of<Game>& m : foregone::legal_moves(rules, p)) {
    const std::string written = notation<Game>::write_move(rules, p, m);
    if (words_of(written) == wanted) return m;
    if (++count <= most_listed) listed += (count == 1 ? "" : ", ") + written;
  }
  return bad_text('"', text, "\" is not a legal move; choose from ", listed,
                  count > most_listed ? ", ..." : "");
}

}  // namespace detail

/// A picture of `p`, with whatever coordinates its moves use. Every line has its line end.
template <has_notation Game>
[[nodiscard]] std::string draw(const Game& rules, const position_of<Game>& p,
                               draw_options options = {}) {
  return notation<Game>::draw(rules, p, options);
}

/// The name of the player to move, such as "X". It is empty where the position does not say.
template <has_notation Game>
[[nodiscard]] std::string mover_name([[maybe_unused]] const Game& rules,
                                     [[maybe_unused]] const position_of<Game>& p) {
  if constexpr (requires { notation<Game>::mover_name(rules, p); }) {
    return notation<Game>::mover_name(rules, p);
  } else {
    return {};
  }
}

/// The move `m` of `p`, as `read_move` takes it.
template <has_notation Game>
[[nodiscard]] std::string write_move(const Game& rules, const position_of<Game>& p,
                                     const move_of<Game>& m) {
  return notation<Game>::write_move(rules, p, m);
}

/// `read_move`, but it returns its error as a value.
template <has_notation Game>
[[nodiscard]] expected<move_of<Game>> try_read_move(const Game& rules, const position_of<Game>& p,
                                                    std::string_view text) {
  text = detail::trimmed(text);
  if (foregone::is_over(rules, p)) return detail::bad_text("the game is over, so there is no move");
  if (text.empty()) return detail::bad_text("no move was given: type ", notation<Game>::move_help);
  if constexpr (requires { notation<Game>::read_move(rules, p, text); }) {
    const expected<move_of<Game>> read = notation<Game>::read_move(rules, p, text);
    if (!read || detail::is_offered(rules, p, *read)) return read;
    return detail::bad_text('"', text, "\" is not a legal move");
  } else {
    return detail::matching_move(rules, p, text);
  }
}

/// The legal move of `p` that `text` names.
/// Errors: `bad_input` if there is none, with a message that says why.
template <has_notation Game>
[[nodiscard]] move_of<Game> read_move(const Game& rules, const position_of<Game>& p,
                                      std::string_view text) {
  return foregone::try_read_move(rules, p, text).value();
}

/// `read_position`, but it returns its error as a value.
template <has_notation Game>
[[nodiscard]] expected<position_of<Game>> try_read_position(const Game& rules,
                                                            std::string_view text) {
  text = detail::trimmed(text);
  if constexpr (has_start<Game>) {
    if (text.empty() || detail::words_of(text) == "start ") return position_of<Game>(rules.start());
  }
  return notation<Game>::read_position(rules, text);
}

/// The position that `text` describes. In a game with `start()`, a blank text and the word "start"
/// mean that position.
/// Errors: `bad_input` if there is none, with a message that says why.
template <has_notation Game>
[[nodiscard]] position_of<Game> read_position(const Game& rules, std::string_view text) {
  return foregone::try_read_position(rules, text).value();
}

}  // namespace foregone
