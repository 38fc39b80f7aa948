// The few types of rules that the program is compiled for, and which of them plays each game.
//
// Each type costs seconds to compile in each command. So sizes, and misère play where it can be,
// are chosen at run time.
#pragma once

#include "console.hpp"

#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>
#include <foregone/io.hpp>

#include <concepts>
#include <string>

namespace cli {

/// Two words hold any board of dominoes that a search can solve, and the long narrow ones too.
using any_cram = foregone::sized<foregone::cram<8, 16>>;
using any_domineering = foregone::sized<foregone::domineering<8, 16>>;

/// In normal play these keep their own types, for their speed.
template <class Game>
concept tuned_game =
    std::same_as<Game, foregone::connect_four<7, 6>> || std::same_as<Game, foregone::gomoku<>>;

/// The same game, in the type that serves all of its sizes.
template <class Game>
Game general_form(const Game& rules) {
  return rules;
}
template <int Rows, int Columns, int Line>
auto general_form(const foregone::mnk<Rows, Columns, Line>& /*rules*/) {
  return foregone::any_mnk::try_make(Rows, Columns, Line).value();
}
template <int Width, int Height>
auto general_form(const foregone::connect_four<Width, Height>& /*rules*/) {
  return foregone::any_connect_four::try_make(Width, Height).value();
}
template <int Size, foregone::gomoku_rule Rule>
auto general_form(const foregone::gomoku<Size, Rule>& /*rules*/) {
  return foregone::any_gomoku::try_make(Size, Rule).value();
}
template <int Pits, int Seeds>
auto general_form(const foregone::kalah<Pits, Seeds>& /*rules*/) {
  return foregone::any_kalah::try_make(Pits, Seeds).value();
}
template <int Rows, int Columns>
auto general_form(const foregone::chomp<Rows, Columns>& /*rules*/) {
  return foregone::any_chomp::try_make(Rows, Columns).value();
}
template <int Rows, int Columns>
auto general_form(const foregone::cram<Rows, Columns>& /*rules*/) {
  return any_cram::try_make(Rows, Columns).value();
}
template <class Rules>
auto general_form(const foregone::heap_game<Rules>& game) {
  return foregone::heaps(foregone::any_heap_rules{game.rules});
}
inline auto general_form(const foregone::heap_game<foregone::any_heap_rules>& game) { return game; }

/// Calls `visit` with an entry for the game of `entry`, in normal or in misère play.
template <class Game, foregone::repetition Repeats>
void visit_form(const foregone::catalogue_entry<Game, Repeats>& entry, bool misere,
                const auto& visit) {
  if constexpr (tuned_game<Game>) {
    if (!misere) return visit(entry);
  }
  const std::string name = (misere ? "misere " : "") + std::string(entry.name);
  const auto visit_as = [&]<class Form>(const Form& rules) {
    visit(foregone::catalogue_entry<Form, Repeats>{name, entry.description, entry.opening,
                                                   entry.solvable, rules});
  };
  const auto rules = general_form(entry.rules);
  if constexpr (foregone::scored_game<Game>) {
    if (!misere) return visit_as(rules);
    throw bad_input("--misere needs a game that is won or lost, but " + std::string(entry.name) +
                    " has a score");
  } else if constexpr (foregone::has_split<Game>) {
    // `misere_if` would hide the parts, by which normal play is solved.
    return misere ? visit_as(foregone::misere(rules)) : visit_as(rules);
  } else {
    visit_as(foregone::misere_if(misere, rules));
  }
}

}  // namespace cli
