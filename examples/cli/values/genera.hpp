// What `foregone values --misere` prints: the genus of each heap.
#pragma once

#include <foregone/foregone.hpp>

#include "console.hpp"
#include "heap_rules.hpp"
#include "values/report.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace cli {

/// Each line has a heap and its genus. In CSV the genus is quoted, as it may hold commas.
inline void print_genera(const foregone::any_heap_rules& any, const value_range& range,
                         std::size_t memory) {
  const std::vector<foregone::genus_symbol> symbols = visit_heap_rules(any, [&](const auto& rules) {
    return foregone::genus_values(rules, range.to + 1, {.memory = memory});
  });
  const bool csv = range.format == "csv";
  if (csv) write("heap,genus\n");
  for (foregone::heap n = range.from; n <= range.to; ++n) {
    const std::string symbol = foregone::to_string(symbols[static_cast<std::size_t>(n)]);
    write(std::to_string(n) + (csv ? ",\"" + symbol + "\"\n" : ' ' + symbol + '\n'));
  }
}

}  // namespace cli
