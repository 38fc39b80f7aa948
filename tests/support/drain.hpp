// Collects what is left of a stream of Grundy values.
#pragma once

#include <foregone/core/heap_rules.hpp>

#include <vector>

namespace support {

/// It stops early once it has at least `enough` values.
std::vector<foregone::nimber> drain(auto& stream, foregone::heap enough = ~foregone::heap{0}) {
  std::vector<foregone::nimber> values;
  while (values.size() < enough) {
    const auto block = stream.next();
    if (!block) break;
    values.insert(values.end(), block->begin(), block->end());
  }
  return values;
}

}  // namespace support
