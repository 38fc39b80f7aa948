// Replacing a file whole or not at all, and keeping other runs away from it.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/io/detail/side_files.hpp>

#include <cstddef>
#include <string_view>

namespace foregone {

/// `replace_file`, but it returns its error as a value.
[[nodiscard]] inline expected<std::size_t> try_replace_file(const detail::file_path& path,
                                                            std::string_view bytes) {
  detail::replacement file(path, bytes.substr(0, 4));
  file.write(bytes.data(), bytes.size());
  if (auto cause = file.commit()) return *cause;
  return bytes.size();
}

/// Replaces the file at `path` with `bytes`, whole or not at all, and gives their number.
/// Errors: `io` if the file cannot be written.
inline std::size_t replace_file(const detail::file_path& path, std::string_view bytes) {
  return foregone::try_replace_file(path, bytes).value();
}

/// A lock that keeps two runs from sharing a file. While it lives, no other can be acquired for the
/// same file, which need not exist.
class file_lock {
 public:
  /// `acquire`, but it returns its error as a value.
  [[nodiscard]] static expected<file_lock> try_acquire(const detail::file_path& path) {
    file_lock lock(path);
    if (auto cause = lock.file_.open("", error_kind::bad_input)) return *cause;
    return lock;
  }

  /// Locks the file at `path`.
  /// Errors: `bad_input` if the file is in use, and `io` if its folder cannot be written.
  [[nodiscard]] static file_lock acquire(const detail::file_path& path) {
    return try_acquire(path).value();
  }

 private:
  explicit file_lock(const detail::file_path& path) : file_(path, ".foregone-lock") {}

  detail::side_file file_;
};

}  // namespace foregone
