// Saving a stream of Grundy values to a file, and going on from there in a later run.
#pragma once

#include <foregone/io/detail/checkpoint_codec.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace foregone {

/// What a checkpoint file holds.
struct checkpoint {
  heap done = 0;      ///< The number of values that had been computed.
  std::string notes;  ///< Any bytes that the caller wished to keep with them.
};

/// `save_checkpoint`, but it returns its error as a value.
template <heap_rules Rules>
[[nodiscard]] expected<heap> try_save_checkpoint(const value_stream<Rules>& stream,
                                                 const detail::file_path& path,
                                                 std::string_view notes = {}) {
  detail::checked_writer out(path, detail::checkpoint_format);
  const heap count = detail::checkpoint_codec<Rules>::write(stream, notes, out);
  if (auto cause = out.commit()) return *cause;
  return count;
}

/// Saves all that `stream` needs to go on, with any `notes` of the caller's own. It replaces the
/// file at `path` whole or not at all, and gives the number of values that it covers.
/// Errors: `io` if the file cannot be written.
template <heap_rules Rules>
heap save_checkpoint(const value_stream<Rules>& stream, const detail::file_path& path,
                     std::string_view notes = {}) {
  return foregone::try_save_checkpoint(stream, path, notes).value();
}

/// `load_checkpoint`, but it returns its error as a value.
template <heap_rules Rules>
[[nodiscard]] expected<std::optional<detail::deferred<checkpoint, Rules>>> try_load_checkpoint(
    value_stream<Rules>& stream, const detail::file_path& path) {
  using found = std::optional<detail::deferred<checkpoint, Rules>>;
  detail::checkpoint_codec<Rules> codec;
  detail::budget limits = codec.limits_of(stream);
  detail::checked_file file(path, detail::checkpoint_format, limits);
  if (file.is_missing) return found();
  if (file.fault) return *file.fault;
  if (const auto cause = codec.read(stream, file, limits)) return *cause;
  return found(checkpoint{codec.count, codec.notes});
}

/// Makes `stream` go on from the file at `path`, or gives none if there is no such file. The file
/// is only read. After a failure the stream keeps its position, and its values are still right.
/// Errors: `io` if the file cannot be read, `bad_input` if it is damaged or is for other rules,
/// `too_large` if the stream's memory cannot hold it, and `cancelled`.
template <heap_rules Rules>
std::optional<detail::deferred<checkpoint, Rules>> load_checkpoint(value_stream<Rules>& stream,
                                                                   const detail::file_path& path) {
  return foregone::try_load_checkpoint(stream, path).value();
}

}  // namespace foregone
