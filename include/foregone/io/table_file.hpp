// Saving a table to a file that is the same on every machine, and loading it.
#pragma once

#include <foregone/io/detail/table_codec.hpp>
#include <foregone/io/load_options.hpp>

#include <cstddef>
#include <utility>

namespace foregone {

/// `save_table`, but it returns its error as a value.
template <detail::keyed_rules Game>
[[nodiscard]] expected<std::size_t> try_save_table(const retrograde_table<Game>& table,
                                                   const detail::file_path& path) {
  using codec = detail::table_codec<Game>;
  detail::part_writer<Game> part(codec::contents(table));
  if (const auto cause = part.fault()) return *cause;
  detail::checked_writer out(path, detail::table_format);
  if (const auto cause = codec::begin(table, 1, out)) return *cause;
  detail::byte_list piece;
  do {
    part.next_piece(piece);
    out.write_bytes(piece.data(), piece.size());
  } while (!piece.empty());
  if (const auto cause = out.commit()) return *cause;
  return table.size();
}

/// Replaces the file at `path`, whole or not at all, and gives the size of the table.
/// Errors: `io` if the file cannot be written.
template <detail::keyed_rules Game>
std::size_t save_table(const retrograde_table<Game>& table, const detail::file_path& path) {
  return foregone::try_save_table(table, path).value();
}

/// `load_table`, but it returns its error as a value.
template <detail::keyed_rules Game>
[[nodiscard]] expected<retrograde_table<Game>> try_load_table(const Game& rules,
                                                              const position_of<Game>& start,
                                                              const detail::file_path& path,
                                                              const load_options& options = {}) {
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  detail::whole_table<Game> found;
  if (const auto cause =
          detail::table_codec<Game>::read(found, rules, start, path, *limits, detail::solo{})) {
    return *cause;
  }
  return retrograde_table<Game>(rules, start, std::move(found));
}

/// The table at `path`, which must have been made for these rules, from `start`. If it was made
/// from several, that is the first.
/// Errors: `io` if the file cannot be read, `bad_input` if it is damaged or is for other rules, and
/// the usual errors.
template <detail::keyed_rules Game>
[[nodiscard]] retrograde_table<Game> load_table(const Game& rules, const position_of<Game>& start,
                                                const detail::file_path& path,
                                                const load_options& options = {}) {
  return foregone::try_load_table(rules, start, path, options).value();
}

template <detail::keyed_rules Game>
  requires has_start<Game>
[[nodiscard]] expected<retrograde_table<Game>> try_load_table(const Game& rules,
                                                              const detail::file_path& path,
                                                              const load_options& options = {}) {
  return foregone::try_load_table(rules, rules.start(), path, options);
}

/// The same for a table that was made from `start()`.
template <detail::keyed_rules Game>
  requires has_start<Game>
[[nodiscard]] retrograde_table<Game> load_table(const Game& rules, const detail::file_path& path,
                                                const load_options& options = {}) {
  return foregone::try_load_table(rules, path, options).value();
}

}  // namespace foregone
