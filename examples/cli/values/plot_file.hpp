// Where `--plot` may write: a new file, an older picture, or a stream such as /dev/stdout.
#pragma once

#include "console.hpp"

#include <foregone/io/replace_file.hpp>
#include <foregone/io/size_text.hpp>

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>

namespace cli {

/// Whether the file is empty, or its first element is `svg`.
inline bool holds_picture(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string start(4096, '\0');  // room for a declaration and comments before that element
  file.read(start.data(), static_cast<std::streamsize>(start.size()));
  if (file.gcount() == 0) return file.eof();
  start = foregone::plain_text(start);
  std::size_t tag = start.starts_with('<') ? 0 : std::string::npos;
  while (tag != std::string::npos && (start[tag + 1] == '?' || start[tag + 1] == '!')) {
    tag = start.find('<', tag + 1);
  }
  return tag != std::string::npos && start.compare(tag, 4, "<svg") == 0;
}

/// A stream is added to, and not replaced.
inline bool is_stream(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  return fs::is_fifo(path, ignored) || fs::is_character_file(path, ignored) ||
         fs::equivalent(path, "/dev/stdout", ignored) ||
         fs::equivalent(path, "/dev/stderr", ignored);
}

inline void append_to_file(const std::string& path, const std::string& text) {
  errno = 0;
  std::ofstream file(path, std::ios::binary | std::ios::app);
  file << text;
  file.close();
  if (file) return;
  throw std::runtime_error("cannot write " + path + ": " + std::generic_category().message(errno));
}

/// A long run must not find out at its end that its plot has nowhere to go.
inline void check_plot_file(const std::string& path) {
  if (is_stream(path)) return;
  const foregone::file_lock unused = foregone::file_lock::acquire(path);
  if (!std::filesystem::exists(path)) return;
  append_to_file(path, "");  // A file that is read-only is not replaced.
  if (!holds_picture(path)) {
    throw bad_input("--plot would replace " + path + ", which is not an SVG picture");
  }
}

inline void write_plot_file(const std::string& path, const std::string& svg) {
  check_plot_file(path);  // Something may have come there during the run.
  if (is_stream(path)) {
    append_to_file(path, svg);
  } else {
    foregone::replace_file(path, svg);
  }
}

}  // namespace cli
