// The solver of Connect Four, which is the one that the program compiles for speed.
#include "solve/search_engine.hpp"

#include <foregone/games/any_connect_four.hpp>

#include <concepts>
#include <memory>

namespace cli {

std::unique_ptr<book_engine> connect_four_engine(const chosen_game& game,
                                                 const foregone::solve_options& options) {
  using any_size = foregone::any_connect_four;
  using usual_size = foregone::connect_four<7, 6>;
  static_assert(std::same_as<usual_size::position, any_size::position>);
  const auto* const rules = game.rules_if<any_size>();
  if (rules == nullptr || game.misere) return nullptr;
  if (rules->columns() == usual_size::columns && rules->rows() == usual_size::rows) {
    return std::make_unique<search_engine_with_book<usual_size>>(usual_size{}, game, options);
  }
  return std::make_unique<search_engine_with_book<any_size>>(*rules, game, options);
}

}  // namespace cli
