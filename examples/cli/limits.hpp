// Limits on time, memory and counts, as people type them.
#pragma once

#include "command.hpp"
#include "console.hpp"
#include "text.hpp"

#include <foregone/io/size_text.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <string_view>

namespace cli {

struct unit {
  std::string_view name;  ///< In lower case.
  double size;
};

/// A positive number, with a decimal point or in any form of a size, and then one of `units`.
/// `wanted` says so in the error.
inline double typed_amount(std::string_view typed, std::initializer_list<unit> units,
                           std::string_view wanted) {
  std::string number = lower_case(typed);
  const std::size_t length = number.find_last_not_of("abcdefghijklmnopqrstuvwxyz ") + 1;
  std::string name = number.substr(length);
  std::erase(name, ' ');
  number.resize(length);
  char* end = nullptr;
  double amount = std::strtod(number.c_str(), &end);
  if (*end != '\0') {
    const auto size = foregone::try_parse_size(number);
    amount = size ? static_cast<double>(*size) : 0;
  }
  const auto* found =
      std::find_if(units.begin(), units.end(), [&](const unit& each) { return each.name == name; });
  if (found == units.end() || !std::isfinite(amount) || amount <= 0) {
    throw bad_input('"' + std::string(typed) + "\" is not " + std::string(wanted));
  }
  return amount * found->size;
}

/// `2`, `0.5`, `200ms`, `10s`, `5m` or `1h`.
inline double typed_seconds(std::string_view typed) {
  return typed_amount(typed, {{"", 1}, {"s", 1}, {"ms", 1e-3}, {"m", 60}, {"min", 60}, {"h", 3600}},
                      "a positive time, such as 2, 0.5, 200ms or 5m");
}

/// `80MB`, `1.5G`, `64MiB`, or a number of bytes.
inline std::size_t typed_bytes(std::string_view typed) {
  // clang-format off
  const double bytes = typed_amount(typed,
                                    {{"", 1},    {"b", 1},
                                     {"k", 1e3}, {"kb", 1e3}, {"kib", 0x1p10},
                                     {"m", 1e6}, {"mb", 1e6}, {"mib", 0x1p20},
                                     {"g", 1e9}, {"gb", 1e9}, {"gib", 0x1p30}},
                                    "an amount of memory, such as 80MB or 2GiB");
  // clang-format on
  constexpr std::size_t most = ~std::size_t{0} / 2 + 1;
  return bytes < static_cast<double>(most) ? static_cast<std::size_t>(bytes) : most;
}

inline std::int64_t typed_count(const arguments& given, const std::string& option,
                                std::uint64_t least, std::uint64_t most) {
  const std::uint64_t count = foregone::parse_size(given[option]);
  if (count < least || count > most) {
    throw bad_input(option + " must be from " + std::to_string(least) + " to " +
                    std::to_string(most) + ", but it is " + given[option]);
  }
  return static_cast<std::int64_t>(count);
}

/// The count of `--threads`, in which 0 is one for each core.
inline int typed_threads(const arguments& given) {
  return static_cast<int>(typed_count(given, "--threads", 0, 1'024));
}

}  // namespace cli
