// Binary files of little-endian numbers, which begin by naming their format and end in a checksum.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/io/detail/side_files.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string_view>
#include <system_error>

namespace foregone::detail {

/// What each byte adds to a CRC-32 when it is followed by 0 to 7 more.
struct crc_tables {
  crc_tables() {
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t rest = byte;
      for (auto& table : after) {
        for (int bit = 0; bit < 8; ++bit) rest = (rest >> 1U) ^ (rest % 2 * 0xEDB8'8320U);
        table[byte] = rest;
      }
    }
  }

  std::uint32_t after[8][256]{};
};

/// Continues the CRC-32 of zlib and PNG, which is 0 for no bytes. It takes eight bytes a step.
inline std::uint32_t crc32(std::uint32_t crc, const unsigned char* bytes, std::size_t count) {
  static const crc_tables tables;
  crc = ~crc;
  std::size_t at = 0;
  for (; at + 8 <= count; at += 8) {
    std::uint32_t next = 0;
    FOREGONE_UNROLL(8)
    for (unsigned i = 0; i < 8; ++i) {
      next ^= tables.after[7 - i][(bytes[at + i] ^ (i < 4 ? crc >> 8 * i : 0)) % 256];
    }
    crc = next;
  }
  for (; at < count; ++at) crc = (crc >> 8U) ^ tables.after[0][(crc ^ bytes[at]) % 256];
  return ~crc;
}

struct file_format {
  const char* noun;
  /// Eight bytes. The first four name the format, and the rest are spoilt by a copy made as text.
  std::string_view signature;
  std::uint32_t version;  ///< The one that is written. Every earlier one is read too.
};

/// It replaces the file only at `commit`.
class checked_writer {
 public:
  checked_writer(const file_path& path, const file_format& format)
      : file_(path, format.signature.substr(0, 4)) {
    for (const char byte : format.signature) write(static_cast<unsigned char>(byte), 1);
    write(format.version, 4);
  }

  /// Writes `count` numbers of `width` bytes each, the lowest byte first.
  template <std::integral Number>
  void write_all(const Number* numbers, std::size_t count, unsigned width) {
    bytes_.resize(count * width);
    unsigned char* const into = bytes_.data();
    for (unsigned byte = 0; byte < width; ++byte) {
      for (std::size_t i = 0; i < count; ++i) {
        into[i * width + byte] = static_cast<unsigned char>(numbers[i] >> 8 * byte);
      }
    }
    write_bytes(into, bytes_.size());
  }

  void write_bytes(const unsigned char* bytes, std::size_t count) {
    crc_ = crc32(crc_, bytes, count);
    file_.write(bytes, count);
  }

  void write(std::uint64_t number, unsigned width = 8) { write_all(&number, 1, width); }

  [[nodiscard]] maybe_failure commit() {
    write(crc_, 4);
    return file_.commit();
  }

 private:
  replacement file_;
  buffer<unsigned char> bytes_;
  std::uint32_t crc_ = 0;
};

/// Reads what `checked_writer` wrote. Past the end it gives zeros, and is no longer `good()`.
class checked_reader {
 public:
  checked_reader(std::FILE* file, std::uint64_t size) : file_(file), size_(size), left_(size) {}

  [[nodiscard]] bool good() const { return good_; }
  [[nodiscard]] std::uint64_t bytes_left() const { return left_; }

  /// Reads the whole file to test its checksum, and then goes back to its start. It is
  /// also false if `limits` stopped it.
  [[nodiscard]] bool is_intact(budget& limits) {
    rewind();
    std::uint32_t crc = 0;
    while (good_ && left_ > 4) {
      if (limits.spent()) return false;
      const auto count = static_cast<std::size_t>(left_ - 4 < 65'536 ? left_ - 4 : 65'536);
      crc = crc32(crc, take(count), count);
    }
    const bool matches = read(4) == crc && good_;
    rewind();
    return matches;
  }

  template <std::integral Number>
  void read_all(Number* numbers, std::size_t count, unsigned width) {
    const unsigned char* const bytes = take(count * width);
    for (std::size_t i = 0; i < count; ++i) {
      std::uint64_t number = 0;
      for (unsigned byte = width; byte-- > 0;) number = number << 8U | bytes[i * width + byte];
      numbers[i] = static_cast<Number>(number);
    }
  }

  void read_bytes(unsigned char* bytes, std::size_t count) {
    good_ = good_ && count <= left_ && std::fread(bytes, 1, count, file_) == count;
    left_ -= good_ ? count : left_;
  }

  [[nodiscard]] std::uint64_t read(unsigned width = 8) {
    std::uint64_t number = 0;
    read_all(&number, 1, width);
    return number;
  }

 private:
  void rewind() {
    good_ = std::fseek(file_, 0, SEEK_SET) == 0;
    left_ = size_;
  }

  const unsigned char* take(std::size_t count) {
    if (count == 0) return nullptr;
    bytes_.truncate(0);
    bytes_.resize(count);
    read_bytes(bytes_.data(), count);
    return bytes_.data();
  }

  std::FILE* file_;
  std::uint64_t size_;
  std::uint64_t left_;
  bool good_ = true;
  buffer<unsigned char> bytes_;
};

/// A file that is open for reading. Unless it has a `fault`, it is whole and of the given format,
/// and its `reader` stands after the version.
class checked_file {
 public:
  checked_file(const file_path& path, const file_format& format, budget& limits) : path_(path) {
    fault = open();
    if (!fault) fault = defect(format, limits);
  }

  checked_reader reader{nullptr, 0};
  maybe_failure fault;
  bool is_missing = false;
  std::uint64_t version = 0;

  [[nodiscard]] failure refusal(error_kind kind, const auto&... cause) const {
    return failure(kind, "the file ", detail::path_text(path_), " ", cause...,
                   ". It was left as it is");
  }

  /// For a file whose checksum is right, but not what it says.
  [[nodiscard]] failure inconsistent() const {
    return refusal(error_kind::bad_input, "is damaged: its parts do not fit together");
  }

 private:
  [[nodiscard]] maybe_failure open() {
    const file_facts facts = detail::facts_of(detail::past_links(path_));
    is_missing = facts.error == std::errc::no_such_file_or_directory;
    if (facts.error) return detail::file_failure("read", path_, facts.error);
    if (facts.kind != file_kind::regular) {
      return failure(
          error_kind::io, "cannot read ", detail::path_text(path_),
          facts.kind == file_kind::folder ? ": it is a folder" : ": it is not a regular file");
    }
    file_ = detail::open_to_read(path_);
    if (!file_) return detail::file_failure("read", path_);
    reader = {file_.get(), facts.size};
    return {};
  }

  [[nodiscard]] maybe_failure defect(const file_format& format, budget& limits) {
    constexpr error_kind bad = error_kind::bad_input;
    if (reader.bytes_left() == 0) return refusal(bad, "is empty");
    for (std::size_t i = 0; i < format.signature.size(); ++i) {
      if (reader.read(1) == static_cast<unsigned char>(format.signature[i])) continue;
      return i < 4 ? refusal(bad, "is not a ", format.noun, ", or its start is damaged")
                   : refusal(bad, "is damaged, perhaps by being copied as text");
    }
    if (!reader.is_intact(limits)) {
      if (limits.spent()) return limits.cause("opening ", detail::path_text(path_));
      return refusal(bad, "is damaged: its checksum does not match");
    }
    static_cast<void>(reader.read());
    version = reader.read(4);
    if (version >= 1 && version <= format.version) return {};
    return refusal(bad, "has a version that this release cannot read");
  }

  file_path path_;
  file_handle file_;
};

}  // namespace foregone::detail
