// A game in progress, as `foregone play` and `foregone review` see it.
#pragma once

#include "games/games.hpp"
#include "games/search_limits.hpp"
#include "play/thinker.hpp"

#include <foregone/foregone.hpp>

#include <cstddef>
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

  /// Whether this is the third time that play has come to this position, which is a draw.
  [[nodiscard]] bool repeats() const { return visits_.at(identity()) >= 3; }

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

  /// The game must not be over.
  [[nodiscard]] foregone::expected<analysis> think(const foregone::opponent_options& options,
                                                   memory kept) {
    return thinker_->think(now(), options, kept);
  }

  /// Makes the move that `text` names, and returns its usual spelling. It throws if there is none.
  std::string play(std::string_view text) {
    const erased_move made = game_.text->try_read_move(now(), text).value();
    std::string name = game_.text->write_move(now(), made);
    const erased_position next = game_.rules->play(now(), made);
    history_.push_back({next, game_.rules->same_mover(now(), next) ? seat() : 1 - seat()});
    ++visits_[identity()];
    return name;
  }

  void take_back() {
    --visits_[identity()];
    history_.pop_back();
  }

 private:
  struct turn {
    erased_position at;
    std::size_t seat;
  };

  using turn_key = std::pair<erased_key, std::size_t>;

  [[nodiscard]] const erased_position& now() const { return history_.back().at; }
  [[nodiscard]] turn_key identity() const { return {game_.rules->key(now()), seat()}; }

  chosen_game game_;
  std::vector<turn> history_;
  std::map<turn_key, int> visits_;
  std::unique_ptr<thinker> thinker_;
};

}  // namespace cli
