// Packing values into few bits, with no help from their author.
//
// Each byte of each field is a column, and the values that it has taken are its letters. A column
// has just the bits to count those: a cell that has held '.', 'X' and 'O' takes two. When it needs
// another, it gets the lowest bit that no column has. So what was packed earlier stays as it is.
#pragma once

#include <foregone/search/detail/tables/storage/fields.hpp>
#include <foregone/search/detail/tables/storage/packed_words.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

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
  [[nodiscard]] std::size_t bits() const { return bits_; }
  [[nodiscard]] std::size_t words() const { return codes_.size(); }
  [[nodiscard]] const buffer<packed_letter>& letters() const { return letters_; }

  /// A function that gives one word of a value. Only the first can have an `unknown_letter`.
  [[nodiscard]] auto packer_of_word(std::size_t index) const {
    return word_packer{{&code(index, 0, 0), &code(index, covered_fields_, 0),
                        UINT64_MAX >> (64 - 8 * covered_bytes_)}};
  }

  [[nodiscard]] T unpack(const packed_value& packed) const {
    column_codes codes{};
    const auto* tables = reinterpret_cast<const column_codes*>(nibbles_.data());
    for (std::size_t index = 0; index < words(); ++index, tables += 256) {
      const column_codes* const end = tables + 4 * held_bits(index);
      std::uint64_t rest = packed.at[index];
      for (const column_codes* table = tables; table < end; table += 16, rest /= 16) {
        const column_codes& part = table[rest % 16];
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
    if (!begin(memory) || !cover(field + 1, byte + 1, memory)) return lesson::out_of_memory;
    const std::size_t column = byte * fields + field;
    if (code(0, column, value) < unknown_letter) return lesson::learnt;
    alphabet& known = alphabets()[column];
    // High bytes of 0 are not looked up, so they must need no bits.
    if (byte != 0 && known.count == 0 && value != 0) {
      if (const lesson first = learn(field, byte, 0, memory); first != lesson::learnt) return first;
    }
    if (std::has_single_bit(known.count)) {
      if (bits() == most_words * bits_in_word) return lesson::too_long;
      if (bits() == words() * bits_in_word && !add_word(memory)) return lesson::out_of_memory;
      known.places[std::countr_zero(known.count)] = static_cast<std::uint16_t>(bits());
      if (bits_ % 4 == 0 && !pay(16 * sizeof(column_codes), memory)) return lesson::out_of_memory;
      add_bit(column, known.count);
    }
    code(0, column, value) = 0;
    for (unsigned rest = known.count; rest != 0; rest &= rest - 1) {
      const std::size_t place = known.places[std::countr_zero(rest)];
      code(place / bits_in_word, column, value) |= std::uint64_t{1} << place % bits_in_word;
    }
    known.values[known.count++] = value;
    letters_.push_back(
        {static_cast<unsigned char>(field), static_cast<unsigned char>(byte), value});
    return lesson::learnt;
  }

  /// Gives it a first word, unless it has one.
  [[nodiscard]] bool begin(table_memory& memory) {
    return words() != 0 || (map(alphabets_, columns * sizeof(alphabet), memory) &&
                            map(nibbles_, needed_words * 256 * sizeof(column_codes), memory) &&
                            add_word(memory) && cover(is_fixed ? fields : 1, 1, memory));
  }

  void release(table_memory& memory) {
    memory.limits.give_back(touched_ > uncounted ? touched_ - uncounted : 0);
    *this = {};
  }

 private:
  static constexpr std::size_t fields = row_of<T>.varies ? most_fields : row_of<T>.fields;
  static constexpr std::size_t columns = fields * row_of<T>.widest + 1;

  static constexpr bool is_fixed = !row_of<T>.varies;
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

  /// It joins the codes of a value's letters.
  struct packer {
    const std::uint64_t* low_bytes;  ///< The codes of the next field's lowest byte.
    const std::uint64_t* end;        ///< Those of the first field that is not covered.
    std::uint64_t greatest;          ///< No greater field is covered.
    std::uint64_t bits = 0;

    template <class Field>
    FOREGONE_INLINE void operator()(Field field) {
      if (!is_fixed && low_bytes == end) {
        bits |= unknown_letter;
        return;
      }
      const std::uint64_t* codes = low_bytes;
      bits |= codes[field % 256U];
      low_bytes += stride;
      if constexpr (sizeof(Field) > 1) {
        if (field < 256) return;
        if (field > greatest) bits |= unknown_letter;
        for (std::uint64_t rest = (field & greatest) >> 8U; rest != 0; rest >>= 8U) {
          codes += fields * stride;
          bits |= codes[rest % 256];
        }
      }
    }
  };

  struct word_packer {
    packer start;

    FOREGONE_INLINE std::uint64_t operator()(const T& value) const {
      packer into = start;
      field_walker<packer>{into}(value);
      return into.bits;
    }
  };

  [[nodiscard]] std::size_t held_bits(std::size_t index) const {
    const std::size_t rest = bits_ - index * bits_in_word;
    return rest < bits_in_word ? rest : bits_in_word;
  }

  [[nodiscard]] alphabet* alphabets() const {
    return reinterpret_cast<alphabet*>(alphabets_.data());
  }

  /// The bits that a letter sets in a word. In the first word, the top one says that it is not
  /// known.
  [[nodiscard]] std::uint64_t& code(std::size_t index, std::size_t column, unsigned value) const {
    return reinterpret_cast<std::uint64_t*>(codes_[index].data())[column * stride + value];
  }

  void add_bit(std::size_t column, unsigned weight) {
    const std::size_t place = bits_ % bits_in_word;
    column_codes* const table = reinterpret_cast<column_codes*>(nibbles_.data()) +
                                bits_ / bits_in_word * 256 + place / 4 * 16;
    for (unsigned value = 0; value < 16; ++value) {
      if ((value >> place % 4) % 2 == 1)
        table[value].at[column] |= static_cast<unsigned char>(weight);
    }
    bits_ += 1;
  }

  /// Gives codes to so many fields, and so many bytes of each. They begin as not known.
  bool cover(std::size_t field_count, std::size_t byte_count, table_memory& memory) {
    if (field_count <= covered_fields_ && byte_count <= covered_bytes_) return true;
    if (field_count < covered_fields_) field_count = covered_fields_;
    if (byte_count < covered_bytes_) byte_count = covered_bytes_;
    const std::size_t added = field_count * byte_count - covered_fields_ * covered_bytes_;
    if (!pay(added * (sizeof(alphabet) + words() * stride * 8), memory)) return false;
    for (std::size_t byte = 0; byte < byte_count; ++byte) {
      for (std::size_t field = byte < covered_bytes_ ? covered_fields_ : 0; field < field_count;
           ++field) {
        std::uint64_t* const codes = &code(0, byte * fields + field, 0);
        for (std::size_t value = 0; value < 256; ++value) codes[value] = unknown_letter;
      }
    }
    covered_fields_ = field_count;
    covered_bytes_ = byte_count;
    return true;
  }

  bool add_word(table_memory& memory) {
    page_block codes;
    if (!map(codes, columns * stride * 8, memory) || !pay(touched_ / (words() + 1), memory))
      return false;
    codes_.push_back(std::move(codes));
    return true;
  }

  static bool map(page_block& block, std::size_t bytes, table_memory& memory) {
    block = page_block(bytes);
    return block.size() != 0 || memory.refuse(bytes);
  }

  /// Only the columns that are covered take memory.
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
  std::size_t covered_fields_ = 0;
  std::size_t covered_bytes_ = 0;
};

}  // namespace foregone::detail
