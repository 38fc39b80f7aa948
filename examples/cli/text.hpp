// Small jobs on text that several commands have.
#pragma once

#include <cctype>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

[[nodiscard]] inline std::string lower_case(std::string_view text) {
  std::string lower;
  for (const char letter : text) {
    lower += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return lower;
}

[[nodiscard]] inline bool has_any(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}

/// Whether `word` has some of `letters`, and nothing else.
[[nodiscard]] inline bool is_made_of(std::string_view word, std::string_view letters) {
  return !word.empty() && word.find_first_not_of(letters) == std::string_view::npos;
}

/// Whether `text` is one letter, or one byte of a character that is not ASCII.
[[nodiscard]] inline bool is_letter(std::string_view text) {
  if (text.size() != 1) return false;
  const auto byte = static_cast<unsigned char>(text[0]);
  return byte > 127 || std::isalpha(byte) != 0;
}

[[nodiscard]] inline std::string joined(const std::vector<std::string>& items,
                                        std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += separator;
    text += items[i];
  }
  return text;
}

/// "1,200".
[[nodiscard]] inline std::string grouped(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

[[nodiscard]] inline std::string plies_text(int plies) {
  return std::to_string(plies) + (plies == 1 ? " ply" : " plies");
}

}  // namespace cli
