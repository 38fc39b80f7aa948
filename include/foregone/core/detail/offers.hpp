// What the rules have offered to a callback, kept until they have returned.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/key_traits.hpp>

#include <cstddef>
#include <type_traits>

namespace foregone::detail {

/// Rules may keep a scratch buffer, so they are never called from inside their own callback. An
/// algorithm lists what they offer, and then goes through the list.
template <class T>
class offers {
 public:
  /// Calls `ask(offer)`, and keeps what is offered in place of the last list. False if `limits`
  /// does not allow that.
  [[nodiscard]] constexpr bool list(budget& limits, const auto& ask) {
    count_ = 0;
    fits_ = true;
    if constexpr (allocates) owned_ = 0;
    ask([this, &limits = limits](const T& item) {
      if (count_ == room_ && !grow(limits)) [[unlikely]]
        return;
      if constexpr (allocates) {
        if (!pay_for(item, limits)) return;
      }
      items_[count_++] = item;
    });
    return fits_;
  }

  [[nodiscard]] constexpr std::size_t size() const { return count_; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + count_; }

  /// What it has counted against budgets so far.
  [[nodiscard]] constexpr std::size_t bytes() const {
    return items_.capacity() * sizeof(T) + most_owned_;
  }

 private:
  static constexpr bool allocates = !std::is_trivially_destructible_v<T>;

  FOREGONE_NOINLINE constexpr bool grow(budget& limits) {
    fits_ = fits_ && limits.reserve(items_, room_ + 1);
    room_ = items_.capacity();
    items_.resize(room_);
    return fits_;
  }

  /// The items of earlier lists keep their memory, so only a new peak is counted.
  constexpr bool pay_for(const T& item, budget& limits) {
    owned_ += detail::owned_bytes(item);
    if (owned_ <= most_owned_) return true;
    fits_ = fits_ && limits.take(owned_ - most_owned_);
    if (fits_) most_owned_ = owned_;
    return fits_;
  }

  buffer<T> items_;
  std::size_t room_ = 0;  ///< The size of `items_`, which the evaluator reads without a call.
  std::size_t count_ = 0;
  std::size_t owned_ = 0;
  std::size_t most_owned_ = 0;
  bool fits_ = true;
};

}  // namespace foregone::detail
