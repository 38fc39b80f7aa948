// `genus`: how heaps behave in misère play, beside any number of Nim heaps of 2.
#pragma once

#include <foregone/impartial/detail/positions/genus_search.hpp>
#include <foregone/impartial/detail/positions/misere_method.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace foregone {
namespace detail {
template <heap_rules Rules>
class genus_finder;
}

/// Conway's symbol for how a position behaves in misère play, such as 4^146.
class genus_symbol {
 public:
  /// The Grundy value in normal play.
  [[nodiscard]] constexpr heap normal() const { return numbers_[0]; }

  /// The misère Grundy value with so many Nim heaps of 2 added. It is 0 if the player to move
  /// loses.
  [[nodiscard]] constexpr heap misere(heap twos = 0) const {
    const std::size_t count = size();
    return numbers_[1 +
                    static_cast<std::size_t>(twos < count ? twos : count - 2 + (twos - count) % 2)];
  }

  /// How many misère values are written. The last two of them alternate for ever.
  [[nodiscard]] constexpr std::size_t size() const { return numbers_.size() - 1; }

  friend constexpr bool operator==(const genus_symbol& a, const genus_symbol& b) {
    bool same = a.size() == b.size();
    for (std::size_t i = 0; same && i <= a.size(); ++i) same = a.numbers_[i] == b.numbers_[i];
    return same;
  }

 private:
  template <heap_rules Rules>
  friend class detail::genus_finder;

  constexpr genus_symbol() = default;

  detail::buffer<heap> numbers_;
};

namespace detail {

/// One call's work. After a failure it must not be used again.
template <heap_rules Rules>
class genus_finder {
 public:
  constexpr genus_finder(const Rules& rules, const grundy_options& options, budget& limits)
      : values_(rules), search_(rules, limits), options_(options), limits_(&limits) {}

  [[nodiscard]] constexpr expected<deferred<genus_symbol, Rules>> find(const heap_list& heaps) {
    genus_symbol found;
    const heap largest = detail::largest_of(heaps);
    if constexpr (may_be_tame<Rules>) {
      if (detail::is_tame(values_.rules())) {
        if (const auto refusal = values_.reach(largest, options_, *limits_)) return *refusal;
        // It has the genus of Nim heaps of the same values: 0^120, 1^031, or else g^g(g XOR 2).
        const heap value = values_.sum(heaps);
        found.numbers_.push_back(value);
        if (!bouton_rule(values_, heaps).has_large()) found.numbers_.push_back(value ^ 1U);
        const heap next = found.size() == 0 ? value : value ^ 2U;
        found.numbers_.push_back(next);
        found.numbers_.push_back(next ^ 2U);
        return found;
      }
    }
    const heap most = options_.limit != 0 ? options_.limit : most_options;
    if (largest > most) {
      return failure(error_kind::too_large, because<struct the_heaps_are_too_large_for_a_genus>,
                     "too large for a search of misere play: a heap of ", largest,
                     " is past the limit of ", most);
    }
    // Small heaps go first, since a call of `options` on a huge one could not be cut short.
    const heap most_seen = options_.limit != 0 ? ~heap{0} : most_options;
    for (; reached_ < largest; ++reached_) {
      if (const auto row = search_.find({reached_}, most_seen); !row) return row.error();
    }
    const auto row = search_.find(heaps, most_seen);
    if (!row) return row.error();
    found.numbers_.push_back(search_.normal(*row));
    for (std::size_t k = 0; k < row->count; ++k) found.numbers_.push_back(search_.misere(*row, k));
    return found;
  }

 private:
  static constexpr heap most_options = 30'000'000;  ///< Some seconds' worth.

  heap_values<Rules> values_;
  genus_search<Rules> search_;
  grundy_options options_;
  budget* limits_;
  heap reached_ = 0;
};

/// `std::vector<genus_symbol>`.
template <class Rules>
using genus_vector = std::vector<deferred<genus_symbol, Rules>>;

}  // namespace detail

/// `genus`, but it returns its error as a value.
template <heap_rules Rules>
[[nodiscard]] constexpr expected<detail::deferred<genus_symbol, Rules>> try_genus(
    const Rules& rules, const heap_list& heaps, const grundy_options& options = {}) {
  auto limits = detail::budget::open<Rules>(options);
  if (!limits) return limits.error();
  return detail::genus_finder<Rules>(rules, options, *limits).find(heaps);
}

template <heap_rules Rules, detail::count_type Size>
[[nodiscard]] constexpr expected<detail::deferred<genus_symbol, Rules>> try_genus(
    const Rules& rules, Size size, const grundy_options& options = {}) {
  if (size < Size{}) return detail::negative_heap(static_cast<std::int64_t>(+size));
  return foregone::try_genus(rules, heap_list{size}, options);
}

/// `genus_values`, but it returns its error as a value.
template <heap_rules Rules, detail::count_type Count>
[[nodiscard]] constexpr expected<detail::genus_vector<Rules>> try_genus_values(
    const Rules& rules, Count count, const grundy_options& options = {}) {
  if (count < Count{}) return detail::negative_heap(static_cast<std::int64_t>(+count));
  auto limits = detail::budget::open<Rules>(options);
  if (!limits) return limits.error();
  constexpr heap bytes_for_symbol = 128;
  const auto size = static_cast<heap>(+count);
  if (size > limits->memory_left() / bytes_for_symbol) {
    return failure(error_kind::too_large, detail::because<struct the_memory_setting_is_too_small>,
                   "a list of ", size, " genera is too large: this memory holds ",
                   limits->memory_left() / bytes_for_symbol);
  }
  static_cast<void>(limits->take(static_cast<std::size_t>(size * bytes_for_symbol)));
  detail::genus_finder<Rules> finder(rules, options, *limits);
  detail::genus_vector<Rules> all;
  all.reserve(static_cast<std::size_t>(size));
  for (heap n = 0; n < size; ++n) {
    if (!limits->spend()) return limits->cause(n, " heaps");
    auto found = finder.find({n});
    if (!found) return found.error();
    all.push_back(std::move(*found));
  }
  return all;
}

/// The genus of some heaps together.
/// Errors: `too_large` if the search passes 30 million moves and `limit` is not set, and the usual
/// errors.
template <heap_rules Rules>
[[nodiscard]] constexpr genus_symbol genus(const Rules& rules, const heap_list& heaps,
                                           const grundy_options& options = {}) {
  return foregone::try_genus(rules, heaps, options).value();
}

/// The genus of one heap. A negative one is `bad_input`.
template <heap_rules Rules, detail::count_type Size>
[[nodiscard]] constexpr genus_symbol genus(const Rules& rules, Size size,
                                           const grundy_options& options = {}) {
  return foregone::try_genus(rules, size, options).value();
}

/// The genus of each heap from 0 to `count` - 1, from one search.
/// Errors: those of `genus`, and `too_large` if the memory cannot hold the list.
template <heap_rules Rules, detail::count_type Count>
[[nodiscard]] constexpr detail::genus_vector<Rules> genus_values(
    const Rules& rules, Count count, const grundy_options& options = {}) {
  return foregone::try_genus_values(rules, count, options).value();
}

}  // namespace foregone
