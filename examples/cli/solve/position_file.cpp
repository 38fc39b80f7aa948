// Which lines of a file are positions. docs/cli/solve.md has the grammar.
#include "solve/position_file.hpp"

#include "console.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace cli {
namespace {

/// A spreadsheet's mark for a cell that failed begins no comment, or its row would vanish unseen.
bool begins_comment(std::string_view text) {
  const auto marks = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::none_of(marks, [&](const char* mark) { return text.starts_with(mark); });
}

std::string_view without_comment(std::string_view line) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') quoted = !quoted;
    if (!quoted && line[at] == '#' && begins_comment(line.substr(at))) return line.substr(0, at);
  }
  return line;
}

bool has_odd_quotes(std::string_view line) { return std::ranges::count(line, '"') % 2 == 1; }

/// Whether a field after the first has a line end in it, as a spreadsheet's cell may.
bool leaves_field_open(std::string_view line) {
  return has_odd_quotes(line) &&
         std::ranges::any_of(std::array{",\"", ";\"", "\t\""}, [&](const char* opening) {
           return line.find(opening) != std::string_view::npos;
         });
}

std::vector<std::string> fields_of_heading(std::string_view line) {
  return fields_of(line, firmest_in(line));
}

/// Whether it begins with a word that no position of the game could, or names each cell of a board.
bool may_be_heading(const line_format& format, std::string_view line) {
  const std::vector<std::string> fields = fields_of_heading(line);
  if (format.cells > 1 && std::set(fields.begin(), fields.end()).size() >= format.cells) {
    return !fields[0].empty();
  }
  const std::string plain = lower_case(foregone::plain_text(line));
  const std::string_view word = line_words(plain)[0];
  if (!is_letter(word.substr(0, 1)) || has_any(word, "/|") ||
      word.find("..") != std::string_view::npos) {
    return false;
  }
  const bool is_numbers = std::ranges::count(format.column_names, "heaps") > 0;
  const std::string_view letters = word.substr(0, word.find_first_of("0123456789._-"));
  return is_numbers || (letters.size() > 1 && !is_made_of(letters, "abcdefgxo"));
}

bool names_positions(const line_format& format, std::string_view word) {
  const std::string name = lower_case(word);
  return name == "position" || (!name.empty() && std::ranges::count(format.column_names, name) > 0);
}

}  // namespace

std::optional<line_position> position_file::read(std::string_view line) {
  ++number_;
  if (open_since_) {
    if (has_odd_quotes(line)) open_since_.reset();
    return std::nullopt;
  }
  line = without_comment(line);
  if (leaves_field_open(line)) open_since_ = number_;
  try {
    std::optional<line_position> position = position_in(game_, with_position_first(line));
    if (!position) return std::nullopt;
    settle_headings();
    has_rows_ = true;
    return position;
  } catch (const foregone::error& cause) {
    add_bad_line(line, cause.what());
  } catch (const bad_input& cause) {
    add_bad_line(line, cause.what());
  }
  return std::nullopt;
}

void position_file::finish() {
  settle_headings();
  if (open_since_) {
    refuse(*open_since_, "a quotation mark is never closed, so no later line was read");
  }
}

/// The name must stand over one column, and not be spread over empty ones beside it.
std::optional<position_file::column> position_file::column_named_in(std::string_view header) const {
  const std::vector<std::string> names = fields_of_heading(header);
  const auto is_ours = [&](const std::string& name) { return names_positions(game_.format, name); };
  const auto found = std::ranges::find_if(names, is_ours);
  if (names.size() < 2 || found == names.end()) return std::nullopt;
  if (found + 1 != names.end() && (found[1].empty() || found[1] == found[0])) return std::nullopt;
  return column{firmest_in(header), static_cast<std::size_t>(found - names.begin()), names.size()};
}

/// The field of the position in quotation marks, and then the others, the nearest first.
std::string position_file::with_position_first(std::string_view row) const {
  if (!column_ || line_words(foregone::plain_text(row)).size() == 0) return std::string(row);
  std::vector<std::string> fields = fields_of(row, column_->between);
  if (fields.size() > column_->count && column_->index > 0) {
    throw bad_input("the row has " + std::to_string(fields.size()) +
                    " fields, but the header has " + std::to_string(column_->count));
  }
  if (column_->index == 0 && fields.size() != column_->count) return std::string(row);
  if (column_->index >= fields.size() || fields[column_->index].empty()) {
    throw bad_input("field " + std::to_string(column_->index + 1) +
                    " is empty, but the position must be there");
  }
  std::string line = '"' + fields[column_->index] + '"';
  for (std::size_t i = column_->index + 1; i < fields.size(); ++i) line += '\t' + fields[i];
  for (std::size_t i = column_->index; i > 0; --i) line += '\t' + fields[i - 1];
  return line;
}

void position_file::add_bad_line(std::string_view line, const std::string& fault) {
  constexpr std::size_t most_headings = 20;
  if (!has_rows_ && !column_ && headings_.size() < most_headings) {
    column_ = column_named_in(line);
    if (column_ || may_be_heading(game_.format, line)) {
      headings_.push_back({number_, foregone::plain_text(line), fault});
      return;
    }
  }
  settle_headings();
  refuse(number_, fault);
}

/// The header is the line that names the column of positions. Failing that, of the last lines that
/// stand together it is the first with the most fields. Above it are titles, and below it bad rows.
void position_file::settle_headings() {
  if (headings_.empty()) return;
  const auto rank = [&](const heading& line) {
    return std::pair(fields_of_heading(line.text).size(),
                     names_positions(game_.format, line_words(line.text)[0]));
  };
  std::size_t header = headings_.size() - 1;
  for (std::size_t i = header; !column_ && i > 0; --i) {
    if (headings_[i - 1].number + 1 != headings_[i].number) break;
    if (rank(headings_[i - 1]) >= rank(headings_[header])) header = i - 1;
  }
  for (std::size_t i = 0; i < headings_.size(); ++i) {
    const heading& line = headings_[i];
    if (i > header) {
      refuse(line.number, line.fault);
    } else {
      complain("line " + std::to_string(line.number) + ": " + excerpt(line.text) +
               " is skipped as a heading");
    }
  }
  has_headings_ = true;
  headings_.clear();
}

void position_file::refuse(std::size_t number, const std::string& fault) {
  complain("line " + std::to_string(number) + ": " + fault);
  has_bad_lines_ = true;
  has_rows_ = true;
}

}  // namespace cli
