// The games of `foregone value`: reading their positions, and finding values and winning moves.
#pragma once

#include "value/report.hpp"

#include <foregone/partizan.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace cli {

struct valued_sum {
  foregone::short_game value;
  std::vector<side_report> sides;
  std::size_t parts = 0;
};

/// Each takes the parts of a sum as they were typed.
[[nodiscard]] valued_sum value_of_domineering(const std::vector<std::string>& typed,
                                              const foregone::partizan_options& options);
[[nodiscard]] valued_sum value_of_clobber(const std::vector<std::string>& typed,
                                          const foregone::partizan_options& options);
[[nodiscard]] valued_sum value_of_cram(const std::vector<std::string>& typed,
                                       const foregone::partizan_options& options);
[[nodiscard]] valued_sum value_of_toads(const std::vector<std::string>& typed,
                                        const foregone::partizan_options& options);

}  // namespace cli
