// The lines of a text file, as editors, shells and spreadsheets save it.
#pragma once

#include "console.hpp"

#include <foregone/io/size_text.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace cli {

/// A file that is open for reading, or standard input if its path is `-`.
class text_file {
 public:
  explicit text_file(std::string path)
      : path_(std::move(path)), stream_(path_ == "-" ? stdin : std::fopen(path_.c_str(), "rb")) {
    throw_if_failed();
  }
  text_file(const text_file&) = delete;
  text_file& operator=(const text_file&) = delete;
  ~text_file() {
    if (stream_ != stdin) static_cast<void>(std::fclose(stream_));
  }

  [[nodiscard]] std::FILE* stream() const { return stream_; }

  /// Throws if reading has failed.
  void throw_if_failed() const {
    if (stream_ != nullptr && std::ferror(stream_) == 0) return;
    throw bad_input("cannot read \"" + path_ + "\": " + std::generic_category().message(errno));
  }

 private:
  std::string path_;
  std::FILE* stream_;
};

/// Lines end in LF, CRLF or CR. It never reads past the end of a line, so it can answer a person or
/// a pipe one line at a time.
class line_reader {
 public:
  explicit line_reader(std::FILE* stream) : stream_(stream) {}

  /// The next line, without its end. A control character becomes a question mark, so that a message
  /// may quote it. It throws if the input is no text.
  [[nodiscard]] std::optional<std::string> next() {
    int letter = byte();
    if (letter == '\n' && after_return_) letter = byte();
    if (letter == EOF) return std::nullopt;
    ++number_;
    std::string line;
    for (; letter != EOF && letter != '\n' && letter != '\r'; letter = byte()) {
      if (letter == 0) refuse("has a zero byte, so this is not UTF-8 text: save it as UTF-8");
      if (line.size() == longest_line) refuse("is too long: it has over a million characters");
      if (letter == '\f' || letter == end_of_dos_file) letter = ' ';
      line += letter < ' ' && letter != '\t' ? '?' : static_cast<char>(letter);
    }
    after_return_ = letter == '\r';
    return line;
  }

  /// The number of the latest line, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  static constexpr std::size_t longest_line = 1'000'000;
  static constexpr int end_of_dos_file = 0x1a;

  /// The next byte, or EOF from the end or an error on.
  int byte() {
    return std::feof(stream_) != 0 || std::ferror(stream_) != 0 ? EOF : std::getc(stream_);
  }

  [[noreturn]] void refuse(const char* cause) const {
    throw bad_input("line " + std::to_string(number_) + ' ' + cause);
  }

  std::FILE* stream_;
  std::size_t number_ = 0;
  bool after_return_ = false;
};

/// The lines that are left of a record of one game.
[[nodiscard]] inline std::string rest_of_record(line_reader& lines) {
  constexpr std::size_t most_lines = 1000;  // No board has as many cells.
  std::string text;
  while (const std::optional<std::string> line = lines.next()) {
    if (lines.number() > most_lines) throw bad_input("the record has too many lines for one game");
    text += foregone::plain_text(*line) + '\n';
  }
  return text;
}

}  // namespace cli
