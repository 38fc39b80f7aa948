// Locking a file and replacing one whole, each by means of a second file beside it.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/io/detail/system_files.hpp>

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace foregone::detail {

[[nodiscard]] inline failure file_failure(const char* verb, const file_path& path,
                                          std::error_code cause = last_error()) {
  return {error_kind::io, "cannot ", verb, " ", detail::path_text(path), ": ", cause.message()};
}

/// Where any symbolic links lead from `path`, whether or not a file is there.
[[nodiscard]] inline file_path past_links(file_path path) {
  constexpr int most_links = 40;  // As in Linux. A longer chain is taken for a loop.
  for (int links = 0; links < most_links; ++links) {
    if (detail::facts_of(path).kind != file_kind::link) break;
    path = detail::target_of_link(path);
  }
  return path;
}

/// A locked file beside the one that a path leads to. It is removed with this object.
class side_file {
 public:
  side_file(const file_path& path, const char* suffix)
      : path_(path), target_(detail::past_links(path)), name_(target_) {
    name_ += suffix;
  }
  side_file(side_file&&) = default;
  ~side_file() {
    if (file_) detail::remove_file(before_unlocking());
  }

  /// One that a killed run left is taken over, if it begins as `opening` does.
  [[nodiscard]] maybe_failure open(std::string_view opening, error_kind refusal) {
    const auto refuse = [&](std::string_view subject, const char* cause) {
      return failure(refusal, "cannot write ", detail::path_text(path_), ": ", subject, cause);
    };
    const auto in_the_way = [&] { return refuse(detail::path_text(name_), " is in the way"); };
    const file_facts target = detail::facts_of(target_);
    if (!target.error && target.kind != file_kind::regular) {
      return refuse("it", " is not a regular file");
    }
    if (is_reserved(detail::path_text(target_))) return refuse("that name", " is reserved");

    if (const file_facts left = detail::facts_of(name_); !left.error) {
      if (left.kind != file_kind::regular || left.has_other_names) return in_the_way();
      // A save gives it the mode of the file that it replaces, which may be read-only.
      if ((left.mode & owner_writes) == 0 && begins_as(detail::open_to_read(name_), opening)) {
        detail::set_mode(name_, left.mode | owner_writes);
      }
    }
    locked_file opened = detail::open_locked(name_);
    if (opened.is_in_use) return refuse("it", " is in use by another run");
    if (!opened.file) return detail::file_failure("write", path_);
    if (!begins_as(opened.file, opening)) return in_the_way();
    file_ = std::move(opened.file);
    return {};
  }

 protected:
  static constexpr unsigned owner_reads = 0400;
  static constexpr unsigned owner_writes = 0200;

  /// Its name, for removing or renaming it. Windows does neither to an open file.
  const file_path& before_unlocking() {
    if (!can_move_open_files) file_ = {};
    return name_;
  }

  file_path path_;
  file_path target_;
  file_path name_;
  file_handle file_;

 private:
  static bool is_reserved(std::string_view name) {
    return name.ends_with(".foregone-partial") || name.ends_with(".foregone-lock");
  }

  /// Whether it could be the first part of a file that starts with `opening`. If that is empty, the
  /// file must be too.
  static bool begins_as(const file_handle& file, std::string_view opening) {
    if (!file || std::fseek(file.get(), 0, SEEK_SET) != 0) return false;
    std::string found(opening.empty() ? 1 : opening.size(), '\0');
    found.resize(std::fread(found.data(), 1, found.size(), file.get()));
    return opening.starts_with(found);
  }
};

/// Takes the place of a file, with its mode, only when all of it is on the disk.
class replacement : side_file {
 public:
  /// `opening` is the first few bytes that will be written.
  replacement(const file_path& path, std::string_view opening)
      : side_file(path, ".foregone-partial"), fault_(open(opening, error_kind::io)) {
    if (fault_) return;
    if (const std::error_code code = detail::empty_file(file_.get(), name_)) {
      fault_ = detail::file_failure("write", path_, code);
    } else if (std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      fault_ = detail::file_failure("write", path_);
    }
    // From its first byte, it is as private as the file that it replaces.
    copy_mode(owner_reads | owner_writes);
  }

  void write(const void* bytes, std::size_t count) {
    if (!fault_ && count != 0 && std::fwrite(bytes, 1, count, file_.get()) != count) {
      fault_ = detail::file_failure("write", path_);
    }
  }

  /// After a failure the old file is as it was.
  [[nodiscard]] maybe_failure commit() {
    if (fault_) return fault_;
    if (std::fflush(file_.get()) != 0 || !detail::sync_file(file_.get())) {
      return detail::file_failure("write", path_);
    }
    copy_mode(0);
    if (const std::error_code code = detail::rename_file(before_unlocking(), target_)) {
      return detail::file_failure("replace", path_, code);
    }
    file_ = {};
    return {};
  }

 private:
  void copy_mode(unsigned added) const {
    const file_facts old = detail::facts_of(target_);
    if (!old.error) detail::set_mode(name_, old.mode | added);
  }

  maybe_failure fault_;
};

}  // namespace foregone::detail
