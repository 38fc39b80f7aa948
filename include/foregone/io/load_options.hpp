// The limits of loading a file.
#pragma once

#include <foregone/core/cancellation.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone {

/// By default there are none.
struct load_options {
  std::size_t memory = SIZE_MAX;
  double seconds = 0;
  const cancellation* cancel = nullptr;
};

}  // namespace foregone
