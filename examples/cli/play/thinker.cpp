// The opponents of `foregone play` and `foregone review`, and which of them takes each game.
#include "play/thinker.hpp"

#include <foregone/foregone.hpp>
#include <foregone/games/any_gomoku.hpp>
#include <foregone/games/any_kalah.hpp>
#include <foregone/play.hpp>

#include <memory>
#include <optional>
#include <utility>

namespace cli {
namespace {

template <class Value>
std::optional<int> as_number(const std::optional<Value>& value) {
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

template <foregone::game Game>
class opponent_thinker final : public thinker {
 public:
  opponent_thinker(const Game& rules, std::shared_ptr<const game_text> text)
      : player_(rules), text_(std::move(text)) {}

  [[nodiscard]] foregone::expected<analysis> think(
      const erased_position& p, const foregone::opponent_options& options) override {
    player_.set_options(options);
    player_.reseed(options.seed);
    const auto made = player_.try_think(restore<foregone::position_of<Game>>(p));
    if (!made) return made.error();
    analysis found{{}, as_number(made->value), made->reason};
    for (const auto& each : made->moves) {
      found.moves.push_back({text_->write_move(p, erase_move(each.move)), as_number(each.value),
                             each.plies, each.guess, each.confidence, each.grundy, each.simulations,
                             each.examined});
    }
    return found;
  }

 private:
  foregone::opponent<Game> player_;
  std::shared_ptr<const game_text> text_;
};

}  // namespace

std::unique_ptr<thinker> make_thinker(const chosen_game& game) {
  const auto thinker_for = [&]<class Game>(const Game& rules) -> std::unique_ptr<thinker> {
    return std::make_unique<opponent_thinker<Game>>(rules, game.text);
  };
  // Three games keep their own types, as the opponent would play worse without them: heaps for
  // their Grundy values, gomoku for its sensible playouts, and Kalah for its scores.
  if (const auto* const heaps = game.rules_if<any_heap_game>()) {
    return game.misere ? thinker_for(foregone::misere(*heaps)) : thinker_for(*heaps);
  }
  const auto* const gomoku = game.rules_if<foregone::any_gomoku>();
  if (gomoku != nullptr && !game.misere) return thinker_for(*gomoku);
  if (const auto* const kalah = game.rules_if<foregone::any_kalah>()) return thinker_for(*kalah);

  if (game.rules->splits() && !game.misere) return thinker_for(split_game(game.rules));
  if (game.rules->is_guided()) return thinker_for(game.view<guided_game>());
  return thinker_for(game.view<erased_game>());
}

}  // namespace cli
