// Solving a game in a step of the build, and writing the result as a header for the compiler.
#pragma once

#include <foregone/io/detail/automaton.hpp>
#include <foregone/io/replace_file.hpp>
#include <foregone/search/baked_table.hpp>
#include <foregone/search/retrograde.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>

namespace foregone {

struct bake_options {
  std::string_view name{};     ///< Of the constant.
  std::string_view include{};  ///< The header that defines the rules, if it is not the library's.
  std::string_view rules{};    ///< A constant expression for the same rules, as C++ source.
  std::size_t memory = std::size_t{1} << 31U;
  double seconds = 0;
  const cancellation* cancel = nullptr;
};

struct bake_report {
  std::size_t positions = 0;
  std::size_t bytes = 0;  ///< Of the table in a program. The header is a few times as long.
};

namespace detail {

/// Collects the word and the grade of each position of a survey.
template <keyed_game Game>
class word_list : public blind_to_moves {
 public:
  word_list(const Game& rules, const analysed_positions<Game>& solved, budget& limits)
      : rules_(&rules), solved_(&solved), limits_(&limits) {}

  bool listed(std::uint32_t /*number*/, const position_of<Game>& p, std::uint32_t /*moves*/) {
    bool fits = limits_->reserve(entries_, solved_->verdicts.size());
    const auto append = [&](unsigned letter) {
      fits = fits && limits_->reserve(letters_, letters_.size() + 1);
      if (fits) letters_.push_back(static_cast<char>(letter));
    };
    const std::size_t before = letters_.size();
    detail::spell_class(*rules_, p, append);
    if (!fits) return false;
    const auto grade = solved_->grade(detail::class_key(*rules_, p));
    entries_.push_back({nullptr, letters_.size() - before, detail::folded(grade.value())});
    return true;
  }

  /// Adds them all to `table`, in order. False if the limits do not allow it.
  [[nodiscard]] bool add_to(automaton& table) {
    const char* next = letters_.data();
    for (entry& each : entries_) {
      each.letters = next;
      next += each.length;
    }
    // `std::sort` would add a twentieth to the cost of including io.hpp.
    std::qsort(entries_.data(), entries_.size(), sizeof(entry), [](const void* a, const void* b) {
      return static_cast<const entry*>(a)->text().compare(static_cast<const entry*>(b)->text());
    });
    for (const entry& each : entries_) {
      if (!table.add(each.text(), each.grade)) return false;
    }
    return true;
  }

 private:
  struct entry {
    const char* letters;  ///< Set when `letters_` has stopped growing.
    std::size_t length;
    std::uint64_t grade;

    [[nodiscard]] std::string_view text() const { return {letters, length}; }
  };

  const Game* rules_;
  const analysed_positions<Game>* solved_;
  budget* limits_;
  buffer<char> letters_;
  buffer<entry> entries_;
};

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

/// Every byte is an escape, so the text means the same in any character set.
[[nodiscard]] inline std::string as_literals(std::string_view bytes) {
  constexpr std::size_t line = 25;
  static_assert(baked_data_1::page_bytes % line == 0);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += line) {
    text += at % baked_data_1::page_bytes == 0 && at != 0 ? ",\n\"" : "\n\"";
    for (const char each : bytes.substr(at, line)) {
      const unsigned byte = static_cast<unsigned char>(each);
      text += '\\';
      for (const unsigned unit : {64U, 8U, 1U}) {
        if (byte >= unit || unit == 1) text += static_cast<char>('0' + byte / unit % 8);
      }
    }
    text += '"';
  }
  return text;
}

[[nodiscard]] inline std::string baked_header(const bake_options& options, std::size_t positions,
                                              std::string_view bytes, std::uint32_t root) {
  const std::string name(options.name);
  const std::string count = std::to_string(positions);
  std::string text = "// Written by foregone::bake: " + count + " positions in " +
                     std::to_string(bytes.size()) + " bytes. Bake it again if the rules change.\n";
  text += "#pragma once\n\n#include <foregone/foregone.hpp>\n\n";
  if (!options.include.empty()) text += "#include \"" + std::string(options.include) + "\"\n\n";
  text += "// clang-format off\n// NOLINTBEGIN\n";
  text += "inline constexpr const char* " + name + "_foregone_pages[] = {" + as_literals(bytes);
  text += "};\n\ninline constexpr ::foregone::baked_table " + name + "(\n    (";
  text += std::string(options.rules) + "\n    ), {" + name + "_foregone_pages, ";
  return text + std::to_string(root) + ", " + count + "});\n// NOLINTEND\n";
}

}  // namespace detail

/// Solves every position that play can reach from `start`, as `retrograde` does, and replaces the
/// file at `path` with a header that defines them as a `baked_table`.
template <keyed_game Game>
[[nodiscard]] expected<bake_report> try_bake(const Game& rules, const position_of<Game>& start,
                                             const detail::file_path& path,
                                             const bake_options& options) {
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  if (const auto cause = detail::fault_in_names(options)) return *cause;
  detail::retrograde_analysis<Game> analysis(rules, *limits);
  if (const auto cause = analysis.run(std::span(&start, 1))) return *cause;

  detail::word_list<Game> words(rules, analysis.found, *limits);
  detail::hash_map<detail::key_of<Game>, bool> seen;
  detail::survey<Game, bool> positions(rules, seen, *limits);
  if (!positions.start_from(start) || !positions.run(words)) return positions.cause();

  detail::automaton table(*limits);
  std::uint32_t root = 0;
  if (!words.add_to(table) || !table.finish(root)) return positions.cause();
  const auto written = foregone::try_replace_file(
      path, detail::baked_header(options, seen.size(), table.bytes, root));
  if (!written) return written.error();
  return bake_report{seen.size(), table.bytes.size()};
}

template <keyed_game Game>
bake_report bake(const Game& rules, const position_of<Game>& start, const detail::file_path& path,
                 const bake_options& options) {
  return foregone::try_bake(rules, start, path, options).value();
}

}  // namespace foregone
