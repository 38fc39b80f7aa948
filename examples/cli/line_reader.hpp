// The lines of a text file, as editors, shells and spreadsheets save it.
#pragma once

#include "console.hpp"

#include <foregone/io/size_text.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <stdexcept>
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

/// Text in UTF-16 that begins with its byte-order mark, as UTF-8.
[[nodiscard]] inline std::u8string from_utf16(const std::string& bytes) {
  std::u16string units;
  const std::size_t high = bytes[0] == '\xfe' ? 0 : 1;
  const auto at = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    units += static_cast<char16_t>(at(i + high) * 256 + at(i + 1 - high));
  }
  if (bytes.size() % 2 != 0) throw bad_input("the UTF-16 text ends in the middle of a character");
  try {
    // A path is the standard library's one converter that is not deprecated.
    return std::filesystem::path(units).u8string();
  } catch (const std::runtime_error&) {
    throw bad_input("the UTF-16 text has half of a character: save it as UTF-8");
  }
}

/// Reads UTF-8, or UTF-16 that has a byte-order mark. Lines end in LF, CRLF or CR. In UTF-8 it
/// never reads past the end of a line, so it can answer a person or a pipe one line at a time.
class line_reader {
 public:
  explicit line_reader(std::FILE* stream) : stream_(stream) {}

  /// The next line, without its end. A control character becomes a question mark, so that a message
  /// may quote it. It throws if the input is no text.
  [[nodiscard]] std::optional<std::string> next() {
    int letter = number_ == 0 ? first_byte() : byte();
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

  /// The bytes of UTF-16's byte-order mark never occur in UTF-8.
  int first_byte() {
    const int first = byte();
    if (first != 0xfe && first != 0xff) return first;
    if (byte() != (first ^ 1)) throw bad_input("line 1 is neither UTF-8 nor UTF-16 text");
    std::string bytes{static_cast<char>(first), static_cast<char>(first ^ 1)};
    for (int each = byte(); each != EOF; each = byte()) bytes += static_cast<char>(each);
    converted_ = from_utf16(bytes);
    return byte();
  }

  /// The next byte of UTF-8, or EOF from the end or an error on.
  int byte() {
    if (taken_ < converted_.size()) return converted_[taken_++];
    return std::feof(stream_) != 0 || std::ferror(stream_) != 0 ? EOF : std::getc(stream_);
  }

  [[noreturn]] void refuse(const char* cause) const {
    throw bad_input("line " + std::to_string(number_) + ' ' + cause);
  }

  std::FILE* stream_;
  std::u8string converted_;  ///< All of the stream, if that is UTF-16.
  std::size_t taken_ = 0;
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
