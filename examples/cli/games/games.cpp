// The games that the program has. Only this file compiles their rules and notations.
#include "games/games.hpp"

#include "console.hpp"
#include "games/concrete_text.hpp"
#include "games/game_name.hpp"
#include "text.hpp"

#include <foregone/foregone.hpp>
#include <foregone/hana/catalogue.hpp>

#include <boost/hana/fold_left.hpp>
#include <boost/hana/for_each.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {
namespace {

/// Two words hold any board of dominoes that a search can solve, and the long narrow ones too.
using any_cram = foregone::sized<foregone::cram<8, 16>>;
using any_domineering = foregone::sized<foregone::domineering<8, 16>>;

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
any_heap_game general_form(const foregone::heap_game<Rules>& game) {
  return {game.rules};
}

std::size_t cells_of(const auto& rules) {
  return static_cast<std::size_t>(rules.plies_left(rules.start()));
}

line_format format_of(const foregone::take_away& /*rules*/) {
  return {text_extent::one_word, {"heap", "heaps"}};
}
line_format format_of(const any_heap_game& /*rules*/) {
  return {text_extent::list, {"heap", "heaps"}};
}
line_format format_of(const foregone::wythoff& /*rules*/) {
  return {text_extent::fixed, {"heaps"}};
}
line_format format_of(const foregone::any_chomp& /*rules*/) {
  return {text_extent::list, {"board"}};
}
line_format format_of(const any_cram& /*rules*/) { return {text_extent::fixed, {"board"}}; }
line_format format_of(const foregone::alternating_game<any_domineering>& /*rules*/) {
  return {text_extent::fixed, {"board"}, {"Left", "Right"}};
}
line_format format_of(const foregone::any_kalah& /*rules*/) {
  return {text_extent::fixed, {"board"}, {"South", "North"}};
}
line_format format_of(const foregone::three_mens_morris& /*rules*/) {
  return {text_extent::fixed, {"board"}, {"X", "O"}};
}
line_format format_of(const foregone::any_gomoku& /*rules*/) {
  return {text_extent::list, {"moves"}, {"X", "O"}};
}
line_format format_of(const foregone::any_mnk& rules) {
  return {text_extent::cells, {"board"}, {"X", "O"}, cells_of(rules)};
}
line_format format_of(const foregone::any_connect_four& rules) {
  return {text_extent::columns, {"moves", "board"}, {"X", "O"}, cells_of(rules)};
}

template <foregone::has_notation Game>
chosen_game game_of(std::string_view name, const Game& rules) {
  static_assert(!foregone::scored_game<Game> || std::same_as<Game, foregone::any_kalah>,
                "the commands search a game with scores in its own type, and know only Kalah's");
  chosen_game game;
  game.name = name;
  game.opening = "start";
  game.scored = foregone::scored_game<Game>;
  game.rules = std::make_shared<concrete_game<Game>>(rules);
  game.text = std::make_shared<concrete_text<Game>>(rules);
  game.format = format_of(rules);
  game.typed_rules = rules;
  return game;
}

/// All of Pig but where a roll leads, which the commands ask of its own type.
struct pig_without_die {
  using position = foregone::pig::position;
  using move = foregone::pig::move;

  foregone::pig rules;

  static int to_move(position p) { return foregone::pig::to_move(p); }
  void moves(position p, auto&& offer) const { rules.moves(p, offer); }
  [[nodiscard]] position play(position p, move m) const {
    if (m == move::roll) throw std::logic_error("a roll cannot be played without the die");
    return rules.after_hold(p);
  }
};

/// The sizes are the goal and the faces of the die.
chosen_game pig_game(const game_name& name) {
  foregone::pig rules;
  if (!name.sizes.empty()) rules.goal = name.sizes[0];
  if (name.sizes.size() > 1) rules.faces = name.sizes[1];
  static_cast<void>(foregone::is_over(rules, foregone::pig::start()));  // It refuses a bad size.
  chosen_game game;
  game.name = "pig" + name.size_text();
  game.opening = "start";
  game.rules = std::make_shared<concrete_game<pig_without_die>>(pig_without_die{rules});
  game.text = std::make_shared<concrete_text<foregone::pig>>(rules);
  game.format = {text_extent::fixed, {"scores"}, {"First", "Second"}};
  game.typed_rules = rules;
  return game;
}

/// The catalogue's name for a game that it has, even if that was typed with its usual size.
std::string catalogue_name(std::string_view typed) {
  const game_name name(typed);
  if (name.is("connectfour", 2) && name.size_text() == "-7x6") return "connect-four";
  const bool usual_size = name.sizes.empty() || name.sizes == std::vector{15};
  if (name.family == "gomoku" && usual_size && (name.rule.empty() || name.rule == "freestyle")) {
    return "gomoku";
  }
  const auto ignore = [](const auto& /*entry*/) {};
  return foregone::visit_catalogue(typed, ignore) ? std::string(typed) : spelt_out(typed);
}

std::optional<chosen_game> catalogue_game(std::string_view typed) {
  chosen_game game;
  const bool found = foregone::visit_catalogue(catalogue_name(typed), [&](const auto& entry) {
    game = game_of(entry.name, general_form(entry.rules));
    if (!entry.opening.empty()) game.opening = entry.opening;
    game.solvable = entry.solvable;
  });
  if (!found) return std::nullopt;
  return game;
}

std::optional<chosen_game> gomoku_game(const game_name& name) {
  const std::vector<int>& n = name.sizes;
  const bool exact = name.rule == "exact" || name.rule == "exactfive" || name.rule == "standard";
  const bool is_square = n.size() < 2 || n == std::vector{n[0], n[0]};
  if (!is_square || !(exact || name.rule.empty() || name.rule == "freestyle")) return std::nullopt;
  const int size = n.empty() ? 15 : n[0];
  const auto rule = exact ? foregone::gomoku_rule::exact_five : foregone::gomoku_rule::freestyle;
  chosen_game game = game_of("gomoku-" + std::to_string(size) + (exact ? "-exact" : ""),
                             foregone::any_gomoku::try_make(size, rule).value());
  game.solvable = false;
  return game;
}

std::optional<chosen_game> sized_game(game_name name) {
  if (name.is("domineering", 0)) name.sizes = {5, 5};
  const std::vector<int>& n = name.sizes;
  const std::string sized = name.family + name.size_text();
  if (name.is("connectfour", 2)) {
    return game_of("connect-four" + name.size_text(),
                   foregone::any_connect_four::try_make(n[0], n[1]).value());
  }
  if (name.is("mnk", 3))
    return game_of(sized, foregone::any_mnk::try_make(n[0], n[1], n[2]).value());
  if (name.is("kalah", 2)) return game_of(sized, foregone::any_kalah::try_make(n[0], n[1]).value());
  if (name.is("chomp", 2)) return game_of(sized, foregone::any_chomp::try_make(n[0], n[1]).value());
  if (name.is("cram", 2)) return game_of(sized, any_cram(n[0], n[1]));
  if (name.is("domineering", 2)) {
    return game_of(sized, foregone::alternating(any_domineering(n[0], n[1])));
  }
  if (name.is("pig", 0) || name.is("pig", 1) || name.is("pig", 2)) return pig_game(name);
  return name.family == "gomoku" ? gomoku_game(name) : std::nullopt;
}

[[noreturn]] void refuse_game(std::string_view typed) {
  const std::string names = boost::hana::fold_left(
      foregone::catalogue, std::string(),
      [](std::string list, const auto& entry) { return list.append(entry.name).append(", "); });
  throw bad_input("there is no game called \"" + std::string(typed) + "\"; the games are " + names +
                  "domineering, pig, a heap game such as kayles or 0.77, or a size such as "
                  "connect-four-6x5, mnk-4x4x3, chomp-3x9, kalah-6x4 or gomoku-20-exact");
}

chosen_game normal_game(std::string_view typed) {
  if (std::optional<chosen_game> game = catalogue_game(typed)) return *std::move(game);
  if (std::optional<chosen_game> game = sized_game(game_name(typed))) return *std::move(game);
  const foregone::expected<foregone::any_heap_rules> rules = foregone::try_parse_rules(typed);
  if (!rules && !has_any(typed, ".:")) refuse_game(typed);
  chosen_game game = game_of(foregone::to_string(rules.value()), foregone::heaps(*rules));
  game.opening = "10";
  return game;
}

std::string game_help(std::string_view name, std::string_view description, const char* position) {
  std::string column(name);
  column.resize(19, ' ');
  return "  " + column.append(description) + '\n' + std::string(23, ' ') + position + '\n';
}

}  // namespace

chosen_game game_named(std::string_view name, bool misere) {
  chosen_game game = normal_game(name);
  if (!misere) return game;
  if (game.scored) {
    throw bad_input("--misere needs a game that is won or lost, but " + game.name + " has a score");
  }
  if (game.has_dice()) throw bad_input("--misere is not for " + game.name + ", which has dice");
  game.name.insert(0, "misere ");
  game.misere = true;
  return game;
}

std::string games_help(dice wanted) {
  std::string help = "Games, and how to type a position:\n";
  boost::hana::for_each(foregone::catalogue, [&]<class Entry>(const Entry& entry) {
    help += game_help(entry.name, entry.description,
                      foregone::notation<typename Entry::game_type>::position_help);
  });
  help += game_help("domineering", "Place dominoes on 5 by 5, Left upright and Right flat",
                    foregone::notation<foregone::alternating_game<any_domineering>>::position_help);
  help += game_help("kayles, 0.137, ...", "Any heap game that foregone values takes",
                    foregone::notation<any_heap_game>::position_help);
  if (wanted == dice::taken) {
    help += game_help("pig", "Roll a die and race to 100, or in pig-50 to 50",
                      foregone::notation<foregone::pig>::position_help);
  }
  return help +
         "\nOther sizes and rules:\n"
         "  connect-four-6x5   Columns and rows\n"
         "  mnk-4x5x4          Rows, columns and the length of a line\n"
         "  chomp-3x9          Rows and columns; cram and domineering likewise\n"
         "  kalah-6x4          Pits and seeds\n"
         "  gomoku-20-exact    15 or 20; with -exact, six in a row do not win\n";
}

}  // namespace cli
