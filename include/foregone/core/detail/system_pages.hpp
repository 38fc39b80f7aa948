// Blocks of memory that go back to the system when they are freed.
//
// An allocator keeps what it is given back. So a job that fills its memory, frees a part, and asks
// for as much in another size would make the process larger than the job's limit.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/system.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <utility>

namespace foregone::detail {

#if defined(FOREGONE_POSIX)

inline constexpr bool can_discard_pages = true;

[[nodiscard]] inline unsigned char* map_pages(std::size_t bytes) {
  void* const start = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (start == MAP_FAILED) return nullptr;
  detail::prefer_huge_pages(start, bytes);
  return static_cast<unsigned char*>(start);
}

/// Gives back the memory of whole pages, and keeps their addresses.
inline void discard_pages(unsigned char* start, std::size_t bytes) {
  ::madvise(start, bytes, MADV_DONTNEED);
}

inline void unmap_pages(unsigned char* start, std::size_t bytes) { ::munmap(start, bytes); }

#endif
#if !defined(FOREGONE_POSIX)

inline constexpr bool can_discard_pages = false;

[[nodiscard]] inline unsigned char* map_pages(std::size_t bytes) {
  return static_cast<unsigned char*>(std::calloc(bytes, 1));
}

inline void discard_pages(unsigned char* /*start*/, std::size_t /*bytes*/) {}

inline void unmap_pages(unsigned char* start, std::size_t /*bytes*/) { std::free(start); }

#endif

constexpr void copy_bytes(unsigned char* to, const unsigned char* from, std::size_t count) {
  if (std::is_constant_evaluated()) {
    for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
  } else if (count != 0) {
    std::memcpy(to, from, count);
  }
}

/// Bytes that begin as zeros. In a large block they take no memory until they are written.
class page_block {
 public:
  constexpr page_block() = default;

  /// It is empty if the system refuses. A very large one has addresses to grow into, if it
  /// `may_grow`.
  constexpr explicit page_block(std::size_t bytes, bool may_grow = false)
      : size_(bytes), room_(bytes) {
    if (is_mapped()) {
      if (may_grow && can_discard_pages && sizeof(void*) == 8 && bytes >= 32'000'000) {
        bytes_ = detail::map_pages(3 * bytes);
      }
      if (bytes_ != nullptr) room_ = 3 * bytes;
      if (bytes_ == nullptr) bytes_ = detail::map_pages(bytes);
    } else if (std::is_constant_evaluated()) {
      bytes_ = ::new unsigned char[bytes]();
    } else {
      bytes_ = ::new (std::nothrow) unsigned char[bytes]();
    }
    if (bytes_ == nullptr) size_ = room_ = 0;
  }

  constexpr page_block(const page_block& other) : page_block(other.size_) {
    if (size_ != other.size_) detail::raise_out_of_memory(other.size_);
    detail::copy_bytes(bytes_, other.bytes_, size_);
  }

  constexpr page_block(page_block&& other) noexcept
      : bytes_(std::exchange(other.bytes_, nullptr)),
        size_(std::exchange(other.size_, 0)),
        room_(std::exchange(other.room_, 0)),
        discarded_(other.discarded_) {}

  constexpr page_block& operator=(page_block other) noexcept {
    std::swap(bytes_, other.bytes_);
    std::swap(size_, other.size_);
    std::swap(room_, other.room_);
    discarded_ = other.discarded_;
    return *this;
  }

  constexpr ~page_block() {
    if (bytes_ == nullptr) return;
    if (is_mapped()) {
      detail::unmap_pages(bytes_, room_);
    } else {
      ::delete[] bytes_;
    }
  }

  [[nodiscard]] constexpr unsigned char* data() const { return bytes_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }

  /// The size to which it can `grow` where it is.
  [[nodiscard]] constexpr std::size_t room() const { return room_; }
  constexpr void grow(std::size_t bytes) { size_ = bytes; }

  /// Says that the bytes before `end` will not be read again.
  constexpr void discard_before(std::size_t end) {
    constexpr std::size_t page = 65'536;  // a multiple of any system's
    end -= end % page;
    if (end <= discarded_ || !is_mapped()) return;
    detail::discard_pages(bytes_ + discarded_, end - discarded_);
    discarded_ = end;
  }

 private:
  [[nodiscard]] constexpr bool is_mapped() const {
    return size_ >= 32'768 && !std::is_constant_evaluated();
  }

  unsigned char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
  std::size_t discarded_ = 0;
};

}  // namespace foregone::detail
