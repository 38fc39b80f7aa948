// Every call on the system's files: for POSIX, and through `<filesystem>` for any other system.
//
// POSIX has a form of its own because `<filesystem>` takes as long to compile as all of
// foregone.hpp does, and lacks locks and flushing to the disk in any case.
#pragma once

#include <foregone/core/detail/system.hpp>

#include <cerrno>
#include <concepts>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#if defined(__unix__) || defined(__APPLE__)
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#else
#include <filesystem>
#endif

// Windows is reached through its C library, so that nobody gets the macros of <windows.h>.
#if defined(_WIN32)
#include <io.h>
#include <share.h>
#include <cstdlib>
#endif

namespace foregone::detail {

/// An open file or none, which is closed with this object.
class file_handle {
 public:
  file_handle() = default;
  explicit file_handle(std::FILE* file) : file_(file) {}
  file_handle(file_handle&& other) noexcept : file_(std::exchange(other.file_, nullptr)) {}
  file_handle& operator=(file_handle&& other) noexcept {
    std::swap(file_, other.file_);
    return *this;
  }
  ~file_handle() {
    if (file_ != nullptr) static_cast<void>(std::fclose(file_));
  }

  [[nodiscard]] std::FILE* get() const { return file_; }
  explicit operator bool() const { return file_ != nullptr; }

 private:
  std::FILE* file_ = nullptr;
};

/// What `open_locked` gives: a file for reading and appending, which is made if it was missing. If
/// there is none and nobody else holds it, `errno` has the cause.
struct locked_file {
  file_handle file;
  bool is_in_use = false;
};

enum class file_kind : unsigned char { regular, folder, link, special };

/// What is known of a file without opening it. A symbolic link is described, and not followed.
struct file_facts {
  std::error_code error;  ///< If there is one, as for a missing file, the rest means nothing.
  file_kind kind = file_kind::regular;
  std::uint64_t size = 0;
  unsigned mode = 0;  ///< Its permissions, in the bits of POSIX.
  bool has_other_names = false;
};

[[nodiscard]] inline std::error_code last_error() { return {errno, std::generic_category()}; }

#if defined(__unix__) || defined(__APPLE__)

inline constexpr bool can_move_open_files = true;

/// The name of a file. It is made from any string, or from a `std::filesystem::path`.
struct file_path {
  // NOLINTBEGIN(google-explicit-constructor): it stands for each of these as an argument.
  template <std::convertible_to<std::string_view> Text>
  file_path(const Text& name) : text(std::string_view(name)) {}

  template <std::convertible_to<std::u8string_view> Text>
  file_path(const Text& name) {
    for (const char8_t byte : std::u8string_view(name)) text += static_cast<char>(byte);
  }

  template <class Path>
    requires requires(const Path& path) { path.native(); }
  file_path(const Path& path) : text(path.native()) {}

  template <class Entry>
    requires requires(const Entry& entry) { entry.path().native(); }
  file_path(const Entry& entry) : text(entry.path().native()) {}
  // NOLINTEND(google-explicit-constructor)

  void operator+=(const char* suffix) { text += suffix; }
  [[nodiscard]] const char* c_str() const { return text.c_str(); }

  /// With its last slash. It is empty for a bare name.
  [[nodiscard]] std::string folder() const { return text.substr(0, text.rfind('/') + 1); }

  std::string text;
};

[[nodiscard]] inline std::string path_text(const file_path& path) { return path.text; }

[[nodiscard]] inline file_facts facts_of(const file_path& path) {
  struct stat status{};
  if (::lstat(path.c_str(), &status) != 0) return {last_error()};
  file_kind kind = file_kind::special;
  if (S_ISREG(status.st_mode)) kind = file_kind::regular;
  if (S_ISDIR(status.st_mode)) kind = file_kind::folder;
  if (S_ISLNK(status.st_mode)) kind = file_kind::link;
  return {{},
          kind,
          static_cast<std::uint64_t>(status.st_size),
          status.st_mode & 07777U,
          status.st_nlink > 1};
}

[[nodiscard]] inline file_path target_of_link(const file_path& link) {
  char target[4096]{};  // No system allows a longer one.
  if (::readlink(link.c_str(), target, sizeof target - 1) < 0) return link;
  return target[0] == '/' ? std::string(target) : link.folder().append(target);
}

inline void set_mode(const file_path& path, unsigned mode) {
  ::chmod(path.c_str(), static_cast<mode_t>(mode));
}

inline void remove_file(const file_path& path) { ::unlink(path.c_str()); }

[[nodiscard]] inline file_handle open_to_read(const file_path& path) {
  return file_handle(std::fopen(path.c_str(), "rb"));
}

/// A file system that has no locks never refuses.
[[nodiscard]] inline locked_file open_locked(const file_path& path) {
  file_handle file(std::fopen(path.c_str(), "a+b"));
  if (!file) return {};
  const int descriptor = ::fileno(file.get());
  if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return {{}, true};
  // The last holder may have taken the file away from its name since it was opened here.
  struct stat opened{};
  struct stat named{};
  if (::fstat(descriptor, &opened) != 0 || ::lstat(path.c_str(), &named) != 0 ||
      opened.st_ino != named.st_ino) {
    return {{}, true};
  }
  return {std::move(file)};
}

[[nodiscard]] inline std::error_code empty_file(std::FILE* file, const file_path& /*path*/) {
  return ::ftruncate(::fileno(file), 0) == 0 ? std::error_code() : last_error();
}

/// On macOS, `fsync` leaves the data in the drive's cache. Some file systems there offer no more.
inline bool sync_descriptor(int descriptor) {
#if defined(F_FULLFSYNC)
  if (::fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
  return ::fsync(descriptor) == 0;
}

[[nodiscard]] inline bool sync_file(std::FILE* file) { return sync_descriptor(::fileno(file)); }

/// A rename cannot be undone, so it is no failure if the system declines to make it last.
[[nodiscard]] inline std::error_code rename_file(const file_path& from, const file_path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) return last_error();
  if (const int folder = ::open(to.folder().append(".").c_str(), O_RDONLY); folder >= 0) {
    sync_descriptor(folder);
    ::close(folder);
  }
  return {};
}

#else

inline constexpr bool can_move_open_files = false;

using file_path = std::filesystem::path;

/// In UTF-8. On Windows, `string()` throws if the code page lacks a character.
[[nodiscard]] inline std::string path_text(const file_path& path) {
  const auto text = path.u8string();
  return {text.begin(), text.end()};
}

[[nodiscard]] inline file_facts facts_of(const file_path& path) {
  namespace fs = std::filesystem;
  file_facts facts;
  const fs::file_status status = fs::symlink_status(path, facts.error);
  facts.mode = static_cast<unsigned>(status.permissions());
  if (fs::is_regular_file(status)) {
    std::error_code unknown;
    facts.size = fs::file_size(path, facts.error);
    facts.has_other_names = fs::hard_link_count(path, unknown) > 1 && !unknown;
    return facts;
  }
  facts.kind = file_kind::special;
  if (fs::is_directory(status)) facts.kind = file_kind::folder;
  if (fs::is_symlink(status)) facts.kind = file_kind::link;
  return facts;
}

[[nodiscard]] inline file_path target_of_link(const file_path& link) {
  std::error_code ignored;
  return link.parent_path() / std::filesystem::read_symlink(link, ignored);
}

inline void set_mode(const file_path& path, unsigned mode) {
  std::error_code ignored;
  std::filesystem::permissions(path, static_cast<std::filesystem::perms>(mode), ignored);
}

inline void remove_file(const file_path& path) {
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
}

/// Windows refuses to replace a file while another program has it open, as a reader, a search index
/// or a virus scanner may. So this goes on trying for about five seconds.
[[nodiscard]] inline std::error_code rename_file(const file_path& from, const file_path& to) {
  std::error_code code;
  for (int tries = 0; tries < 100; ++tries) {
    std::filesystem::rename(from, to, code);
    if (!code) break;
    nap(50'000'000);
  }
  return code;
}

#if defined(_WIN32)

[[nodiscard]] inline file_handle open_to_read(const file_path& path) {
  return file_handle(::_wfsopen(path.c_str(), L"rb", _SH_DENYNO));
}

[[nodiscard]] inline locked_file open_locked(const file_path& path) {
  constexpr unsigned long sharing_violation = 32;
  _doserrno = 0;
  file_handle file(::_wfsopen(path.c_str(), L"a+b", _SH_DENYRW));
  const bool is_in_use = !file && _doserrno == sharing_violation;
  return {std::move(file), is_in_use};
}

/// The lock would keep `resize_file` from opening it again.
[[nodiscard]] inline std::error_code empty_file(std::FILE* file, const file_path& /*path*/) {
  return ::_chsize(::_fileno(file), 0) == 0 ? std::error_code() : last_error();
}

[[nodiscard]] inline bool sync_file(std::FILE* file) { return ::_commit(::_fileno(file)) == 0; }

#else

[[nodiscard]] inline file_handle open_to_read(const file_path& path) {
  return file_handle(std::fopen(path.c_str(), "rb"));
}

[[nodiscard]] inline locked_file open_locked(const file_path& path) {
  return {file_handle(std::fopen(path.c_str(), "a+b"))};
}

[[nodiscard]] inline std::error_code empty_file(std::FILE* /*file*/, const file_path& path) {
  std::error_code code;
  std::filesystem::resize_file(path, 0, code);
  return code;
}

[[nodiscard]] inline bool sync_file(std::FILE* /*file*/) { return true; }

#endif
#endif

}  // namespace foregone::detail
