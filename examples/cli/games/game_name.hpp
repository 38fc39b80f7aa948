// The name of a game with its size, such as connect-four-6x5 or gomoku-20-exact.
#pragma once

#include "text.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct game_name {
  std::string family;  ///< Its letters up to the first number, such as "connectfour".
  std::vector<int> sizes;
  std::string rule;  ///< Its other letters, but for an x or a "by" between numbers.

  explicit game_name(std::string_view typed) {
    const std::string text = lower_case(typed);
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
      if (end == at) {
        std::string& letters = sizes.empty() ? family : rule;
        if (!has_any({&text[at], 1}, " -_,:()")) letters += text[at];
        ++at;
      } else if (family == "connect" && text[at] == '4') {
        family += "four";
        ++at;
      } else {
        if (rule == "x" || rule == "by") rule.clear();
        sizes.push_back(end - at > 9 ? 999'999'999 : std::stoi(text.substr(at, end - at)));
        at = end;
      }
    }
    if (family.starts_with("gomoku")) {
      rule.insert(0, family.substr(6));
      family.resize(6);
    }
  }

  /// Whether it is `name` with so many numbers and no more.
  [[nodiscard]] bool is(std::string_view name, std::size_t numbers) const {
    return family == name && sizes.size() == numbers && rule.empty();
  }

  /// "-6x5".
  [[nodiscard]] std::string size_text() const {
    std::string text;
    for (const int size : sizes) text += (text.empty() ? '-' : 'x') + std::to_string(size);
    return text;
  }
};

/// With words for its 3 and its first 4, as the catalogue has them: connect4 is connect-four.
[[nodiscard]] inline std::string spelt_out(std::string_view name) {
  std::string spelt;
  for (const char letter : name) {
    if (letter == '3') {
      spelt += "three";
    } else if (letter == '4' && spelt.find("four") == std::string::npos) {
      spelt += "four";
    } else {
      spelt += letter;
    }
  }
  return spelt;
}

}  // namespace cli
