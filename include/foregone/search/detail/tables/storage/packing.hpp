// Packing values into few bits, with no help from their author.
//
// Each byte of each field is a column, and the values that it has taken are its letters. A column
// has just the bits to count those: a cell that has held '.', 'X' and 'O' takes two. When it needs
// another, it gets the lowest bit that no column has. So what was packed earlier stays as it is.
#pragma once

#include <foregone/search/detail/tables/storage/fields.hpp>
#include <foregone/search/detail/tables/storage/table_memory.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A packed value has up to so many words, each of 63 bits.
inline constexpr std::size_t most_words = 8;
inline constexpr std::size_t bits_in_word = 63;

/// One value of one column. A packing is the list of these, in the order in which they were met.
struct packed_letter {
  unsigned char field;
  unsigned char byte;
  unsigned char value;
};

enum class lesson : unsigned char { learnt, too_long, out_of_memory };

template <packable T>
class packing {
 public:
  /// The top bit of a word says that a letter is not known.
  static constexpr std::uint64_t unknown = std::uint64_t{1} << bits_in_word;

  [[nodiscard]] std::size_t bits() const { return bits_; }
  [[nodiscard]] std::size_t words() const { return codes_.size(); }
  [[nodiscard]] const buffer<packed_letter>& letters() const { return letters_; }

  /// One word of `value`, which must be below `words()`. Only the first can be `unknown`.
  [[nodiscard]] FOREGONE_INLINE std::uint64_t pack(const T& value, std::size_t index) const {
    packer into{reinterpret_cast<const std::uint64_t*>(codes_[index].data())};
    field_walker<packer>{into}(value);
    return index == 0 ? (into.any & ~unknown) | (~into.all & unknown) : into.any;
  }

  [[nodiscard]] T unpack(const std::uint64_t* packed) const {
    column_codes codes{};
    const auto* tables = reinterpret_cast<const column_codes*>(nibbles_.data());
    for (std::size_t index = 0; index < words(); ++index, tables += 256) {
      const std::size_t used = bits_ - index * bits_in_word;
      for (std::size_t low = 0; low < used && low < 64; low += 4) {
        const column_codes& part = tables[4 * low + (packed[index] >> low) % 16];
        for (std::size_t i = 0; i < sizeof codes.at; ++i) codes.at[i] |= part.at[i];
      }
    }
    std::size_t field = 0;
    const auto next = [&, all = alphabets()](std::size_t bytes) {
      std::uint64_t bits = 0;
      if (row_of<T>.varies && field == fields) return bits;
      for (std::size_t byte = 0; byte < bytes; ++byte) {
        const std::size_t column = byte * fields + field;
        bits |= std::uint64_t{all[column].values[codes.at[column]]} << 8 * byte;
      }
      field += 1;
      return bits;
    };
    T value = T();
    field_filler<decltype(next)>{next}(value);
    return value;
  }

  /// Adds the letters of `value`.
  [[nodiscard]] FOREGONE_NOINLINE lesson learn(const T& value, table_memory& memory) {
    lesson result = begin(memory) ? lesson::learnt : lesson::out_of_memory;
    std::size_t field = 0;
    const auto learn_field = [&](std::uint64_t bits) {
      for (std::size_t byte = 0; result == lesson::learnt && (byte == 0 || bits != 0); ++byte) {
        result = learn(field, byte, static_cast<unsigned char>(bits), memory);
        bits >>= 8U;
      }
      field += 1;
    };
    field_walker<decltype(learn_field)>{learn_field}(value);
    return result;
  }

  /// Adds one letter, unless it is known.
  [[nodiscard]] lesson learn(std::size_t field, std::size_t byte, unsigned char value,
                             table_memory& memory) {
    if (field >= fields || byte >= row_of<T>.widest) return lesson::too_long;
    if (!begin(memory)) return lesson::out_of_memory;
    const std::size_t column = byte * fields + field;
    if (code(0, column, value) >= unknown) return lesson::learnt;
    alphabet& known = alphabets()[column];
    // High bytes of 0 are not looked up, so they must need no bits.
    if (byte != 0 && known.count == 0 && value != 0) {
      if (const lesson first = learn(field, byte, 0, memory); first != lesson::learnt) return first;
    }
    if (known.count == 0 && !pay(sizeof(alphabet) + words() * stride * 8, memory)) return lesson::out_of_memory;
    if (std::has_single_bit(known.count)) {
      if (bits() == most_words * bits_in_word) return lesson::too_long;
      if (bits() == words() * bits_in_word && !add_word(memory)) return lesson::out_of_memory;
      known.places[std::countr_zero(known.count)] = static_cast<std::uint16_t>(bits());
      if (bits_ % 4 == 0 && !pay(16 * sizeof(column_codes), memory)) return lesson::out_of_memory;
      add_bit(column, known.count);
    }
    code(0, column, value) = unknown;
    for (unsigned rest = known.count; rest != 0; rest &= rest - 1) {
      const std::size_t place = known.places[std::countr_zero(rest)];
      code(place / bits_in_word, column, value) |= std::uint64_t{1} << place % bits_in_word;
    }
    known.values[known.count++] = value;
    letters_.push_back({static_cast<unsigned char>(field), static_cast<unsigned char>(byte), value});
    return lesson::learnt;
  }

  /// Gives it a first word, unless it has one.
  [[nodiscard]] bool begin(table_memory& memory) {
    return words() != 0 || (map(alphabets_, columns * sizeof(alphabet), memory) &&
 map(nibbles_, needed_words * 256 * sizeof(column_codes), memory) && add_word(memory));
  }

  void release(table_memory& memory) {
    memory.limits.give_back(touched_ > uncounted ? touched_ - uncounted : 0);
    *this = {};
  }

 private:
  static constexpr std::size_t fields = row_of<T>.varies ? most_fields : row_of<T>.fields;
  static constexpr std::size_t columns = fields * row_of<T>.widest + 1;

  static constexpr std::size_t needed_words = columns < 56 ? columns / 7 + 1 : most_words;

  /// The codes of a column are a little more than 2 KiB apart, so that they spread over a cache.
  static constexpr std::size_t stride = 264;

  /// So much is the small fixed amount that a call may hold beside its `memory`.
  static constexpr std::size_t uncounted = 256 * 1024;

  struct alphabet {
    unsigned count;
    std::uint16_t places[8];  ///< Of its bits in a packed value.
    unsigned char values[256];
  };

  /// For each column, the place of a letter in its alphabet.
  struct column_codes {
    unsigned char at[(columns + 15) / 16 * 16];
  };

  struct packer {
    const std::uint64_t* low_bytes;  ///< The codes of the next field's lowest byte.
    std::size_t field = 0;
    std::uint64_t any = 0;
    std::uint64_t all = unknown;

    template <class Field>
    FOREGONE_INLINE void operator()(Field bits) {
      if (row_of<T>.varies && field++ >= fields) {
        all = 0;
        return;
      }
      const std::uint64_t* codes = low_bytes;
      add(codes[bits % 256U]);
      if constexpr (sizeof(Field) > 1) {
        for (std::uint64_t rest = bits >> 8U; rest != 0; rest >>= 8U) {
          codes += fields * stride;
          add(codes[rest % 256]);
        }
      }
      low_bytes += stride;
    }

    FOREGONE_INLINE void add(std::uint64_t code) {
      any |= code;
      all &= code;
    }
  };

  [[nodiscard]] alphabet* alphabets() const { return reinterpret_cast<alphabet*>(alphabets_.data()); }

  /// The bits that a letter sets in a word. In the first word, the top one says that it is known.
  [[nodiscard]] std::uint64_t& code(std::size_t index, std::size_t column, unsigned value) const {
    return reinterpret_cast<std::uint64_t*>(codes_[index].data())[column * stride + value];
  }

  void add_bit(std::size_t column, unsigned weight) {
    const std::size_t place = bits_ % bits_in_word;
    column_codes* const table =
        reinterpret_cast<column_codes*>(nibbles_.data()) + bits_ / bits_in_word * 256 + place / 4 * 16;
    for (unsigned value = 0; value < 16; ++value) {
      if ((value >> place % 4) % 2 == 1) table[value].at[column] |= static_cast<unsigned char>(weight);
    }
    bits_ += 1;
  }

  bool add_word(table_memory& memory) {
    page_block codes;
    if (!map(codes, columns * stride * 8, memory) || !pay(touched_ / (words() + 1), memory)) return false;
    codes_.push_back(std::move(codes));
    return true;
  }

  static bool map(page_block& block, std::size_t bytes, table_memory& memory) {
    block = page_block(bytes);
    return block.size() != 0 || memory.refuse(bytes);
  }

  /// Only the columns that have letters take memory.
  bool pay(std::size_t bytes, table_memory& memory) {
    const std::size_t before = touched_ > uncounted ? touched_ : uncounted;
    touched_ += bytes;
    return touched_ <= before || memory.take(touched_ - before);
  }

  buffer<page_block> codes_;  // for each word: by column, then by letter
  page_block alphabets_;      // by column
  page_block nibbles_;        // what each value of each 4 bits of a word adds to the column_codes
  std::size_t bits_ = 0;
  buffer<packed_letter> letters_;
  std::size_t touched_ = 0;
};

}  // namespace foregone::detail
