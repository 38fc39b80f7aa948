// The limits on a computation with the values of partizan games.
#pragma once

#include <foregone/core/cancellation.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone {

/// The limits of `canonical_form` and the other calls on values. Those on nodes and time hold for
/// each call, and 0 means no limit.
struct partizan_options {
  std::size_t memory = std::size_t{1} << 30U;  ///< The most bytes of positions and values to keep.
  std::uint64_t nodes = 0;  ///< A move is a node, and so is each step of a sum or a comparison.
  double seconds = 0;       ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;  ///< If it is given, it can stop the call.
};

}  // namespace foregone
