// The games as the commands use them: one chosen by name, whose type is erased.
#pragma once

#include "games/erased_game.hpp"
#include "games/game_text.hpp"
#include "solve/line_format.hpp"

#include <foregone/games/misere_if.hpp>
#include <foregone/io/heap_rules_text.hpp>

#include <any>
#include <memory>
#include <string>
#include <string_view>

namespace cli {

struct chosen_game {
  std::string name;     ///< Such as "misere nim".
  std::string opening;  ///< As it is typed.
  bool misere = false;
  bool scored = false;
  bool solvable = true;  ///< Whether a proof from the opening is within reach.

  std::shared_ptr<const abstract_game> rules;  ///< Of normal play, even if `misere` is set.
  std::shared_ptr<const game_text> text;
  line_format format;
  std::any typed_rules;

  /// The rules of normal play in their own type, or null if that is not `Game`.
  template <class Game>
  [[nodiscard]] const Game* rules_if() const {
    return std::any_cast<Game>(&typed_rules);
  }

  /// Pig is the program's one game with dice. Its `rules` cannot play a roll.
  [[nodiscard]] bool has_dice() const { return rules_if<foregone::pig>() != nullptr; }

  /// The rules as a `View`, in normal or in misère play as was chosen.
  template <class View>
  [[nodiscard]] foregone::misere_if_game<View> view() const {
    return foregone::misere_if(misere, View(rules));
  }
};

/// A book of `foregone book`.
struct book_file {
  std::string path;
  erased_position start;
};

using any_heap_game = foregone::heap_game<foregone::any_heap_rules>;

/// Whether a command takes a game with dice.
enum class dice : unsigned char { refused, taken };

/// It throws if there is no such game.
[[nodiscard]] chosen_game game_named(std::string_view name, bool misere);

/// The games and how their positions are typed, for the foot of a command's help.
[[nodiscard]] std::string games_help(dice wanted = dice::refused);

}  // namespace cli
