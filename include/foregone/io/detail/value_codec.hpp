// Keys and positions as bytes that are the same on every machine.
#pragma once

#include <foregone/io/detail/checked_file.hpp>
#include <foregone/search/detail/tables/storage/packed_keys.hpp>
#include <foregone/search/detail/tables/word_reader.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>

namespace foregone::detail {

using byte_list = buffer<unsigned char>;

inline void put_number(byte_list& out, std::uint64_t number, unsigned width) {
  const std::size_t size = out.size();
  out.reserve(size + 8);
  store_bytes<8>(out.data() + size, number);
  out.truncate(size + width);
}

/// Writes the number of letters in the word of `value`, in 4 bytes, and then two to a byte.
template <keyable T>
void put_spelt(byte_list& out, const T& value) {
  const std::size_t start = out.size();
  detail::put_number(out, 0, 4);
  std::uint64_t count = 0;
  const auto add = [&](unsigned letter) {
    if (count % 2 == 0) out.push_back(0);
    out.back() |= static_cast<unsigned char>(letter << 4 * (count++ % 2));
  };
  speller<decltype(add)>{add, 2}(value);
  store_bytes<4>(out.data() + start, count);
}

/// Reads that from `in`, whose `number(width)` gives the next. False if it is not the word of a
/// `T`.
template <keyable T>
[[nodiscard]] bool take_spelt(auto& in, T& value) {
  const std::uint64_t count = in.number(4);
  if (count / 2 > in.bytes_left()) return false;
  deferred<std::string, T> letters;
  for (std::uint64_t pair = 0; letters.size() < count; pair /= 16) {
    if (letters.size() % 2 == 0) pair = in.number(1);
    letters += static_cast<char>('a' + pair % 16);
  }
  word_reader reader{letters.c_str()};
  reader.read(value);
  return !reader.failed && *reader.letters == 0;
}

/// Numbers from bytes in memory. Past the end they are 0.
struct byte_source {
  const unsigned char* next;
  const unsigned char* end;

  [[nodiscard]] std::uint64_t bytes_left() const { return static_cast<std::uint64_t>(end - next); }

  std::uint64_t number(unsigned width) {
    if (bytes_left() < width) return 0;
    next += width;
    return detail::load_number(next - width, width);
  }
};

/// Whether the word of `value` holds all of it. It does not if a part is hidden, or is a bit-field.
template <class T>
[[nodiscard]] bool can_be_spelt([[maybe_unused]] const T& value) {
  if constexpr (keyable<T>) {
    byte_list bytes;
    detail::put_spelt(bytes, value);
    byte_source in{bytes.begin(), bytes.end()};
    T again = T();
    return detail::take_spelt(in, again) && key_traits<T>::equal(again, value);
  } else {
    return false;
  }
}

/// Where one number of each record goes, and the least and the greatest that it may be.
struct file_column {
  number_span numbers;
  std::uint64_t least;
  std::uint64_t greatest;
};

/// Numbers from a file, which it reads in large pieces.
class file_source {
 public:
  explicit file_source(checked_reader& file) : file_(file), bytes_(piece + 256) {}

  /// All but the checksum.
  [[nodiscard]] std::uint64_t bytes_left() const { return unread() + (end_ - next_); }

  /// False once more has been asked of it than there is.
  [[nodiscard]] bool good() const { return good_ && file_.good(); }

  FOREGONE_INLINE std::uint64_t number(unsigned width) {
    if (end_ - next_ < width && !refill(width)) return 0;
    next_ += width;
    return detail::load_number(bytes_.data() + next_ - width, width);
  }

  /// Reads up to `most` records into `columns`, from the place `first` on, and gives their number.
  /// That is 0 if the file ends, or a number is out of range.
  [[nodiscard]] std::size_t take_records(const buffer<file_column>& columns, std::uint64_t first,
                                         std::uint64_t most) {
    unsigned size = 0;
    for (const file_column& each : columns) size += each.numbers.width;
    if (end_ - next_ < size && !refill(size)) return 0;
    const auto count =
        static_cast<std::size_t>(most < (end_ - next_) / size ? most : (end_ - next_) / size);
    const unsigned char* start = bytes_.data() + next_;
    bool fits = true;
    for (const file_column column : columns) {
      for (std::size_t i = 0; i < count; ++i) {
        const std::uint64_t value = load_bytes<8>(start + i * size) & column.numbers.greatest;
        fits &= value - column.least <= column.greatest - column.least;
        column.numbers.set(first + i, value);
      }
      start += column.numbers.width;
    }
    next_ += count * size;
    return fits ? count : 0;
  }

 private:
  static constexpr std::size_t piece = 32'768;

  [[nodiscard]] std::uint64_t unread() const {
    return file_.bytes_left() < 4 ? 0 : file_.bytes_left() - 4;
  }

  FOREGONE_NOINLINE bool refill(unsigned width) {
    std::memmove(bytes_.data(), bytes_.data() + next_, end_ - next_);
    end_ -= next_;
    next_ = 0;
    const auto count = static_cast<std::size_t>(unread() < piece ? unread() : piece);
    file_.read_bytes(bytes_.data() + end_, count);
    end_ += count;
    good_ = good_ && end_ >= width;
    return good_;
  }

  checked_reader& file_;
  byte_list bytes_;
  std::size_t next_ = 0;
  std::size_t end_ = 0;
  bool good_ = true;
};

enum list_form : unsigned char { left_out, packed_form, spelt_form };

template <class List>
concept can_be_packed = requires(const List& list) { list.is_packed; };

/// Writes the values of one of a store's lists: first a header, and then any of them.
template <class T, class List>
class list_writer {
 public:
  explicit list_writer(const List& list) : list_(list) {
    if constexpr (can_be_packed<List>) {
      if (list.is_packed) form = packed_form;
    }
    for (std::uint64_t number = 0; form == spelt_form && number < list.size(); ++number) {
      if (!detail::can_be_spelt<T>(list[number])) form = left_out;
    }
  }

  list_form form = spelt_form;

  void put_header(byte_list& out) const {
    detail::put_number(out, form, 1);
    if constexpr (can_be_packed<List>) {
      if (form != packed_form) return;
      detail::put_number(out, list_.packed.letters.letters().size(), 4);
      for (const packed_letter& each : list_.packed.letters.letters()) {
        out.push_back(each.field);
        out.push_back(each.byte);
        out.push_back(each.value);
      }
    }
  }

  void put(byte_list& out, std::uint64_t number) const {
    if constexpr (can_be_packed<List>) {
      for (const number_array& each : list_.packed.words) {
        detail::put_number(out, each[number], each.all().width);
      }
    }
    if constexpr (keyable<T>) {
      if (form == spelt_form) detail::put_spelt<T>(out, list_[number]);
    }
  }

 private:
  const List& list_;
};

/// Reads what a `list_writer` wrote. A member is false for bytes that make no sense, and also if
/// the memory has run out.
template <class T, class List>
class list_reader {
 public:
  list_reader(file_source& in, List& list, table_memory& memory)
      : in_(in), list_(list), memory_(memory) {}

  std::uint64_t form = left_out;

  [[nodiscard]] bool take_header() {
    form = in_.number(1);
    if constexpr (can_be_packed<List>) {
      if (form == packed_form) {
        own_.release(memory_);
        for (std::uint64_t left = in_.number(4); left > 0; --left) {
          const auto letter = static_cast<std::size_t>(in_.number(3));
          const auto value = static_cast<unsigned char>(letter >> 16U);
          if (!in_.good() || own_.letters.learn(letter % 256, letter / 256 % 256, value, memory_) !=
                                 lesson::learnt) {
            return false;
          }
        }
        return own_.letters.begin(memory_) && own_.make_room(0, own_.letters.bits(), memory_);
      }
    }
    return form == left_out || (form == spelt_form && keyable<T>);
  }

  /// Gives the empty list the packing of the part, and so many values. It adds to `columns` the
  /// arrays that their words must be read into.
  [[nodiscard]] bool adopt([[maybe_unused]] buffer<file_column>& columns,
                           [[maybe_unused]] std::uint64_t count) {
    if constexpr (can_be_packed<List>) {
      if (form != packed_form) return true;
      packed_values<T>& values = list_.packed = std::move(own_);
      if (!values.make_room(count, values.bits, memory_)) return false;
      values.size = count;
      for (std::size_t i = 0; i < values.words.size(); ++i) {
        columns.push_back({values.words[i].all(), 0, values.greatest(i)});
      }
    }
    return true;
  }

  /// Takes the next value, unless they were left out.
  [[nodiscard]] bool take([[maybe_unused]] T& value) {
    if constexpr (can_be_packed<List>) {
      if (form == packed_form) {
        packed_value words{};
        for (std::size_t i = 0; i < own_.words.size(); ++i) {
          words.at[i] = in_.number(own_.words[i].all().width);
          if (words.at[i] > own_.greatest(i)) return false;
        }
        value = own_.letters.unpack(words);
      }
    }
    if constexpr (keyable<T>) {
      if (form == spelt_form) return detail::take_spelt(in_, value);
    }
    return true;
  }

 private:
  static auto values_for_a_part() {
    if constexpr (can_be_packed<List>) {
      return packed_values<T>();
    } else {
      return false;
    }
  }

  file_source& in_;
  List& list_;
  table_memory& memory_;
  decltype(values_for_a_part()) own_{};  // it has the packing of a part, and no values
};

}  // namespace foregone::detail
