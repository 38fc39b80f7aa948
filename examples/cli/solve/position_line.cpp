// Reading the position of one line, unless a part of it has been left out.
#include "solve/position_line.hpp"

#include "console.hpp"
#include "solve/leading_words.hpp"
#include "solve/line_words.hpp"
#include "solve/stated_mover.hpp"
#include "text.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cli {
namespace {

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
