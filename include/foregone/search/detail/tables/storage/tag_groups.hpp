// The hash table of a `key_index`.
#pragma once

#include <foregone/search/detail/tables/storage/number_bytes.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Numbers lie in groups of 8, which are filled from the front:
///
///   8 bytes     A tag for each place: 0 if it is empty, or else 128 plus 7 bits of the hash
///   8 * width   The number in each place
///
/// A hash picks a group, and if that is full, the next will do. One word of tags rules out nearly
/// all the numbers of a group, so a look-up seldom reads any key but the right one.
///
/// This is a view of its bytes, which a loop can keep in registers.
class tag_groups {
 public:
  static constexpr std::uint64_t greatest_capacity = std::uint64_t{7} << 32U;

  static constexpr std::uint64_t in_doubt = std::uint64_t{1} << 63U;

  struct shape {
    std::uint64_t groups = 0;
    unsigned width = 1;
    std::uint64_t group_size = 0;
    std::uint64_t greatest = 0;
  };

  /// `bytes` are as many zeros as `bytes_for` asks, or what an earlier view has made of them.
  tag_groups(unsigned char* bytes, const shape& made) : bytes_(bytes), shape_(made) {}

  /// A capacity is a multiple of 7.
  [[nodiscard]] static shape shape_for(std::uint64_t capacity) {
    const unsigned width = detail::width_for(capacity);
    return {capacity / 7, width, 8 + 8 * std::uint64_t{width}, UINT64_MAX >> (64 - 8 * width)};
  }

  [[nodiscard]] static std::uint64_t bytes_for(std::uint64_t capacity) {
    return capacity / 7 * 8 * (1 + detail::width_for(capacity)) + 8;
  }

  [[nodiscard]] unsigned char* begin() const { return bytes_; }
  [[nodiscard]] unsigned char* end() const { return group(shape_.groups); }

  [[nodiscard]] FOREGONE_INLINE unsigned char* group(std::uint64_t index) const {
    return bytes_ + index * shape_.group_size;
  }

  /// The group that a hash picks.
  [[nodiscard]] FOREGONE_INLINE unsigned char* home(std::uint64_t hash) const {
    return group(index_of(hash));
  }

  [[nodiscard]] FOREGONE_INLINE std::uint64_t index_of(std::uint64_t hash) const {
    return (hash >> 32U) * shape_.groups >> 32U;
  }

  FOREGONE_INLINE void prefetch(const unsigned char* at) const {
    FOREGONE_PREFETCH(at);
    FOREGONE_PREFETCH(at + shape_.group_size - 1);
  }

  /// The first number in a group that may have this hash, or else 0. It has `in_doubt` added, if
  /// another in the table may have it too.
  [[nodiscard]] FOREGONE_INLINE std::uint64_t guess(const unsigned char* at,
                                                    std::uint64_t hash) const {
    const std::uint64_t tags = load_bytes<8>(at);
    const std::uint64_t matches = matching(tags, hash);
    const std::uint64_t has_others = 0 - (matches & (matches - 1)) / 2;
    const std::uint64_t has_any = 0 - static_cast<std::uint64_t>(matches != 0);
    return (number_at(at, matches | last_place) & has_any) | ((tags | has_others) & in_doubt);
  }

  /// Whether there is a `number` with this hash for which `is_it(number)`. If not, `at` is moved
  /// from the home group to the one in which it belongs.
  [[nodiscard]] FOREGONE_INLINE bool find(unsigned char*& at, std::uint64_t hash, const auto& is_it,
                                          std::uint64_t& number) const {
    for (;;) {
      const std::uint64_t tags = load_bytes<8>(at);
      for (std::uint64_t matches = matching(tags, hash); matches != 0; matches &= matches - 1) {
        number = number_at(at, matches);
        if (is_it(number)) return true;
      }
      if (tags < last_place) return false;
      at += shape_.group_size;
      if (at == end()) at = begin();
    }
  }

  /// Puts `number` in the first group with room from `at` to before `last`. False if none has.
  FOREGONE_INLINE bool put(unsigned char* at, const unsigned char* last, std::uint64_t hash,
                           std::uint64_t number) const {
    for (; at != last; at += shape_.group_size) {
      const std::uint64_t tags = load_bytes<8>(at);
      if (tags >= last_place) continue;
      const auto place = static_cast<unsigned>(FOREGONE_CTZ64(~tags & high_bits)) / 8;
      store_bytes<8>(at, tags | tag_of(hash) << 8 * place);
      detail::store_number(at + 8 + place * shape_.width, shape_.width, number);
      return true;
    }
    return false;
  }

 private:
  static constexpr std::uint64_t low_bits = 0x0101'0101'0101'0101U;
  static constexpr std::uint64_t high_bits = low_bits << 7U;
  static constexpr std::uint64_t last_place = std::uint64_t{1} << 63U;

  [[nodiscard]] static std::uint64_t tag_of(std::uint64_t hash) {
    return 128 | (hash >> 24U) % 256;
  }

  /// The high bit of each tag that is equal to that of `hash`, and rarely of one that is not.
  [[nodiscard]] static std::uint64_t matching(std::uint64_t tags, std::uint64_t hash) {
    const std::uint64_t differences = tags ^ tag_of(hash) * low_bits;
    return (differences - low_bits) & ~differences & high_bits;
  }

  /// The number whose tag has the lowest of `matches`.
  [[nodiscard]] FOREGONE_INLINE std::uint64_t number_at(const unsigned char* at,
                                                        std::uint64_t matches) const {
    const auto place = static_cast<unsigned>(FOREGONE_CTZ64(matches)) / 8;
    return load_bytes<8>(at + 8 + place * shape_.width) & shape_.greatest;
  }

  unsigned char* bytes_;
  shape shape_;
};

}  // namespace foregone::detail
