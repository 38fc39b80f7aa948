// What can be a key, its hash and its equality, and the form in which tables store it.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/key_words.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// `T`, or for a tuple of references, such as `std::tie` makes, the tuple of their values.
template <class T>
struct untied {
  using type = T;
};

template <template <class...> class Tuple, class... Elements>
  requires(standard_tuple<Tuple<Elements...>> && (std::is_reference_v<Elements> || ...))
struct untied<Tuple<Elements...>> {
  using type = Tuple<std::remove_cvref_t<Elements>...>;
};

/// A binding does not show which members are references, but a struct with one cannot be assigned.
template <class T>
concept may_hold_reference = !std::is_same_v<typename untied<T>::type, T> ||
                             (open_struct<T> && !std::is_copy_assignable_v<T>);

/// Whether a `T` is made of whole numbers and bytes alone, all of which it owns. `Outer` lists the
/// types that it lies in, since a tree holds a vector of trees.
template <class T, class... Outer>
consteval bool is_seen_whole() {
  if constexpr (!has_parts<T>) {
    return is_flat<T>;
  } else if constexpr ((std::is_same_v<T, Outer> || ...)) {
    return true;
  } else {
    return !may_hold_reference<T> && []<class... Parts>(type_list<Parts...> /*parts*/) {
      return (detail::is_seen_whole<Parts, T, Outer...>() && ...);
    }(detail::part_types<T>());
  }
}

template <class T>
concept keyable = word_key<T> || detail::is_seen_whole<std::remove_cv_t<T>>();

/// The bits of one word spread over all of it. Its high bits are the best mixed.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t bits) noexcept {
  return (bits ^ (bits >> 32U)) * 0x9e37'79b9'7f4a'7c15U;
}

/// `hash(key)` and `equal(a, b)` for a `keyable` type: by its words if it has a fixed size, and
/// otherwise part by part.
template <class T>
struct key_traits {
  static constexpr std::uint64_t hash(const T& key) {
    if constexpr (fixed_key<T>) {
      const auto whole = detail::to_packed_words(key);
      return key_traits<std::remove_const_t<decltype(whole)>>::hash(whole);
    } else {
      std::uint64_t sum = 0;
      detail::for_each_part(key, [&sum]<class Part>(const Part& part) {
        sum = detail::mix(sum) + key_traits<Part>::hash(part);
      });
      return sum;
    }
  }

  static constexpr bool equal(const T& a, const T& b) {
    if constexpr (fixed_key<T>) {
      const auto whole = detail::to_packed_words(a);
      return key_traits<std::remove_const_t<decltype(whole)>>::equal(whole,
                                                                     detail::to_packed_words(b));
    } else {
      if constexpr (needs_its_equality<T>) {
        if (!(a == b)) return false;
      }
      return detail::all_parts_match(a, b, []<class Part>(const Part& ours, const Part& theirs) {
        return key_traits<Part>::equal(ours, theirs);
      });
    }
  }
};

template <word_key T>
struct key_traits<T> {
  static constexpr std::uint64_t hash(T key) {
    return detail::mix(static_cast<std::uint64_t>(key));
  }
  static constexpr bool equal(T a, T b) { return a == b; }
};

/// Odd numbers with no relation to one another.
template <std::size_t Index>
inline constexpr std::uint64_t word_factor = detail::mix(detail::mix(detail::mix(Index + 1))) | 1U;

/// Each word has a factor of its own, so the processor multiplies them side by side, and the
/// evaluator sees one expression. A product only carries bits upward, so the high ones are first
/// brought down: by 29 places, as by 32 two equal cells of a board would cancel.
template <std::size_t Count, class Indices = std::make_index_sequence<Count>>
struct words_at_once;

template <std::size_t Count, std::size_t... I>
struct words_at_once<Count, std::index_sequence<I...>> {
  static constexpr std::uint64_t hash(const words<Count>& key) {
    const std::uint64_t sum = (... + ((key.at[I] ^ key.at[I] >> 29U) * word_factor<I>));
    return (sum ^ sum >> 32U) * word_factor<Count>;
  }
  static constexpr bool equal(const words<Count>& a, const words<Count>& b) {
    return (... && (a.at[I] == b.at[I]));
  }
};

template <std::size_t Count>
  requires(Count <= 200)
struct key_traits<words<Count>> : words_at_once<Count> {};

/// Clang folds at most 256 terms, so a longer key takes a loop.
template <std::size_t Count>
struct key_traits<words<Count>> {
  static constexpr std::uint64_t hash(const words<Count>& key) {
    std::uint64_t sum = 0;
    for (const std::uint64_t word : key.at) sum = detail::mix(sum + word);
    return sum;
  }
  static constexpr bool equal(const words<Count>& a, const words<Count>& b) {
    return detail::all_parts_match(a.at, b.at, key_traits<std::uint64_t>::equal);
  }
};

/// `value` in the form that tables store: one word wherever it fits in one.
template <class T>
  requires keyable<typename untied<T>::type>
[[nodiscard]] constexpr auto packed(const T& value) {
  if constexpr (one_word<T>) {
    return std::uint64_t{FOREGONE_BIT_CAST(word_of<T>, value)};
  } else if constexpr (fixed_key<T>) {
    return detail::to_packed_words(value);
  } else {
    return typename untied<T>::type(value);
  }
}

/// Whether there is a way to tell two values apart.
template <class T>
concept can_compare = has_equality<T> || keyable<T>;

/// By the type's own `==`, if it has one.
template <can_compare T>
[[nodiscard]] constexpr bool same_value(const T& a, const T& b) {
  if constexpr (has_equality<T>) {
    return a == b;
  } else {
    return key_traits<T>::equal(a, b);
  }
}

}  // namespace foregone::detail
