// Replacing a file whole or not at all, and keeping other runs away from it.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/io/detail/side_files.hpp>

#include <cstddef>
#include <string_view>

namespace foregone {

/// Replaces the file at `path` as `save_checkpoint` does, and gives the number of bytes.
[[nodiscard]] inline expected<std::size_t> try_replace_file(const detail::file_path& path,
                                                            std::string_view bytes) {
  detail::replacement file(path, bytes.substr(0, 4));
  file.write(bytes.data(), bytes.size());
  if (auto cause = file.commit()) return *cause;
  return bytes.size();
}

inline std::size_t replace_file(const detail::file_path& path, std::string_view bytes) {
  return foregone::try_replace_file(path, bytes).value();
}

/// While it lives, no other can be acquired for the same file, which need not exist.
class file_lock {
 public:
  /// It fails as `bad_input` if the file is in use, and as `io` if its folder cannot be written.
  [[nodiscard]] static expected<file_lock> try_acquire(const detail::file_path& path) {
    file_lock lock(path);
    if (auto cause = lock.file_.open("", error_kind::bad_input)) return *cause;
    return lock;
  }

  [[nodiscard]] static file_lock acquire(const detail::file_path& path) {
    return try_acquire(path).value();
  }

 private:
  explicit file_lock(const detail::file_path& path) : file_(path, ".foregone-lock") {}

  detail::side_file file_;
};

}  // namespace foregone
