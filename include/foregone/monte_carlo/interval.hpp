// A confidence interval.
#pragma once

namespace foregone {

/// A confidence interval around a mean.
struct interval {
  double low = 0;   ///< Its lower end.
  double high = 0;  ///< Its upper end.

  friend constexpr bool operator==(const interval&, const interval&) = default;
};

}  // namespace foregone
