// Grundy values block by block, for runs that are too long or too large for one vector.
#pragma once

#include <foregone/impartial/detail/tables/value_source.hpp>
#include <foregone/impartial/grundy_options.hpp>

#include <cstddef>
#include <optional>
#include <utility>

namespace foregone {

/// The options of a `value_stream`.
struct stream_options {
  std::size_t memory = std::size_t{1} << 30U;  ///< The most bytes for values and bitmaps.
  workers threads{};                           ///< At most two threads are used.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
};

/// The values of consecutive heaps, as a contiguous range. They are valid until the stream is next
/// used.
class value_block {
 public:
  /// A view of `count` values, which begin with that of the heap `first`.
  constexpr value_block(heap first, const nimber* values, std::size_t count) noexcept
      : first_(first), values_(values), count_(count) {}

  /// The heap whose value comes first.
  [[nodiscard]] constexpr heap first() const noexcept { return first_; }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return count_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return count_ == 0; }
  [[nodiscard]] constexpr const nimber* begin() const noexcept { return values_; }
  [[nodiscard]] constexpr const nimber* end() const noexcept { return values_ + count_; }
  constexpr nimber operator[](std::size_t index) const noexcept { return values_[index]; }

 private:
  heap first_;
  const nimber* values_;
  std::size_t count_;
};

/// How far a `value_stream` has come.
struct stream_progress {
  heap done = 0;            ///< The values that have been computed.
  heap total = 0;           ///< The values that were asked for.
  double per_second = 0;    ///< The recent rate, or 0 until something has been computed.
  double seconds_left = 0;  ///< The time to the end at that rate.
};

namespace detail {
template <heap_rules Rules>
class checkpoint_codec;
}

/// Hands out the Grundy values of heaps 0 to `count` - 1 in order, block by block, and keeps only
/// as many as it needs. Every value has been proved.
template <heap_rules Rules>
class value_stream {
  using maybe_block = std::optional<detail::deferred<value_block, Rules>>;

 public:
  /// Makes a stream that starts at heap 0. Any error comes from `next`.
  value_stream(Rules rules, heap count, const stream_options& options = {})
      : rules_(std::move(rules)), count_(count), options_(options) {}

  /// `next`, but it returns its error as a value.
  [[nodiscard]] expected<maybe_block> try_next() {
    if (position_ >= count_) return maybe_block{};
    auto limits = detail::budget::open<Rules>(options_).value();
    if (limits.spent()) return limits.cause(progress().done, " heaps");
    if (!source_ || (position_ >= source_->head_size() && position_ < source_->window_start())) {
      if (auto cause = start_over(count_)) return *cause;
    }
    if (position_ >= source_->size()) {
      if (auto cause = compute(limits)) return *cause;
    }
    const heap held = position_ < source_->head_size() ? source_->head_size() : source_->size();
    const heap end = detail::lesser(detail::lesser(held, count_), position_ + largest_block());
    const heap first = position_;
    if (first < end) {
      block_.resize(end - first);
      source_->copy(first, end, block_.data());
      position_ = end;
    }
    return maybe_block(value_block(first, block_.data(), position_ - first));
  }

  /// The next block, or none at the end. A call takes about a twentieth of a second, and while the
  /// stream works its way to the heap given to `seek`, the block is empty. After a cancellation
  /// the stream can go on.
  /// Errors: `too_large` for a count that is out of reach, `bad_input` for less than 50 kB of
  /// memory, and the usual errors. An `out_of_memory` names the setting that is needed.
  [[nodiscard]] maybe_block next() { return try_next().value(); }

  /// The next block will start at heap `first`. Values that were forgotten are computed again.
  void seek(heap first) { position_ = first; }

  /// The heap at which the next block starts.
  [[nodiscard]] heap position() const { return position_; }

  /// How far it has come. The values that are `done` may be ahead of `position()`.
  [[nodiscard]] stream_progress progress() const {
    const heap done = source_ ? detail::lesser(source_->size(), count_) : 0;
    const double rate = recent_seconds_ > 0 ? recent_heaps_ / recent_seconds_ : 0;
    return {done, count_, rate, rate > 0 ? static_cast<double>(count_ - done) / rate : 0};
  }

 private:
  friend class detail::checkpoint_codec<Rules>;

  static constexpr std::size_t least_memory = 50'000;
  static constexpr double least_seconds = 0.03;  ///< Of a call.
  static constexpr double most_seconds = 0.1;
  static constexpr double fading = 0.98;  ///< What a call's weight in the rate keeps at the next.

  [[nodiscard]] heap largest_block() const {
    return detail::lesser(heap{options_.memory / 128}, heap{1} << 20U);
  }

  detail::maybe_failure start_over(heap count, bool with_gap = false) {
    if (options_.memory < least_memory) {
      return failure(error_kind::bad_input, detail::because<struct the_memory_setting_is_too_small>,
                     "the memory setting must be at least 50 kB, but it is ", options_.memory,
                     " bytes");
    }
    slice_ = 16;
    auto cause = source_.emplace(rules_, options_.memory).prepare(count, with_gap);
    if (cause) source_.reset();
    return cause;
  }

  detail::maybe_failure compute(const detail::budget& limits) {
    const double began = detail::clock_seconds();
    const heap before = source_->size();
    auto cause = source_->advance(detail::lesser(before + slice_, count_), position_,
                                  options_.threads, limits);
    if (cause && source_->window_start() != 0 && source_->could_be_whole()) {
      return start_over(count_);  // A run with less memory forgot what this one needs.
    }
    if (cause && source_->size() == before) return cause;  // Otherwise the next call meets it.
    const double seconds = detail::clock_seconds() - began;
    if (seconds < least_seconds) slice_ = detail::lesser(2 * slice_, largest_block());
    if (seconds > most_seconds) slice_ = slice_ / 2 + 1;
    recent_heaps_ = fading * recent_heaps_ + static_cast<double>(source_->size() - before);
    recent_seconds_ = fading * recent_seconds_ + seconds;
    return {};
  }

  Rules rules_;
  heap count_;
  stream_options options_;
  std::optional<detail::value_source<Rules>> source_;
  heap position_ = 0;
  heap slice_ = 0;  ///< The heaps to compute in one call.
  detail::buffer<nimber> block_;
  double recent_heaps_ = 0;
  double recent_seconds_ = 0;
};

}  // namespace foregone
