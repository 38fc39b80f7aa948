// The limits of loading a file.
#pragma once

#include <foregone/core/cancellation.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone {

/// The limits of `load_table` and `load_book`. By default there are none.
struct load_options {
  std::size_t memory = SIZE_MAX;         ///< The most bytes to hold.
  double seconds = 0;                    ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;  ///< If it is given, it can stop the call.
};

}  // namespace foregone
