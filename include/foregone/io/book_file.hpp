// Saving a book to a file that is the same on every machine, and loading it.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/io/detail/book_codec.hpp>
#include <foregone/io/load_options.hpp>

#include <cstddef>

namespace foregone {

/// `save_book`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] expected<std::size_t> try_save_book(const book<Game>& known,
                                                  const detail::file_path& path) {
  detail::checked_writer out(path, detail::book_format);
  if (const auto cause = detail::book_codec<Game>::write(known, out)) return *cause;
  if (const auto cause = out.commit()) return *cause;
  return known.size();
}

/// Replaces the file at `path`, atomically, and gives the size of the book, complete or not.
/// Errors: `io` if the file cannot be written.
template <keyed_game Game>
std::size_t save_book(const book<Game>& known, const detail::file_path& path) {
  return foregone::try_save_book(known, path).value();
}

/// `load_book`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] expected<book<Game>> try_load_book(const Game& rules, const position_of<Game>& start,
                                                 const detail::file_path& path,
                                                 const load_options& options = {}) {
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  detail::checked_file file(path, detail::book_format, *limits);
  if (file.fault) return *file.fault;
  book<Game> known(rules, start);
  if (const auto cause = detail::book_codec<Game>::read(known, file, *limits)) return *cause;
  return known;
}

/// The book at `path`, which must have been made for these rules, from `start`.
/// Errors: `io` if the file cannot be read, `bad_input` if it is damaged or is for other rules, and
/// the usual errors.
template <keyed_game Game>
[[nodiscard]] book<Game> load_book(const Game& rules, const position_of<Game>& start,
                                   const detail::file_path& path,
                                   const load_options& options = {}) {
  return foregone::try_load_book(rules, start, path, options).value();
}

template <keyed_game Game>
  requires has_start<Game>
[[nodiscard]] expected<book<Game>> try_load_book(const Game& rules, const detail::file_path& path,
                                                 const load_options& options = {}) {
  return foregone::try_load_book(rules, rules.start(), path, options);
}

/// The same for a book that was made from `start()`.
template <keyed_game Game>
  requires has_start<Game>
[[nodiscard]] book<Game> load_book(const Game& rules, const detail::file_path& path,
                                   const load_options& options = {}) {
  return foregone::try_load_book(rules, path, options).value();
}

template <chance_game T>
detail::not_a_game<T> try_load_book(const T&, detail::anything, const auto&...);

template <chance_game T>
detail::not_a_game<T> load_book(const T&, detail::anything, const auto&...);

}  // namespace foregone
