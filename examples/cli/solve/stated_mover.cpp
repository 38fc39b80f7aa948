// Rule 6 of the grammar in docs/cli/solve.md.
#include "solve/stated_mover.hpp"

#include "console.hpp"
#include "text.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cli {
namespace {

/// The runs of letters and digits, in lower case.
std::vector<std::string> plain_words(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char sign : lower_case(text)) {
    if (is_letter({&sign, 1}) || is_number({&sign, 1})) {
      words.back() += sign;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// The words of the first field of `rest` that is not empty.
std::vector<std::string> next_field(std::string_view rest) {
  rest.remove_prefix(line_words(rest).gap_before(0).size());
  return plain_words(rest.substr(0, rest.find_first_of("\t,;")));
}

/// Whether `rest` begins with the name or the initial of `player`: "O", "(n)" or "north to move".
bool states(std::string_view rest, std::string_view player) {
  const std::vector<std::string> field = next_field(rest);
  const std::string name = lower_case(player);
  if (field.empty() || (field[0] != name && field[0] != name.substr(0, 1))) return false;
  const std::string after = joined({field.begin() + 1, field.end()}, " ");
  return !is_letter(after.substr(0, 1)) || after.starts_with("to move") ||
         after.starts_with("to play");
}

/// Whether `rest` has the name of `other` before that of `usual`. In the next field it is enough
/// for a word to begin as a long name does, or with a letter that is not ASCII.
bool mentions(std::string_view rest, std::string_view other, std::string_view usual) {
  const std::string name = lower_case(other);
  const std::size_t in_next_field = next_field(rest).size();
  const std::vector<std::string> words = plain_words(rest);
  for (std::size_t i = 0; i < words.size() && words[i] != lower_case(usual); ++i) {
    const bool begins_so = words[i][0] == name[0] || static_cast<unsigned char>(words[i][0]) > 127;
    if (words[i] == name || (name.size() > 1 && i < in_next_field && begins_so)) return true;
  }
  return false;
}

/// Whether the position is still one without its first or its last word, which is then the mover.
bool includes_mover(const chosen_game& game, const std::string& position) {
  const line_words words(position);
  if (game.format.extent != text_extent::fixed || words.size() < 2) return false;
  const auto is_read = [&](std::string_view text) {
    return game.text->try_read_position(text).has_value();
  };
  const std::size_t last = words.size() - 1;
  return (!plain_words(words[last]).empty() && is_read(words.first(last))) ||
         (!plain_words(words[0]).empty() && is_read(words.after(1)));
}

}  // namespace

std::string with_mover(const chosen_game& game, const leading_words& found,
                       const foregone::expected<erased_position>& alone, std::string_view rest) {
  const auto [first, second] = game.format.players;
  if (first.empty() || line_words(rest).size() == 0) return found.text;
  const auto with = [&](std::string_view player) { return found.text + ' ' + std::string(player); };
  const auto can_move = [&](std::string_view player) {
    return game.text->try_read_position(with(player)).has_value();
  };
  if (!alone) {  // A board on which O began is a position only together with its mover.
    for (const std::string_view player : game.format.players) {
      if (states(rest, player) && can_move(player)) return with(player);
    }
    return found.text;
  }
  if (includes_mover(game, found.text)) return found.text;
  const std::string usual = game.text->mover_name(*alone);
  const std::string other(usual == first ? second : first);
  if (states(rest, other)) {
    if (can_move(other)) return with(other);
    throw bad_input("impossible position: it is the turn of " + usual + ", not of " + other);
  }
  // After a board whose noughts are zeros, a zero may be the player or a score.
  const bool is_nought = other == "O" && has_any(found.text, "0") && states(rest, "0");
  // In a record, who began changes only the players' names, so doubt does no harm.
  if (!found.is_record && (is_nought || mentions(rest, other, usual)) && can_move(other)) {
    throw bad_input(excerpt(foregone::plain_text(rest)) +
                    " is ambiguous: it may give the move to " + other + ". Write " + usual +
                    " or " + other + " alone after the position, and # before a comment");
  }
  return found.text;
}

}  // namespace cli
