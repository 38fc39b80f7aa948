// The proved chance of a win in a game with dice, as text.
#pragma once

#include <foregone/core/outcome.hpp>

#include <cmath>
#include <string>

namespace cli {

/// "0.530592 to 0.530593", or one number if that is exact. The bounds are rounded outward to so
/// many decimal `places`, at most 15, so that what is printed is proved too.
[[nodiscard]] inline std::string chance_text(foregone::value_bounds<double> chance, int places) {
  long long unit = 1;
  for (int i = 0; i < places; ++i) unit *= 10;
  const auto scale = static_cast<double>(unit);
  long long low = std::llround(chance.at_least * scale);
  long long high = std::llround(chance.at_most * scale);
  // A fused multiply-add rounds only once, so its sign is that of the exact difference.
  if (std::fma(chance.at_least, scale, -static_cast<double>(low)) < 0) --low;
  if (std::fma(chance.at_most, scale, -static_cast<double>(high)) > 0) ++high;
  const auto decimal = [unit](long long parts) {
    return std::to_string(parts / unit) + '.' + std::to_string(unit + parts % unit).substr(1);
  };
  return low == high ? decimal(low) : decimal(low) + " to " + decimal(high);
}

}  // namespace cli
