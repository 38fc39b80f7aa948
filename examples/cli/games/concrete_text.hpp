// A `game_text` from the library's notation of a game.
#pragma once

#include "games/game_text.hpp"
#include "text.hpp"

#include <foregone/io/game_notations.hpp>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {

/// The marks of a board, without its coordinates.
[[nodiscard]] std::string marks_of(const auto& rules, const auto& p, int rows, int columns) {
  std::string text;
  for (int cell = 0; cell < rows * columns; ++cell) {
    text += rules.mark_at(p, cell);
    text += cell % columns == columns - 1 ? '\n' : ' ';
  }
  return text;
}

template <foregone::has_notation Game>
class concrete_text final : public game_text {
  using typed_position = foregone::position_of<Game>;
  using typed_move = foregone::move_of<Game>;

 public:
  explicit concrete_text(Game rules) : rules_(std::move(rules)) {}

  [[nodiscard]] std::string draw(const position& p, bool colour) const override {
    return foregone::draw(rules_, typed(p), {.colour = colour});
  }

  [[nodiscard]] std::string sketch(const position& p) const override {
    const typed_position at = typed(p);
    if constexpr (requires { rules_.mark_at(at, rules_.rows()); }) {
      return marks_of(rules_, at, rules_.rows(), rules_.columns());
    } else if constexpr (requires { rules_.mark_at(at, Game::rows); }) {
      return marks_of(rules_, at, Game::rows, Game::columns);
    } else if constexpr (std::same_as<typed_position, foregone::heap_list>) {
      std::vector<std::string> sizes;
      for (const foregone::heap size : at) sizes.push_back(std::to_string(size));
      return sizes.empty() ? "0" : joined(sizes, "+");
    } else if constexpr (std::same_as<Game, foregone::take_away>) {
      return std::to_string(at);
    } else {
      return draw(p, false);
    }
  }

  [[nodiscard]] std::string mover_name(const position& p) const override {
    return foregone::mover_name(rules_, typed(p));
  }

  [[nodiscard]] std::string write_move(const position& p, const move& m) const override {
    return foregone::write_move(rules_, typed(p), restore<typed_move>(m));
  }

  [[nodiscard]] std::string move_help() const override {
    return foregone::notation<Game>::move_help;
  }

  [[nodiscard]] foregone::expected<position> try_read_position(
      std::string_view text) const override {
    const auto p = foregone::try_read_position(rules_, text);
    if (!p) return p.error();
    return erase_position(*p);
  }

  [[nodiscard]] foregone::expected<move> try_read_move(const position& p,
                                                       std::string_view text) const override {
    const auto m = foregone::try_read_move(rules_, typed(p), text);
    if (!m) return m.error();
    return erase_move(*m);
  }

  [[nodiscard]] std::optional<std::vector<move>> read_moves(
      [[maybe_unused]] std::string_view text) const override {
    if constexpr (requires { foregone::notation<Game>::read_moves(rules_, text); }) {
      std::vector<move> moves;
      for (const typed_move& m : foregone::notation<Game>::read_moves(rules_, text).value()) {
        moves.push_back(erase_move(m));
      }
      return moves;
    }
    return std::nullopt;
  }

 private:
  static typed_position typed(const position& p) { return restore<typed_position>(p); }

  Game rules_;
};

}  // namespace cli
