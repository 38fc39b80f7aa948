// Solving a game in a step of the build, and writing the result as a header for the compiler.
#pragma once

#include <foregone/io/detail/baked_text.hpp>
#include <foregone/io/detail/word_list.hpp>
#include <foregone/io/replace_file.hpp>
#include <foregone/search/retrograde.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace foregone {

/// The options of `bake`. The `name` and the `rules` must be given.
struct bake_options {
  std::string_view name{};     ///< The name of the constant.
  std::string_view include{};  ///< The header that defines the rules, if it is not the library's.
  std::string_view rules{};    ///< A constant expression for the same rules, as C++ source.
  /// The start as C++ source. It is needed if that is not `start()`, and positions hide their
  /// members.
  std::string_view start{};
  std::size_t memory = std::size_t{1} << 31U;  ///< The most bytes to hold.
  double seconds = 0;                          ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
  workers threads{};                           ///< The threads to use.
  /// It is told how far the table has come, as by `retrograde`.
  void (*progress)(const retrograde_progress& so_far) = nullptr;
  double tolerance = 1e-9;  ///< In a game with dice, the most that the bounds may differ by.
};

/// What `bake` has written.
struct bake_report {
  std::size_t positions = 0;  ///< The positions in the table.
  std::size_t bytes = 0;      ///< Its size in a program. The header is a few times as long.
};

namespace detail {

[[nodiscard]] inline maybe_failure fault_in_names(const bake_options& options) {
  constexpr std::string_view letters =
      "0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  if (options.name.empty() || letters.find(options.name[0]) < 10 ||
      options.name.find_first_not_of(letters) != std::string_view::npos) {
    return failure(error_kind::bad_input, "the name \"", options.name, "\" is not an identifier");
  }
  if (options.include.find_first_of("\"\r\n") != std::string_view::npos) {
    return failure(error_kind::bad_input, "the include cannot hold a quote or a line break");
  }
  if (options.rules.empty()) {
    return failure(error_kind::bad_input, "the option `rules` must give the rules as C++ source");
  }
  return {};
}

/// Gives `header` all by which it can tell that its rules have changed.
template <keyed_rules Game>
[[nodiscard]] maybe_failure describe_rules(const Game& rules, const position_of<Game>& start,
                                           const bake_options& options,
                                           play_sampler<listed_rules<Game>>& sampler,
                                           baked_text& header) {
  position_of<Game> first = start;
  if constexpr (has_start<Game>) {
    if (key_traits<key_of<Game>>::equal(detail::position_key(rules, start),
                                        detail::position_key(rules, rules.start()))) {
      first = rules.start();
      header.start = "foregone_game.start()";
      sampler.add_start();
    }
  }
  if (sampler.can_spell_positions()) {
    sampler.add_kept_positions();
  } else {
    if (header.start.empty()) header.start = options.start;
    if (header.start.empty()) {
      return failure(error_kind::bad_input, "a header cannot spell out this game's positions, so ",
                     "the option `start` must give the first as C++ source");
    }
    sampler.add_games_from(first);
  }

  const auto begin = [&first](position_of<Game>& p) { p = first; };
  const listed_rules<Game>& played = detail::as_listed(rules);
  for (const std::string& script : sampler.scripts) {
    header.add_sample(script, script_player(played, script.c_str()).run(begin));
  }
  member_digest members;
  members.add_rules(rules);
  header.form = members.form.bits;
  header.members = members.values.bits;
  return {};
}

}  // namespace detail

/// `bake`, but it returns its error as a value.
template <detail::keyed_rules Game>
[[nodiscard]] expected<bake_report> try_bake(const Game& rules, const position_of<Game>& start,
                                             const detail::file_path& path,
                                             const bake_options& options) {
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  if (const auto cause = detail::fault_in_names(options)) return *cause;
  detail::whole_table<Game> solved;
  if (const auto cause = detail::solve_all(solved, rules, std::span(&start, 1), options, *limits)) {
    return *cause;
  }

  const detail::listed_rules<Game>& played = detail::as_listed(rules);
  detail::word_list<Game> words(rules, played, solved, *limits);
  detail::hash_map<detail::key_of<Game>, bool> seen;
  detail::survey<detail::listed_rules<Game>, bool> positions(played, seen, *limits);
  if (!positions.start_from(start) || !positions.run(words)) return positions.cause();

  detail::baked_text header{options.name, options.include, options.rules, {}, seen.size()};
  if (const auto cause = detail::describe_rules(rules, start, options, words.sampler, header)) {
    return *cause;
  }
  detail::automaton<detail::deferred<std::uint64_t, Game>> table(*limits);
  if (const auto cause = words.add_to(table)) return *cause;
  if (!table.finish(header.root)) return positions.cause();
  header.bytes = table.bytes;
  const auto written = foregone::try_replace_file(path, header.whole());
  if (!written) return written.error();
  return bake_report{seen.size(), table.bytes.size()};
}

/// Solves every position that play can reach from `start`, as `retrograde` does, and replaces the
/// file at `path` with a header that defines them as a `baked_table`.
/// Errors: those of `retrograde`, `bad_input` if `name`, `rules` or a needed `start` is missing or
/// not valid, and `io` if the file cannot be written.
template <detail::keyed_rules Game>
bake_report bake(const Game& rules, const position_of<Game>& start, const detail::file_path& path,
                 const bake_options& options) {
  return foregone::try_bake(rules, start, path, options).value();
}

}  // namespace foregone
