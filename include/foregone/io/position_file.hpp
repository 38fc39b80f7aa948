// A file with one position on each line, as editors, shells and spreadsheets save it.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/core/game.hpp>
#include <foregone/io/notation.hpp>
#include <foregone/io/size_text.hpp>

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foregone::detail {

/// Reads UTF-8, or UTF-16 that has a byte-order mark. Lines end in LF, CRLF or CR. It never reads
/// past the end of a line, so it can answer a person or a pipe one line at a time.
class line_reader {
 public:
  /// The rest of a longer line is dropped, and `was_cut` says so.
  static constexpr std::size_t longest_line = 1000;

  explicit line_reader(std::FILE* stream) : stream_(stream) {}

  /// The next line that has more than blanks, separators and a `#` comment, without that comment.
  [[nodiscard]] std::optional<std::string> next() {
    while (const std::optional<std::string> line = raw_line()) {
      const std::size_t comment = line->find('#');
      cut_ = cut_ && comment == std::string::npos;
      std::string text = plain_text(line->substr(0, comment));
      if (cut_ || text.find_first_not_of(" \t,;") != std::string::npos) return text;
    }
    return std::nullopt;
  }

  /// The number of the latest line, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] bool was_cut() const { return cut_; }

 private:
  enum class encoding : unsigned char { unknown, bytes, little_endian, big_endian };

  /// The next code unit, or EOF.
  int unit() {
    const int first = std::getc(stream_);
    if (encoding_ == encoding::unknown) {
      encoding_ = encoding::bytes;
      if (first != 0xff && first != 0xfe) return first;
      const int second = std::getc(stream_);
      if (second != (first ^ 1)) return std::ungetc(second, stream_) == EOF ? EOF : first;
      encoding_ = first == 0xff ? encoding::little_endian : encoding::big_endian;
      return ' ';
    }
    if (encoding_ == encoding::bytes || first == EOF) return first;
    const int second = std::getc(stream_);
    if (second == EOF) return '?';
    const int wide =
        encoding_ == encoding::big_endian ? first * 256 + second : second * 256 + first;
    if (wide == 0xa0 || wide == 0xfeff) return ' ';  // a no-break space, or another mark
    return wide < 0x80 ? wide : '?';
  }

  std::optional<std::string> raw_line() {
    int letter = unit();
    if (letter == '\n' && after_return_) letter = unit();
    if (letter == EOF) return std::nullopt;
    std::string line;
    cut_ = false;
    for (; letter != EOF && letter != '\n' && letter != '\r'; letter = unit()) {
      if (letter == '"' || letter == '\f' || letter == 0x1a) letter = ' ';  // 0x1a ends a DOS file
      if (letter < ' ' && letter != '\t') letter = '?';
      cut_ = line.size() == longest_line;
      if (!cut_) line += static_cast<char>(letter);
    }
    after_return_ = letter == '\r';
    ++number_;
    return line;
  }

  std::FILE* stream_;
  encoding encoding_ = encoding::unknown;
  std::size_t number_ = 0;
  bool after_return_ = false;
  bool cut_ = false;
};

/// The words of `line`, as views of it.
[[nodiscard]] inline std::vector<std::string_view> fields_of(std::string_view line) {
  constexpr std::string_view separators = " \t,;";
  std::vector<std::string_view> fields;
  for (auto at = line.find_first_not_of(separators); at != std::string_view::npos;) {
    const auto end = line.find_first_of(separators, at);
    fields.push_back(line.substr(at, end - at));
    at = line.find_first_not_of(separators, end);
  }
  return fields;
}

/// The beginnings of `line` that may be its position, the longest first. The line has a word.
[[nodiscard]] inline expected<std::vector<std::string_view>> position_candidates(
    std::string_view line, text_extent extent) {
  const std::vector<std::string_view> fields = fields_of(line);
  const auto start_of = [&](std::size_t field) {
    return static_cast<std::size_t>(fields[field].data() - line.data());
  };
  const auto first_fields = [&](std::size_t count) {
    return line.substr(0, start_of(count - 1) + fields[count - 1].size()).substr(start_of(0));
  };
  const auto has_digit = [](std::string_view word) {
    return word.find_first_of("0123456789") != std::string_view::npos;
  };
  if (extent == text_extent::one_word) {
    // Neither "4 4 5" nor "1,000" is a position with a score after it.
    const bool spread = fields.size() > 2 && fields[0].size() == 1 && fields[1].size() == 1 &&
                        fields[2].size() == 1 && is_digits(fields[1]) && is_digits(fields[2]);
    const bool grouped = fields.size() > 1 && fields[0].size() <= 3 && fields[1].size() == 3 &&
                         is_digits(fields[1]) && line[start_of(1) - 1] != '\t';
    if (!spread && !grouped) return std::vector{fields.front()};
    return unreadable(line, "is ambiguous: write the position without spaces or commas, and put ",
                      "a tab before a number that follows it");
  }
  std::size_t count = fields.size();
  if (extent == text_extent::list) {
    const auto in_list = [&](std::string_view word) {
      return has_digit(word) || word.find_first_not_of("+()[]{}") == std::string_view::npos;
    };
    for (count = 1; count < fields.size() && in_list(fields[count]);) ++count;
    return std::vector{first_fields(count)};
  }
  std::vector<std::string_view> candidates;
  for (; count > 0; --count) candidates.push_back(first_fields(count));
  return candidates;
}

template <class Position>
struct quoted_position {
  Position position;
  std::string_view text;  ///< The part of the line that spells it.
};

/// The position with which `line` begins. Whatever follows it is ignored.
template <has_notation Game>
[[nodiscard]] expected<quoted_position<position_of<Game>>> leading_position(const Game& rules,
                                                                            std::string_view line) {
  text_extent extent = text_extent::fixed;
  if constexpr (requires { notation<Game>::extent; }) extent = notation<Game>::extent;
  const expected<std::vector<std::string_view>> candidates = position_candidates(line, extent);
  if (!candidates) return candidates.error();
  for (const std::string_view text : *candidates) {
    if (const auto p = foregone::try_read_position(rules, text)) {
      return quoted_position<position_of<Game>>{*p, text};
    }
  }
  // A board in one word is judged alone, lest the words after it hide what is wrong with it.
  const bool alone = candidates->back().size() > 3;
  return foregone::try_read_position(rules, alone ? candidates->back() : candidates->front())
      .error();
}

}  // namespace foregone::detail
