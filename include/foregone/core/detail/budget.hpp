// What one call may spend: memory, nodes and time, until it is cancelled.
#pragma once

#include <foregone/core/cancellation.hpp>
#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/system.hpp>
#include <foregone/core/expected.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// A public call opens one, and passes it to all that it calls. A copy has the same deadline and
/// counts for itself, which suits a thread, or a step that frees its memory when it ends. In a
/// constant expression there is no clock and no cancellation.
class budget {
 public:
  /// No limit of any kind.
  constexpr budget() = default;

  /// The limits of `options`, whichever of the four it has. The clock starts now. In a
  /// template, name a dependent `Anchor`, so that including it instantiates nothing.
  template <class Anchor = void, class Options>
  [[nodiscard]] static constexpr expected<deferred<budget, Anchor>> open(const Options& options) {
    budget opened;
    if constexpr (requires { options.memory; }) opened.memory_ = options.memory;
    if constexpr (requires { options.nodes; }) {
      if (options.nodes != 0) opened.most_nodes_ = options.nodes;
    }
    if constexpr (requires { options.seconds; }) {
      if (const bool valid = options.seconds >= 0; !valid) {
        return failure(error_kind::bad_input, because<struct the_seconds_cannot_be_negative>,
                       "the seconds must be a positive number, or 0 for no limit");
      }
      if (!std::is_constant_evaluated() && options.seconds > 0) {
        opened.deadline_ = clock_seconds() + options.seconds;
      }
    }
    if constexpr (requires { options.cancel; }) {
      if (!std::is_constant_evaluated()) opened.cancel_ = options.cancel;
    }
    return opened;
  }

  /// A budget for a part of the work, with the same deadline and at most so many of the nodes that
  /// are left. It counts from 0, and `tells` the same listener or none.
  [[nodiscard]] constexpr budget portion(std::uint64_t nodes, bool tells = true) const {
    budget part = *this;
    part.most_nodes_ = nodes < nodes_left() ? nodes : nodes_left();
    part.nodes_ = part.next_look_ = 0;
    if (!tells) part.listener_ = nullptr;
    return part;
  }

  /// Has `listener` told the nodes and the time, whenever the clock is read.
  constexpr void tell(void (*listener)(void* context, std::uint64_t nodes, double seconds),
                      void* context) {
    listener_ = listener;
    context_ = context;
  }

  /// Sets the limit on memory, of which so much is `held` already.
  constexpr void set_memory(std::size_t memory, std::size_t held) {
    memory_ = memory;
    held_ = held < memory ? held : memory;
  }

  /// Counts `count` nodes, and says whether the work may go on. It is cheap enough for any loop.
  [[nodiscard]] constexpr bool spend(std::uint64_t count = 1) {
    nodes_ += count;
    return nodes_ < next_look_ || !spent();
  }

  /// Counts nodes that have been visited already.
  constexpr void count(std::uint64_t visited) { nodes_ += visited; }

  /// Whether the work must stop. This looks at the clock and the cancellation at once.
  [[nodiscard]] constexpr bool spent() {
    if (stop_ != stop::none) return true;
    if (!std::is_constant_evaluated() &&
        (cancel_ != nullptr || deadline_ != 0 || listener_ != nullptr)) {
      const double now = clock_seconds();
      if (listener_ != nullptr) listener_(context_, nodes_, now);
      // A node may take a nanosecond or a second, so the stride follows the clock.
      const bool quick = now - last_look_ < look_seconds;
      stride_ = quick ? 2 * stride_ : stride_ / 4 + 1;
      if (stride_ > most_stride) stride_ = most_stride;
      last_look_ = now;
      if (deadline_ != 0 && now >= deadline_) stop_ = stop::seconds;
      if (cancel_ != nullptr && cancel_->cancelled()) stop_ = stop::cancelled;
    } else {
      stride_ = most_stride;
    }
    if (stop_ == stop::none && nodes_ >= most_nodes_) stop_ = stop::nodes;
    next_look_ = most_nodes_ - nodes_ < stride_ ? most_nodes_ : nodes_ + stride_;
    if (stop_ != stop::none) next_look_ = 0;
    return stop_ != stop::none;
  }

  constexpr void lift_node_limit() {
    most_nodes_ = UINT64_MAX;
    if (stop_ == stop::nodes) stop_ = stop::none;
  }

  [[nodiscard]] constexpr std::uint64_t nodes() const { return nodes_; }

  [[nodiscard]] constexpr std::uint64_t nodes_left() const {
    return nodes_ < most_nodes_ ? most_nodes_ - nodes_ : 0;
  }

  [[nodiscard]] constexpr bool is_out_of_memory() const { return stop_ == stop::memory; }

  /// The nodes that may pass before the next look, if `spent` has just said no.
  [[nodiscard]] constexpr std::uint64_t stride() const { return next_look_ - nodes_; }

  [[nodiscard]] constexpr std::size_t memory_left() const { return memory_ - held_; }

  /// Counts `bytes` as held. If they do not fit, it is false, and the work must stop.
  [[nodiscard]] constexpr bool take(std::uint64_t bytes) {
    if (bytes > memory_left()) return halt(stop::memory);
    held_ += static_cast<std::size_t>(bytes);
    return true;
  }

  constexpr void give_back(std::size_t bytes) { held_ -= bytes; }

  /// Makes room in `items` for `count` elements. False if the limit or the system refuses.
  template <class T>
  [[nodiscard]] constexpr bool reserve(buffer<T>& items, std::size_t count) {
    if (count <= items.capacity()) return true;
    const std::size_t before = items.capacity();
    count = items.capacity_for(count);
    // The old block is still held while it is copied.
    if (count > memory_left() / sizeof(T)) return halt(stop::memory);
    if (!items.try_reserve(count)) {
      refused_ = count * sizeof(T);
      return halt(stop::memory);
    }
    held_ += (count - before) * sizeof(T);
    return true;
  }

  /// Frees a buffer that `reserve` has filled.
  template <class T>
  constexpr void release(buffer<T>& items) {
    held_ -= items.capacity() * sizeof(T);
    items.reset();
  }

  /// Why the work had to stop. `progress` says how far it had come, as in `12, " positions"`.
  [[nodiscard]] constexpr failure cause(const auto&... progress) const {
    if (refused_ != 0) return out_of_memory(refused_);
    if (stop_ == stop::memory) {
      return failure(error_kind::out_of_memory, because<struct the_memory_setting_is_too_small>,
                     "out of memory: after ", progress..., ", the work needs more than the ",
                     memory_, " bytes that the memory setting allows");
    }
    constexpr reason why = because<struct the_work_reached_its_limit>;
    if (stop_ == stop::cancelled) {
      return {error_kind::cancelled, why, "cancelled after ", progress...};
    }
    return {error_kind::budget_spent,    why,        "the ", stop_ == stop::nodes ? "node" : "time",
            " limit was reached after ", progress...};
  }

 private:
  enum class stop : unsigned char { none, cancelled, nodes, seconds, memory };

  /// Reading the clock this often costs nothing that can be measured.
  static constexpr double look_seconds = 0.0005;
  static constexpr std::uint64_t most_stride = 4096;

  constexpr bool halt(stop why) {
    stop_ = why;
    next_look_ = 0;
    return false;
  }

  std::size_t memory_ = SIZE_MAX;
  std::uint64_t most_nodes_ = UINT64_MAX;
  double deadline_ = 0;  // 0 if there is none
  const cancellation* cancel_ = nullptr;
  void (*listener_)(void*, std::uint64_t, double) = nullptr;
  void* context_ = nullptr;

  stop stop_ = stop::none;
  std::size_t held_ = 0;
  std::size_t refused_ = 0;  // the size of a request that the system refused
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = 0;
  std::uint64_t stride_ = 1;
  double last_look_ = 0;
};

}  // namespace foregone::detail
