// Rules 3 to 5 of the grammar in docs/cli/solve.md.
#include "solve/leading_words.hpp"

#include "console.hpp"
#include "text.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace cli {
namespace {

constexpr std::string_view cell_signs = "xXoO0bB.-_/|";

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

}  // namespace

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

}  // namespace cli
