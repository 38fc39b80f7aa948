// A code for lists of numbers that are mostly small, or the same many times over.
//
// A list is written as groups of 32 numbers. A group begins with a byte, the least length, and 8
// bytes that add from 0 to 3 to that for each number. The numbers follow, in so many bytes each. No
// length depends on the number before, so the processor reads several at once.
//
// In place of a group, a byte of 255 stands before a number of 8 bytes, and 4 bytes that say how
// often it comes in a row.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/search/detail/tables/storage/number_bytes.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

using number_list = buffer<std::uint64_t>;

inline constexpr std::ptrdiff_t numbers_in_group = 32;
inline constexpr unsigned char run_follows = 255;

/// The greatest number of each length in bytes.
inline constexpr std::uint64_t greatest_of_length[9] = {
    0,           0xff,           0xffff,           0xff'ffff,
    0xffff'ffff, 0xff'ffff'ffff, 0xffff'ffff'ffff, 0xff'ffff'ffff'ffff,
    UINT64_MAX};

/// The most bytes that `encode_numbers` touches.
[[nodiscard]] constexpr std::size_t longest_code(std::size_t count) { return 9 * count + 24; }

/// Writes `values`, and gives the place after them. It may spoil the 8 bytes from there.
constexpr unsigned char* encode_numbers(const number_list& values, unsigned char* at) {
  const std::uint64_t* const end = values.end();
  for (const std::uint64_t* next = values.begin(); next != end;) {
    const std::uint64_t* last = next + 1;
    while (last != end && *last == *next && last - next < INT32_MAX) ++last;
    if (last - next >= numbers_in_group) {
      *at = run_follows;
      store_bytes<8>(at + 1, *next);
      store_bytes<4>(at + 9, static_cast<std::uint64_t>(last - next));
      at += 13;
      next = last;
      continue;
    }

    last = end - next < numbers_in_group ? end : next + numbers_in_group;
    std::uint64_t bits = greatest_of_length[3];
    for (const std::uint64_t* each = next; each != last; ++each) bits |= *each;
    const unsigned least = detail::width_for(bits) - 3;
    const std::uint64_t shortest = greatest_of_length[least];
    const std::uint64_t second = greatest_of_length[least + 1];
    const std::uint64_t third = greatest_of_length[least + 2];
    unsigned char* const head = at;
    std::uint64_t extras = 0;
    at += 9;
    for (unsigned shift = 0; next != last; ++next, shift += 2) {
      const std::uint64_t value = *next;
      const unsigned extra =
          (value > shortest ? 1U : 0U) + (value > second ? 1U : 0U) + (value > third ? 1U : 0U);
      extras |= std::uint64_t{extra} << shift;
      store_bytes<8>(at, value);
      at += least + extra;
    }
    *head = static_cast<unsigned char>(least);
    store_bytes<8>(head + 1, extras);
  }
  return at;
}

/// Reads as many `values` as there are, and gives the place after them. It looks 8 bytes further.
constexpr const unsigned char* decode_numbers(number_list& values, const unsigned char* at) {
  std::uint64_t* const end = values.end();
  for (std::uint64_t* next = values.begin(); next != end;) {
    const unsigned least = *at;
    if (least == run_follows) {
      const std::uint64_t value = load_bytes<8>(at + 1);
      for (const std::uint64_t* const last = next + load_bytes<4>(at + 9); next != last;)
        *next++ = value;
      at += 13;
      continue;
    }
    std::uint64_t extras = load_bytes<8>(at + 1);
    at += 9;
    const std::uint64_t* const last = end - next < numbers_in_group ? end : next + numbers_in_group;
    for (; next != last; extras /= 4) {
      const std::uint64_t length = least + extras % 4;
      *next++ = load_bytes<8>(at) & greatest_of_length[length];
      at += length;
    }
  }
  return at;
}

}  // namespace foregone::detail
