// How long the compiler may work on a constant before it gives up.
#pragma once

namespace foregone {

/// An optional last argument of `verified`, `solved` and the other constants.
struct effort {
  int times = 1;  ///< As a multiple of the usual work of a claim.
};

}  // namespace foregone
