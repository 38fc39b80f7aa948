// The team of a table builder whose positions are shared among ranks. `solo` describes its members.
#pragma once

#include <foregone/io/detail/value_codec.hpp>
#include <foregone/mpi/detail/communicator.hpp>
#include <foregone/search/detail/tables/builder/move_batch.hpp>
#include <foregone/search/detail/tables/builder/solo.hpp>

#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace foregone::detail {

/// Whether a `T` means the same in another process, as a pointer would not.
template <class T>
concept can_travel = keyable<T> || (std::is_trivially_copyable_v<T> && detail::shows_all_data<T>());

/// A rank has one thread, and so one batch at a time.
class cluster : public solo {
 public:
  /// Each round waits for every rank several times, so it should be long.
  static constexpr std::size_t batch_weight = 1'000'000;

  explicit cluster(MPI_Comm whole) : link(whole), out_(link.size()), in_(link.size()) {
    asked_.resize(link.size());
    heard_.resize(link.size());
  }

  communicator link;
  std::uint64_t bytes_sent = 0;  ///< To other ranks.
  maybe_failure fault;

  [[nodiscard]] std::uint64_t ranks() const { return link.size(); }
  [[nodiscard]] std::uint64_t rank() const { return link.rank(); }

  /// The hash is stirred, so that the keys of one rank still spread over its own table.
  template <class Key>
  [[nodiscard]] std::uint64_t owner(const Key& key) const {
    return (random_source(key_traits<Key>::hash(key))() >> 32U) * ranks() >> 32U;
  }

  [[nodiscard]] bool add_up(auto&... counts) { return link.meet(counts...); }

  [[nodiscard]] bool take_least(std::uint64_t& number) {
    if (!link.meet()) return false;
    const std::uint64_t* const all = link.gather(number);
    for (std::size_t i = 0; i < link.size(); ++i)
      number = all[2 * i] < number ? all[2 * i] : number;
    return true;
  }

  /// The items for each rank keep their order, so a reply needs no addresses.
  [[nodiscard]] bool send(budget& limits, const auto& address, auto& items, auto&... columns) {
    if (!detail::set_size(order_, items.size(), limits) ||
        !detail::set_size(owners_, items.size(), limits)) {
      return false;
    }
    for (std::size_t& count : asked_) count = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
      owners_[i] = static_cast<std::uint32_t>(address(items[i]) % ranks());
      asked_[owners_[i]] += 1;
    }
    std::size_t first = 0;
    for (std::size_t i = 0; i < link.size(); ++i) {
      heard_[i] = first;  // For now, the place of the next item for that rank.
      first += asked_[i];
    }
    for (std::size_t i = 0; i < items.size(); ++i) order_[heard_[owners_[i]]++] = i;
    return carry(limits, items) && (carry(limits, columns) && ...);
  }

  [[nodiscard]] bool reply(budget& limits, number_list& answers) {
    for (std::size_t i = 0; i < link.size(); ++i) out_.lengths[i] = static_cast<int>(8 * heard_[i]);
    if (!exchange(limits, answers.data()) || !detail::set_size(answers, order_.size(), limits))
      return false;
    for (std::size_t i = 0; i < order_.size(); ++i)
      std::memcpy(&answers[order_[i]], &in_.bytes[8 * i], 8);
    return true;
  }

  /// Replaces `bytes` by those of every rank on rank 0, and by none on the others.
  [[nodiscard]] bool send_to_first(budget& limits, byte_list& bytes) {
    for (int& length : out_.lengths) length = 0;
    out_.lengths[0] = static_cast<int>(bytes.size());
    if (!exchange(limits, bytes.data())) return false;
    bytes.swap(in_.bytes);
    return true;
  }

  /// Frees what it has taken from the budgets of a job that is over.
  void release() {
    order_ = {};
    owners_ = {};
    out_.bytes = {};
    in_.bytes = {};
  }

 private:
  /// Runs of bytes, one for each rank.
  struct route {
    explicit route(std::size_t count) : lengths(count), starts(count) {}

    byte_list bytes;
    buffer<int> lengths;
    buffer<int> starts;

    /// Sets the starts, and gives the whole length.
    std::uint64_t lay_out() {
      std::uint64_t total = 0;
      for (std::size_t i = 0; i < lengths.size(); ++i) {
        starts[i] = static_cast<int>(total);
        total += static_cast<std::uint64_t>(lengths[i]);
      }
      return total;
    }
  };

  /// Sends one column in the `order_` that `send` has set.
  template <class T>
  bool carry(budget& limits, buffer<T>& items) {
    out_.bytes.truncate(0);
    if (!limits.reserve(out_.bytes, items.size() * sizeof(T))) return false;
    const std::size_t* next = order_.data();
    for (std::size_t i = 0; i < link.size(); ++i) {
      const std::size_t before = out_.bytes.size();
      for (const std::size_t* const end = next + asked_[i]; next != end; ++next) put(items[*next]);
      if (out_.bytes.size() > INT_MAX) return limits.take(UINT64_MAX);
      out_.lengths[i] = static_cast<int>(out_.bytes.size() - before);
    }
    if (fault || !exchange(limits, out_.bytes.data())) return false;
    items.truncate(0);
    for (std::size_t i = 0; i < link.size(); ++i) {
      const unsigned char* const start = in_.bytes.data() + in_.starts[i];
      heard_[i] = 0;
      for (byte_source in{start, start + in_.lengths[i]}; in.bytes_left() != 0; ++heard_[i]) {
        if (!limits.reserve(items, items.size() + 1) || !take(in, items.next_reserved()))
          return false;
      }
    }
    return true;
  }

  /// Sends the runs of `out_.lengths` from `bytes`, and fills `in_`.
  bool exchange(budget& limits, const void* bytes) {
    if (!link.meet()) return false;
    link.swap_counts(out_.lengths.data(), in_.lengths.data());
    bytes_sent += out_.lay_out() - static_cast<std::uint64_t>(out_.lengths[link.rank()]);
    const std::uint64_t total = in_.lay_out();
    if (total > INT_MAX) return limits.take(UINT64_MAX);
    if (!detail::set_size(in_.bytes, static_cast<std::size_t>(total), limits) || !link.meet())
      return false;
    link.swap_bytes(bytes, out_.lengths.data(), out_.starts.data(), in_.bytes.data(),
                    in_.lengths.data(), in_.starts.data());
    return true;
  }

  // An item goes as its bytes if it owns no memory, and otherwise as its word.

  template <class T>
  void put(const T& item) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      const std::size_t size = out_.bytes.size();
      out_.bytes.reserve(size + sizeof(T));
      std::memcpy(out_.bytes.data() + size, &item, sizeof(T));
      out_.bytes.truncate(size + sizeof(T));
    } else if constexpr (requires { typename T::is_arrival; }) {
      put(item.key);
      if constexpr (requires { item.at; }) put(item.at);
    } else {
      detail::put_spelt(out_.bytes, item);
      if (packable<T> || detail::can_be_spelt(item)) return;
      fault =
          failure(error_kind::bad_input, "a position cannot be sent to another rank, since some ",
                  "of its data is hidden");
    }
  }

  template <class T>
  bool take(byte_source& in, T& item) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      std::memcpy(static_cast<void*>(&item), in.next, sizeof(T));
      in.next += sizeof(T);
      return true;
    } else if constexpr (requires { typename T::is_arrival; }) {
      if constexpr (requires { item.at; }) return take(in, item.key) && take(in, item.at);
      return take(in, item.key);
    } else {
      return detail::take_spelt(in, item);
    }
  }

  route out_;
  route in_;
  buffer<std::size_t> order_;     // the items, by their ranks
  buffer<std::uint32_t> owners_;  // the rank of each
  buffer<std::size_t> asked_;     // how many went to each rank
  buffer<std::size_t> heard_;     // and how many came from it
};

}  // namespace foregone::detail
