// Grundy values of games that allow all amounts but a few, in a few steps for each heap.
#pragma once

#include <foregone/core/heap_rules.hpp>
#include <foregone/impartial/detail/stand_ins.hpp>

#include <cstddef>

namespace foregone::detail {

/// The values so far are all of 0 to some M. So a heap has the value M + 1, unless the only heaps
/// with some smaller value are those that it may not move to.
template <class Rules>
class all_but_method {
 public:
  /// Appends the next value, for which there must be room, and says how many steps that took.
  constexpr std::size_t step(const Rules& rules, lazy_buffer<nimber, Rules>& values) {
    const std::size_t n = values.size();
    for (; counted_ < n; ++counted_) {  // More than one, if values were adopted.
      if (!rules.takes(counted_ + 1)) refused_.push_back(counted_ + 1);
      if (values[counted_] >= heaps_with_.size()) heaps_with_.resize(values[counted_] + 1U);
      ++heaps_with_[values[counted_]];
    }
    auto least = static_cast<nimber>(heaps_with_.size());
    for (const std::size_t taken : refused_) {
      if (--heaps_with_[values[n - taken]] == 0) least = detail::lesser(least, values[n - taken]);
    }
    for (const std::size_t taken : refused_) ++heaps_with_[values[n - taken]];
    values.push_back(least);
    return refused_.size() + 1;
  }

 private:
  lazy_buffer<nimber, Rules> heaps_with_;  ///< For each value, how many heaps have it.
  lazy_buffer<std::size_t, Rules> refused_;
  std::size_t counted_ = 0;
};

}  // namespace foregone::detail
