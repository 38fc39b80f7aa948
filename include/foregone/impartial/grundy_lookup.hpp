// Grundy values from a static table for small heaps, and from the run-time algorithm for the rest.
#pragma once

#include <foregone/impartial/detail/positions/heap_values.hpp>
#include <foregone/impartial/grundy_table.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone {

/// The Grundy values of heaps of any size. Those below `Count` are read from
/// `grundy_table<Rules, Count>`, with no allocation. A larger one is valued as `grundy` would, and
/// the object keeps that work for later questions.
template <heap_rules auto Rules, std::size_t Count>
class grundy_lookup {
 public:
  /// The options limit the run-time work.
  constexpr explicit grundy_lookup(const grundy_options& options = {})
      : options_(options), at_once_(detail::budget::open<rules_type>(options) ? Count : 0) {}

  /// For `grundy_lookup({})`, which GCC would otherwise find ambiguous with a copy.
  constexpr explicit grundy_lookup(detail::empty_braces /*default_options*/) : grundy_lookup() {}

  /// `operator[]`, but it returns its error as a value.
  template <detail::count_type Size>
  [[nodiscard]] constexpr expected<heap> try_grundy(Size size) {
    if (size < Size{}) return detail::negative_heap(static_cast<std::int64_t>(+size));
    const auto n = static_cast<heap>(+size);
    if (n < at_once_) return heap{grundy_table<Rules, Count>[n]};
    auto limits = detail::budget::open<rules_type>(options_);
    if (!limits) return limits.error();
    return computed_.value(n, options_, *limits);
  }

  /// The Grundy value of a heap of `size`.
  /// Errors: those of `grundy`.
  template <detail::count_type Size>
  [[nodiscard]] constexpr heap operator[](Size size) {
    if (size >= Size{} && static_cast<heap>(+size) < at_once_) {
      return grundy_table<Rules, Count>[static_cast<std::size_t>(+size)];
    }
    return try_grundy(size).value();
  }

 private:
  using rules_type = std::remove_const_t<decltype(Rules)>;

  grundy_options options_;
  std::size_t at_once_;  ///< The heaps that are read from the table: none, if an option is bad.
  detail::heap_values<rules_type> computed_{Rules};
};

}  // namespace foregone
