// The opponents of `foregone play` and `foregone review`, and which of them takes each game.
#include "play/thinker.hpp"

#include <foregone/foregone.hpp>
#include <foregone/games/any_gomoku.hpp>
#include <foregone/games/any_kalah.hpp>
#include <foregone/io/book_file.hpp>
#include <foregone/play.hpp>

#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cli {
namespace {

template <class Value>
std::optional<int> as_number(const std::optional<Value>& value) {
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<int> as_number(const std::optional<foregone::value_bounds<double>>& /*chance*/) {
  return std::nullopt;
}

template <class Game>
class opponent_thinker : public thinker {
 public:
  opponent_thinker(const Game& rules, std::shared_ptr<const game_text> text)
      : rules_(rules), prover_(rules), text_(std::move(text)) {}

  [[nodiscard]] foregone::expected<analysis> think(const erased_position& p,
                                                   const std::vector<erased_position>& earlier,
                                                   const foregone::opponent_options& options,
                                                   memory kept) final {
    std::optional<foregone::opponent<Game>> newcomer;
    foregone::opponent<Game>& player = kept == memory::none ? newcomer.emplace(rules_) : prover_;
    player.set_options(options);
    player.reseed(options.seed);
    equip(player);
    for (const erased_position& each : earlier)
      player.recall(restore<foregone::position_of<Game>>(each));
    const auto made = player.try_think(restore<foregone::position_of<Game>>(p));
    if (!made) return made.error();
    analysis found{{}, as_number(made->value), made->reason};
    for (const auto& each : made->moves) {
      found.moves.push_back({text_->write_move(p, erase_move(each.move)), as_number(each.value),
                             each.plies, each.guess, each.confidence, each.grundy, each.simulations,
                             each.examined});
      if constexpr (foregone::chance_game<Game>) found.moves.back().chance = each.value;
    }
    return found;
  }

 private:
  virtual void equip(foregone::opponent<Game>& /*player*/) const {}

  Game rules_;
  foregone::opponent<Game> prover_;
  std::shared_ptr<const game_text> text_;
};

template <foregone::keyed_game Game>
class thinker_with_book final : public opponent_thinker<Game> {
 public:
  thinker_with_book(const Game& rules, std::shared_ptr<const game_text> text, const book_file& file)
      : opponent_thinker<Game>(rules, std::move(text)),
        book_(foregone::load_book(rules, restore<foregone::position_of<Game>>(file.start),
                                  file.path)) {}

 private:
  void equip(foregone::opponent<Game>& player) const override { player.use(book_); }

  foregone::book<Game> book_;
};

template <class Game>
std::unique_ptr<thinker> thinker_for(const Game& rules, const chosen_game& game) {
  return std::make_unique<opponent_thinker<Game>>(rules, game.text);
}

/// For a game that the opponent plays far better in its own type, or else none: heaps by their
/// Grundy values, and gomoku by its sensible playouts. Neither helps in misère play.
std::unique_ptr<thinker> specialist(const chosen_game& game) {
  if (game.misere) return nullptr;
  if (const auto* const heaps = game.rules_if<any_heap_game>()) return thinker_for(*heaps, game);
  const auto* const gomoku = game.rules_if<foregone::any_gomoku>();
  return gomoku != nullptr ? thinker_for(*gomoku, game) : nullptr;
}

}  // namespace

std::unique_ptr<thinker> make_thinker(const chosen_game& game,
                                      const std::optional<book_file>& book) {
  if (const auto* const pig = game.rules_if<foregone::pig>()) return thinker_for(*pig, game);
  // Books are compiled only for the types that `foregone book` has.
  if (auto special = book ? nullptr : specialist(game)) return special;
  const auto usual = [&]<class Game>(const Game& rules) -> std::unique_ptr<thinker> {
    if (book) return std::make_unique<thinker_with_book<Game>>(rules, game.text, *book);
    return thinker_for(rules, game);
  };
  if (const auto* const kalah = game.rules_if<foregone::any_kalah>()) return usual(*kalah);
  if (game.rules->is_guided()) return usual(game.view<guided_game>());
  return usual(game.view<erased_game>());
}

}  // namespace cli
