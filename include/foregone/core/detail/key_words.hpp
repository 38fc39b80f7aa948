// A key of a fixed size as whole words, without its padding, which hash and compare in few steps.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/parts.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class T>
using word_of =
    std::conditional_t<sizeof(T) <= 2,
                       std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>,
                       std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>;

template <std::size_t Count>
struct words {
  std::uint64_t at[Count];
};

/// `to_words` at run time, for more than one word and a part. The last load overlaps the one
/// before, as to copy the bytes and add zeros would stall the processor.
template <std::size_t Size>
[[nodiscard]] inline words<(Size + 7) / 8> load_words(const void* from) {
  constexpr std::size_t last = Size / 8;
  constexpr std::size_t spare = 64 - Size % 8 * 8;
  const auto word_at = [from](std::size_t place) {
    std::uint64_t word = 0;
    std::memcpy(&word, static_cast<const unsigned char*>(from) + place, 8);
    return word;
  };
  words<last + 1> whole;
  FOREGONE_UNROLL(16)
  for (std::size_t i = 0; i < last; ++i) whole.at[i] = word_at(8 * i);
  const std::uint64_t end = word_at(Size - 8);
  whole.at[last] = std::endian::native == std::endian::big ? end << spare : end >> spare;
  return whole;
}

/// The bytes of a flat value, or of a C array of them, and then zeros.
template <class T>
[[nodiscard]] constexpr words<(sizeof(T) + 7) / 8> to_words(const T& value) {
  if constexpr (sizeof(T) % 8 == 0) {
    return FOREGONE_BIT_CAST(words<sizeof(T) / 8>, value);
  } else {
    if constexpr (sizeof(T) > 8) {
      if (!FOREGONE_IN_EVALUATOR())
        return detail::load_words<sizeof(T)>(&reinterpret_cast<const unsigned char&>(value));
    }
    if constexpr (std::is_array_v<T>) {
      return detail::to_words(FOREGONE_BIT_CAST(raw_bytes<sizeof(T)>, value));
    } else {
      struct padded {
        T value;
        unsigned char zeros[8 - sizeof(T) % 8];
      };
      const padded whole{value, {}};
      return FOREGONE_BIT_CAST(words<(sizeof(T) + 7) / 8>, whole);
    }
  }
}

/// The width of what has no fixed size. Whatever holds such a thing is as wide.
inline constexpr std::uint64_t boundless = std::uint64_t{1} << 30U;

/// The bits that a `packer` writes for a `T`. A bit-field takes those of its type.
template <class T>
consteval std::uint64_t packed_width() {
  std::uint64_t width = boundless;
  if constexpr (std::is_same_v<T, bool>) {
    width = 1;
  } else if constexpr (is_flat<T> && !std::is_array_v<T>) {
    width = 8 * sizeof(T);
  } else if constexpr (type_shape<T> == shape::array) {
    width = fixed_array<T>::count * detail::packed_width<item_of<T>>();
  } else if constexpr (type_shape<T> == shape::optional) {
    width = 1 + detail::packed_width<item_of<T>>();
  } else if constexpr (type_shape<T> == shape::members && !needs_its_equality<T>) {
    width = []<class... Parts>(type_list<Parts...> /*parts*/) {
      return (std::uint64_t{0} + ... + detail::packed_width<Parts>());
    }(members_of<T>{});
  }
  return width < boundless ? width : boundless;
}

template <class T>
inline constexpr auto width_of =
    static_cast<std::size_t>(detail::packed_width<std::remove_cv_t<T>>());

template <class T>
concept fixed_key = (width_of<T> < boundless);

/// A number, or a flat value of the size of one. Its bits are its key.
template <class T>
concept one_word = (sizeof(T) == 1 || sizeof(T) == 2 || sizeof(T) == 4 || sizeof(T) == 8) &&
                   !std::is_array_v<T> && is_flat<T>;

/// Sets `width` bits of `out`, from 1 to 64, from the bit `at` on. They must be clear.
FOREGONE_INLINE constexpr void put_bits(std::uint64_t* out, std::size_t at, std::uint64_t bits,
                                        std::size_t width) {
  out[at / 64] |= bits << at % 64;
  if (at % 64 + width > 64) out[at / 64 + 1] |= bits >> (64 - at % 64);
}

/// Writes values one after another. Once it is inlined, every place is a constant.
struct packer {
  std::uint64_t* out;
  std::size_t at;

  template <class T>
  FOREGONE_INLINE constexpr void operator()(const T& value) {
    if constexpr (word_key<T>) {
      detail::put_bits(out, at, static_cast<word_of<T>>(value), width_of<T>);
    } else if constexpr (one_word<T>) {
      detail::put_bits(out, at, FOREGONE_BIT_CAST(word_of<T>, value), width_of<T>);
    } else if constexpr (is_flat<T> && width_of<T> == 8 * sizeof(T)) {
      constexpr std::size_t last = (sizeof(T) - 1) / 8;
      constexpr std::size_t rest = width_of<T> - 64 * last;
      constexpr std::size_t zeros_below = std::endian::native == std::endian::big ? 64 - rest : 0;
      const words<last + 1> whole = detail::to_words(value);
      FOREGONE_UNROLL(8)
      for (std::size_t i = 0; i != last; ++i) detail::put_bits(out, at + 64 * i, whole.at[i], 64);
      detail::put_bits(out, at + 64 * last, whole.at[last] >> zeros_below, rest);
    } else {
      detail::for_each_part(value, packer{out, at});
    }
    at += width_of<T>;
  }
};

/// Packs numbers into one word in a single expression, which costs the evaluator least.
struct number_packer {
  template <word_key... Parts>
  constexpr std::uint64_t operator()(Parts... parts) const {
    std::uint64_t bits = 0;
    ((bits = bits << width_of<Parts> % 64 | static_cast<word_of<Parts>>(parts)), ...);
    return bits;
  }
};

template <class... Parts>
consteval bool are_numbers(type_list<Parts...> /*parts*/) {
  return (word_key<Parts> && ...);
}

template <class T>
concept few_numbers = type_shape<T> == shape::members && !is_flat<T> && width_of<T> <= 64 &&
                      detail::are_numbers(members_of<T>{});

/// `value` as one word if it fits, and otherwise as `words`.
template <fixed_key T>
[[nodiscard]] constexpr auto to_packed_words(const T& value) {
  if constexpr (one_word<T>) {
    return std::uint64_t{FOREGONE_BIT_CAST(word_of<T>, value)};
  } else if constexpr (is_flat<T> && sizeof(T) < 8) {
    return detail::to_words(value).at[0];
  } else if constexpr (is_flat<T>) {
    return detail::to_words(value);
  } else if constexpr (few_numbers<T>) {
    return binding_of<T>::visit(value, number_packer{});
  } else if constexpr (width_of<T> <= 64) {
    std::uint64_t word = 0;
    detail::for_each_part(value, packer{&word, 0});
    return word;
  } else {
    words<(width_of<T> + 63) / 64> whole{};
    detail::for_each_part(value, packer{whole.at, 0});
    return whole;
  }
}

}  // namespace foregone::detail
