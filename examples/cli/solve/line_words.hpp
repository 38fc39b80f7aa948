// The words and the fields of a line of a file, whatever the game.
#pragma once

#include "text.hpp"

#include <foregone/io/size_text.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

inline constexpr std::string_view decimal_digits = "0123456789";

[[nodiscard]] inline bool is_number(std::string_view word) {
  return is_made_of(word, decimal_digits);
}

/// Part of a line for a message, shortened if it is long.
[[nodiscard]] inline std::string excerpt(std::string_view text) {
  constexpr std::size_t most = 80;
  return '"' + std::string(text.substr(0, most)) + (text.size() > most ? "...\"" : "\"");
}

/// Each parts words more firmly than the one before.
enum class separator : unsigned char { space, comma, semicolon, tab };

[[nodiscard]] inline separator firmest_in(std::string_view text) {
  if (has_any(text, "\t")) return separator::tab;
  if (has_any(text, ";")) return separator::semicolon;
  return has_any(text, ",") ? separator::comma : separator::space;
}

/// The fields of a row of a table, without their quotation marks or the empty ones at its end.
/// Spaces part no fields.
[[nodiscard]] inline std::vector<std::string> fields_of(std::string_view row, separator between) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (const char letter : row) {
    if (letter == '"') {
      quoted = !quoted;
    } else if (!quoted && between != separator::space && firmest_in({&letter, 1}) == between) {
      fields.emplace_back();
    } else {
      fields.back() += letter;
    }
  }
  for (std::string& field : fields) field = foregone::plain_text(field);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

/// A line as its words and the gaps between them. It refers to the line.
class line_words {
 public:
  explicit line_words(std::string_view line) : line_(line) {
    for (auto at = line.find_first_not_of(gap_signs); at != std::string_view::npos;) {
      const auto end = line.find_first_of(gap_signs, at);
      words_.push_back(line.substr(at, end - at));
      at = line.find_first_not_of(gap_signs, end);
    }
  }

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  /// It is empty past the last word.
  std::string_view operator[](std::size_t index) const {
    return index < size() ? words_[index] : "";
  }

  [[nodiscard]] std::string_view gap_before(std::size_t index) const {
    const std::string_view before = index < size() ? line_.substr(0, start_of(index)) : line_;
    return before.substr(index == 0 ? 0 : end_of(index - 1));
  }

  /// The first `count` words with the gaps between them, in which each of `blanked` is a space.
  [[nodiscard]] std::string first(std::size_t count, std::string_view blanked = "\"") const {
    std::string text(line_.substr(0, end_of(count - 1)).substr(start_of(0)));
    for (const char letter : blanked) std::replace(text.begin(), text.end(), letter, ' ');
    return text;
  }

  /// The same with one sign for each gap.
  [[nodiscard]] std::string joined_by(std::size_t count, std::string_view sign) const {
    return joined({words_.begin(), words_.begin() + static_cast<std::ptrdiff_t>(count)}, sign);
  }

  /// What follows the first `count` words, of which there is at least one.
  [[nodiscard]] std::string_view after(std::size_t count) const {
    return line_.substr(end_of(count - 1));
  }

 private:
  static constexpr std::string_view gap_signs = " \t,;\"";

  [[nodiscard]] std::size_t start_of(std::size_t index) const {
    return static_cast<std::size_t>(words_[index].data() - line_.data());
  }
  [[nodiscard]] std::size_t end_of(std::size_t index) const {
    return start_of(index) + words_[index].size();
  }

  std::string_view line_;
  std::vector<std::string_view> words_;
};

}  // namespace cli
