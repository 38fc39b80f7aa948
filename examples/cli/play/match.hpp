// A game in progress, as `foregone play` and `foregone review` see it.
#pragma once

#include "games/games.hpp"
#include "games/search_limits.hpp"
#include "play/thinker.hpp"

#include <foregone/foregone.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {

inline constexpr const char* draw_by_repetition = "A draw: this position has come three times.";

class match {
 public:
  match(chosen_game game, const erased_position& opening, const std::optional<book_file>& book)
      : game_(std::move(game)), history_{{opening, 0}} {
    refuse_if_too_wide(game_, opening, 10'000, "play");
    thinker_ = make_thinker(game_, book);
    ++visits_[identity()];
  }

  [[nodiscard]] const std::string& name() const { return game_.name; }
  /// Whether a proof from the opening is within reach.
  [[nodiscard]] bool solvable() const { return game_.solvable; }
  [[nodiscard]] bool has_scores() const { return game_.scored; }
  [[nodiscard]] std::string move_help() const { return game_.text->move_help(); }
  [[nodiscard]] std::string picture(bool colour) const { return game_.text->draw(now(), colour); }
  /// "X" or "South", if the position says.
  [[nodiscard]] std::string mover() const { return game_.text->mover_name(now()); }
  /// 0 if the player who began is to move, and otherwise 1.
  [[nodiscard]] std::size_t seat() const { return history_.back().seat; }

  /// The payoff for the player to move, if there is no move.
  [[nodiscard]] std::optional<int> payoff() const {
    if (!foregone::is_over(erased_game(game_.rules), now())) return std::nullopt;
    const int value = game_.rules->final_value(now());
    return game_.misere ? -value : value;
  }

  /// Whether this is the third time that play has come to this position, which is a draw unless
  /// there are dice.
  [[nodiscard]] bool repeats() const { return !game_.has_dice() && visits_.at(identity()) >= 3; }

  [[nodiscard]] std::vector<std::string> moves() const {
    std::vector<std::string> names;
    for (const erased_move& m : foregone::legal_moves(erased_game(game_.rules), now())) {
      names.push_back(game_.text->write_move(now(), m));
    }
    return names;
  }

  /// The moves of a record in the game's own notation, or none if it has no such notation. The
  /// match must be at the game's start.
  [[nodiscard]] std::optional<std::vector<std::string>> moves_of_record(
      std::string_view text) const {
    const std::optional<std::vector<erased_move>> moves = game_.text->read_moves(text);
    if (!moves) return std::nullopt;
    std::vector<std::string> names;
    erased_position p = now();
    for (const erased_move& m : *moves) {
      names.push_back(game_.text->write_move(p, m));
      p = game_.rules->play(p, m);
    }
    return names;
  }

  /// The game must not be over. Only a player who keeps nothing else is told how play has gone.
  [[nodiscard]] foregone::expected<analysis> think(const foregone::opponent_options& options,
                                                   memory kept) {
    std::vector<erased_position> earlier;
    if (kept == memory::none) {
      for (const turn& each : history_) earlier.push_back(each.at);
    }
    return thinker_->think(now(), earlier, options, kept);
  }

  /// Makes the move that `text` names, and returns its usual spelling. It throws if there is none.
  std::string play(std::string_view text) {
    const erased_move made = game_.text->try_read_move(now(), text).value();
    std::string name = game_.text->write_move(now(), made);
    turn next = after(made);
    next.seat = game_.rules->same_mover(now(), next.at) ? seat() : 1 - seat();
    history_.push_back(std::move(next));
    ++visits_[identity()];
    return name;
  }

  /// Each ply has a throw of its own, so that to undo a roll does not change it.
  void seed_dice(std::uint64_t seed) { dice_seed_ = foregone::random_source(~seed)(); }

  /// What the die showed, if the last move was a roll.
  [[nodiscard]] std::optional<int> roll() const { return history_.back().roll; }

  void take_back() {
    --visits_[identity()];
    history_.pop_back();
  }

 private:
  struct turn {
    erased_position at;
    std::size_t seat = 0;
    std::optional<int> roll{};  ///< That which led here.
  };

  using turn_key = std::pair<erased_key, std::size_t>;

  [[nodiscard]] const erased_position& now() const { return history_.back().at; }
  [[nodiscard]] turn_key identity() const { return {game_.rules->key(now()), seat()}; }

  [[nodiscard]] turn after(const erased_move& made) const {
    using foregone::pig;
    const pig* const rules = game_.rules_if<pig>();
    if (rules == nullptr || restore<pig::move>(made) == pig::move::hold) {
      return {.at = game_.rules->play(now(), made)};
    }
    foregone::random_source die(dice_seed_ + history_.size());
    const int face = 1 + static_cast<int>(die.below(static_cast<std::uint32_t>(rules->faces)));
    return {.at = erase_position(rules->after_roll(restore<pig::position>(now()), face)),
            .roll = face};
  }

  chosen_game game_;
  std::vector<turn> history_;
  std::map<turn_key, int> visits_;
  std::unique_ptr<thinker> thinker_;
  std::uint64_t dice_seed_ = 0;
};

}  // namespace cli
