// Where a position ends on its line, and whether the words after it name the player to move.
#include "solve/position_line.hpp"

#include "console.hpp"
#include "solve/line_words.hpp"
#include "text.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {
namespace {

constexpr std::string_view cell_signs = "xXoO0bB.-_/|";

struct leading_words {
  std::string text;
  std::size_t count = 0;
  bool is_record = false;  ///< They are the moves that were played.
};

bool is_number(std::string_view word) { return is_made_of(word, decimal_digits); }

/// How many words, from `first` on, are each one of `letters`.
std::size_t single_letters(const line_words& words, std::size_t first, std::string_view letters) {
  std::size_t end = first;
  while (words[end].size() == 1 && has_any(words[end], letters)) ++end;
  return end - first;
}

/// The number of words within the brackets or the quotation marks that open the line, or 0.
std::size_t enclosed_length(const line_words& words) {
  const bool bracketed = has_any(words[0].substr(0, 1), "([{");
  if (!bracketed && !has_any(words.gap_before(0), "\"")) return 0;
  // Where every item has quotation marks of its own, each gap closes one pair and opens another.
  if (!bracketed && std::ranges::count(words.gap_before(1), '"') > 1) return 0;
  std::size_t count = 1;
  while (count < words.size() && !has_any(words.gap_before(count), "\"") &&
         !(bracketed && has_any(words[count - 1], ")]}"))) {
    ++count;
  }
  return count;
}

/// Neither "4 4 5", "1,000" nor "c c d" is taken for a position with something after it.
leading_words one_word(const line_words& words) {
  const std::size_t enclosed = enclosed_length(words);
  if (enclosed == 1) return {words.first(1), 1, true};
  const auto is_lettered = [&](std::size_t i) {
    return is_made_of(lower_case(words[i]), "abcdefghi");
  };
  const bool no_tab = firmest_in(words.gap_before(1)) != separator::tab;
  const bool spread = words[0].size() == 1 && single_letters(words, 1, decimal_digits) > 1;
  const bool thousands = words[0].size() <= 3 && words[1].size() == 3 && is_number(words[1]);
  const bool prose =
      words[0].size() == 1 && words[1].size() > 1 && !has_any(words[1], decimal_digits);
  if (spread || (no_tab && (thousands || (is_lettered(0) && (is_lettered(1) || prose))))) {
    throw bad_input(excerpt(words.first(enclosed > 0 ? enclosed : words.size())) +
                    " is ambiguous: write the position without spaces or commas, and put a tab "
                    "before what follows it");
  }
  return {words.first(1), 1, true};
}

/// Whether a word has a plus between two items, and not only the one of 1e+6.
bool has_sum(std::string_view word) {
  for (std::size_t at = 0; at + 1 < word.size(); ++at) {
    if (word[at] == '+' && (at == 0 || !has_any(word.substr(at - 1, 1), "eE"))) return true;
  }
  return false;
}

/// A list goes on while its items have digits, and are parted in the same way as its first two.
std::size_t list_length(const line_words& words) {
  if (const std::size_t enclosed = enclosed_length(words); enclosed > 0) return enclosed;
  const bool each_quoted = has_any(words.gap_before(0), "\"");
  const bool numbered = words[0].starts_with("1.");  // Moves, which may be mere letters.
  const bool is_sum = has_sum(words[0]);             // No gap belongs to "3+4+5".
  const separator usual = firmest_in(words.gap_before(1));
  for (std::size_t count = 1; count < words.size(); ++count) {
    const std::string_view gap = words.gap_before(count);
    const bool is_item =
        numbered || has_any(words[count], decimal_digits) || is_made_of(words[count], "+()[]{}");
    if (!is_item || (has_any(gap, "\"") && (is_sum || !each_quoted))) return count;
    if (!is_sum && firmest_in(gap) == usual) continue;
    // A firmer gap starts the next field, unless it may be a person's, as in "h8 i9, j10 k11".
    const bool is_firmer = is_sum || firmest_in(gap) > usual;
    if (is_firmer && (has_any(gap, "\t") || !has_any(gap, " "))) return count;
    throw bad_input(excerpt(words.first(words.size())) +
                    " is ambiguous: the position may end before " + excerpt(words[count]) +
                    ". Part its items in one way, and put a tab after it");
  }
  return words.size();
}

leading_words list(const line_words& words) {
  const std::size_t count = list_length(words);
  return {words.first(count), count, true};
}

/// The number of words that hold a board of so many cells.
std::size_t board_length(const line_words& words, std::size_t cells) {
  std::size_t count = 0;
  std::size_t seen = 0;
  while (count < words.size() && (seen < cells || is_made_of(words[count], "/|"))) {
    // A label is left out, lest it hide what is wrong with the board.
    if (count > 0 && words[count].size() > 1 && !is_made_of(words[count], cell_signs)) break;
    for (const char letter : words[count]) seen += letter == '/' || letter == '|' ? 0 : 1;
    ++count;
  }
  // One more field may be the player to move, and another a label.
  const std::size_t more = single_letters(words, count, "xXoObB.");
  if (count == cells && (more > 2 || single_letters(words, count, "bB") > 0)) {
    throw bad_input("the row has " + std::to_string(count + more) + " cells, but the board has " +
                    std::to_string(cells));
  }
  return count;
}

leading_words board(const line_words& words, std::size_t cells) {
  const std::size_t count = board_length(words, cells);
  const std::string typed = words.first(count, ",;\"");
  return {has_any(typed, "bB") ? words.joined_by(count, " ") : typed, count};
}

/// A board, cells such as "c1 c2", numbered moves, or one word of columns.
leading_words connect_four(const line_words& words, std::size_t cells) {
  // The letter b may be a column or a blank.
  const bool is_board = is_made_of(words[0], cell_signs) &&
                        (has_any(words[0], "xXoO._/|") || words[0].size() == cells ||
                         words[0].starts_with("--") || single_letters(words, 0, cell_signs) > 2);
  if (is_board) {
    const std::size_t count = board_length(words, cells);
    const bool spaced = firmest_in(words.gap_before(1)) == separator::space;
    return {spaced ? words.first(count) : words.joined_by(count, ","), count};
  }
  const auto is_cell = [&](std::size_t i) {
    return words[i].size() <= 3 && is_letter(words[i].substr(0, 1)) &&
           is_number(words[i].substr(1));
  };
  // A spreadsheet takes the columns for a number. If it has dropped digits, they become zeros,
  // which are refused.
  if (lower_case(words[0]).find("e+") != std::string::npos) {
    return {std::to_string(foregone::parse_size(words[0])), 1, true};
  }
  const bool is_list = words[0].starts_with("1.") || (is_cell(0) && is_cell(1));
  return is_list ? list(words) : one_word(words);
}

/// The most words that the notation reads. They may be several fields, such as a board and a
/// player.
leading_words longest_read(const chosen_game& game, const line_words& words) {
  constexpr std::size_t most_words = 80;  // No such board has more than 64 cells and 8 rows.
  const std::size_t most = std::min(words.size(), most_words);
  for (std::size_t count = most; count > 0; --count) {
    for (const std::string& text : {words.first(count), words.first(count, ",;\"")}) {
      if (game.text->try_read_position(text)) return {text, count};
    }
  }
  // A board in one word is judged alone, lest the words after it hide what is wrong with it.
  const std::size_t count = words[0].size() > 3 ? 1 : most;
  return {words.first(count), count};
}

leading_words position_words(const chosen_game& game, const line_words& words) {
  switch (game.format.extent) {
    case text_extent::one_word:
      return one_word(words);
    case text_extent::list:
      return list(words);
    case text_extent::cells:
      return board(words, game.format.cells);
    case text_extent::columns:
      return connect_four(words, game.format.cells);
    case text_extent::fixed:
      break;
  }
  return longest_read(game, words);
}

/// What stands before the first word may be a position that was left out.
void refuse_empty_start(const line_format& format, std::string_view line, const line_words& words) {
  const auto is_visible = [](char sign) { return sign > ' ' && sign <= '~'; };
  const std::string indent(line.begin(), std::ranges::find_if(line, is_visible));
  // In ",8" the number is from the second column. A tab may just indent, but not before a number.
  if (has_any(words.gap_before(0), ",;\t") || words.gap_before(0).starts_with("\"\" ") ||
      (has_any(indent, "\t") && has_any(words[0], decimal_digits))) {
    throw bad_input("the first field is empty, but the position must be there");
  }
  // Pons's test sets write the empty board as nothing, and then a blank and its score.
  if (format.extent != text_extent::columns) return;
  const std::string_view size = words[0].substr(words[0].find_first_of("+-") == 0 ? 1 : 0);
  const bool is_score =
      is_number(size) && size.size() <= 2 && 2 * std::stoul(std::string(size)) <= format.cells + 1;
  if (has_any(indent, " ") && is_score && !has_any(words[1], decimal_digits)) {
    throw bad_input(excerpt(" " + std::string(words[0])) +
                    " is ambiguous: it may be moves, or the score of the empty board. Take away "
                    "the blank, or write start before it");
  }
}

/// In "6,,10" a number of the position is missing, and the last is from another column.
void refuse_empty_field(const line_words& words, std::size_t count) {
  for (std::size_t i = 1; i < count; ++i) {
    if (!has_any(words[i - 1], decimal_digits) || !has_any(words[i], decimal_digits)) continue;
    for (const char sign : {',', ';', '\t'}) {
      if (std::ranges::count(words.gap_before(i), sign) < 2) continue;
      throw bad_input("the field before " + excerpt(words[i]) + " is empty");
    }
  }
}

/// The runs of letters and digits, in lower case.
std::vector<std::string> plain_words(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char sign : lower_case(text)) {
    if (is_letter({&sign, 1}) || is_number({&sign, 1})) {
      words.back() += sign;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// The words of the first field of `rest` that is not empty.
std::vector<std::string> next_field(std::string_view rest) {
  rest.remove_prefix(line_words(rest).gap_before(0).size());
  return plain_words(rest.substr(0, rest.find_first_of("\t,;")));
}

/// Whether `rest` begins with the name or the initial of `player`: "O", "(n)" or "north to move".
bool states(std::string_view rest, std::string_view player) {
  const std::vector<std::string> field = next_field(rest);
  const std::string name = lower_case(player);
  if (field.empty() || (field[0] != name && field[0] != name.substr(0, 1))) return false;
  const std::string after = joined({field.begin() + 1, field.end()}, " ");
  return !is_letter(after.substr(0, 1)) || after.starts_with("to move") ||
         after.starts_with("to play");
}

/// Whether `rest` has the name of `other` before that of `usual`. In the next field it is enough
/// for a word to begin as a long name does, or with a letter that is not ASCII.
bool mentions(std::string_view rest, std::string_view other, std::string_view usual) {
  const std::string name = lower_case(other);
  const std::size_t in_next_field = next_field(rest).size();
  const std::vector<std::string> words = plain_words(rest);
  for (std::size_t i = 0; i < words.size() && words[i] != lower_case(usual); ++i) {
    const bool begins_so = words[i][0] == name[0] || static_cast<unsigned char>(words[i][0]) > 127;
    if (words[i] == name || (name.size() > 1 && i < in_next_field && begins_so)) return true;
  }
  return false;
}

/// Whether the position is still one without its first or its last word, which is then the mover.
bool includes_mover(const chosen_game& game, const std::string& position) {
  const line_words words(position);
  if (game.format.extent != text_extent::fixed || words.size() < 2) return false;
  const auto is_read = [&](std::string_view text) {
    return game.text->try_read_position(text).has_value();
  };
  const std::size_t last = words.size() - 1;
  return (!plain_words(words[last]).empty() && is_read(words.first(last))) ||
         (!plain_words(words[0]).empty() && is_read(words.after(1)));
}

/// `found` with the player whom `rest` states to be to move, if that changes it. `alone` is how
/// it is read without one.
std::string with_mover(const chosen_game& game, const leading_words& found,
                       const foregone::expected<erased_position>& alone, std::string_view rest) {
  const auto [first, second] = game.format.players;
  if (first.empty() || line_words(rest).size() == 0) return found.text;
  const auto with = [&](std::string_view player) { return found.text + ' ' + std::string(player); };
  const auto can_move = [&](std::string_view player) {
    return game.text->try_read_position(with(player)).has_value();
  };
  if (!alone) {  // A board on which O began is a position only together with its mover.
    for (const std::string_view player : game.format.players) {
      if (states(rest, player) && can_move(player)) return with(player);
    }
    return found.text;
  }
  if (includes_mover(game, found.text)) return found.text;
  const std::string usual = game.text->mover_name(*alone);
  const std::string other(usual == first ? second : first);
  if (states(rest, other)) {
    if (can_move(other)) return with(other);
    throw bad_input("impossible position: it is the turn of " + usual + ", not of " + other);
  }
  // After a board whose noughts are zeros, a zero may be the player or a score.
  const bool is_nought = other == "O" && has_any(found.text, "0") && states(rest, "0");
  // In a record, who began changes only the players' names, so doubt does no harm.
  if (!found.is_record && (is_nought || mentions(rest, other, usual)) && can_move(other)) {
    throw bad_input(excerpt(foregone::plain_text(rest)) +
                    " is ambiguous: it may give the move to " + other + ". Write " + usual +
                    " or " + other + " alone after the position, and # before a comment");
  }
  return found.text;
}

}  // namespace

std::optional<line_position> position_in(const chosen_game& game, std::string_view line) {
  constexpr std::size_t longest_position = 2000;
  const std::string plain = foregone::plain_text(line);
  const line_words words(plain);
  if (words.size() == 0) return std::nullopt;
  refuse_empty_start(game.format, line, words);
  const leading_words found = position_words(game, words);
  if (found.text.size() > longest_position) {
    throw bad_input("the position is too long: it has over 2,000 characters");
  }
  foregone::expected<erased_position> read = game.text->try_read_position(found.text);
  const std::string text = with_mover(game, found, read, words.after(found.count));
  if (text != found.text) read = game.text->try_read_position(text);
  line_position whole{text, read.value()};
  refuse_empty_field(words, found.count);
  return whole;
}

}  // namespace cli
