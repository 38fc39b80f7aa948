// Gomoku with its size and its rule chosen at run time.
#pragma once

#include <foregone/games/gomoku.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

namespace foregone {
namespace detail {

/// A position holds the board of one of four games of constant size, whose code does the work.
template <int Small, int Large>
class chosen_gomoku {
 public:
  using position = std::variant<gomoku_position<Small, false>, gomoku_position<Small, true>,
                                gomoku_position<Large, false>, gomoku_position<Large, true>>;
  using move = int;  ///< A cell.

  /// The rules for a board of `size` by `size`.
  /// Errors: `bad_input` unless that is 15 or 20.
  [[nodiscard]] static expected<chosen_gomoku> try_make(int size,
                                                        gomoku_rule rule = gomoku_rule::freestyle) {
    if (size != Small && size != Large) {
      return failure(error_kind::bad_input, "gomoku is played on ", Small, " or ", Large,
                     " lines, not ", size);
    }
    chosen_gomoku made;
    made.size_ = size;
    made.exact_ = rule == gomoku_rule::exact_five;
    return made;
  }

  [[nodiscard]] int rows() const { return size_; }
  [[nodiscard]] int columns() const { return size_; }

  [[nodiscard]] std::pair<int, bool> rules_key() const { return {size_, exact_}; }

  [[nodiscard]] position start() const {
    return size_ == Small ? empty_board<Small>() : empty_board<Large>();
  }

  static void moves(const position& p, auto&& offer) {
    for (const move cell : cell_list(p, false)) offer(cell);
  }

  [[nodiscard]] static position play(const position& p, move cell) {
    position next = p;
    std::visit([cell](auto& board) { board.place(cell); }, next);
    return next;
  }

  [[nodiscard]] static outcome payoff(const position& p) {
    return with_board<outcome>(p, [](auto rules, auto& at) { return rules.payoff(at); });
  }

  /// Both players' stones in each row.
  [[nodiscard]] static std::array<std::uint64_t, std::size_t{Large}> key(const position& p) {
    std::array<std::uint64_t, std::size_t{Large}> both{};
    with_board<void>(p, [&](auto rules, auto& at) {
      for (std::size_t row = 0; row < std::size_t{rules.rows}; ++row) {
        both[row] = std::uint64_t{at.stones[0].at[row]} << 32U | at.stones[1].at[row];
      }
    });
    return both;
  }

  [[nodiscard]] static char mark_to_move(const position& p) {
    return with_board<char>(p, [](auto rules, auto& at) { return rules.mark_to_move(at); });
  }

  [[nodiscard]] static char mark_at(const position& p, int cell) {
    return with_board<char>(p, [=](auto rules, auto& at) { return rules.mark_at(at, cell); });
  }

  /// Reads the moves played, such as "h8 i9", as `gomoku` does.
  /// Errors: `bad_input` for a move that is no cell, or is not legal.
  [[nodiscard]] expected<position> try_parse(std::string_view text) const {
    return with_board<expected<position>>(start(), [=](auto rules, auto& /*at*/) {
      const auto read = rules.try_parse(text);
      return read ? expected<position>(*read) : expected<position>(read.error());
    });
  }

  [[nodiscard]] static int plies_left(const position& p) {
    return with_board<int>(p, [](auto rules, auto& at) { return rules.plies_left(at); });
  }

  [[nodiscard]] static value_bounds<> bounds(const position& p) {
    return with_board<value_bounds<>>(p, [](auto rules, auto& at) { return rules.bounds(at); });
  }

  static void promising_moves(const position& p, auto&& offer) {
    for (const move cell : cell_list(p, true)) offer(cell);
  }

  [[nodiscard]] static int priority(const position& p, move cell) {
    return with_board<int>(p, [=](auto rules, auto& at) { return rules.priority(at, cell); });
  }

  [[nodiscard]] static std::optional<move> random_move(const position& p, random_source& random) {
    return with_board<std::optional<move>>(
        p, [&](auto rules, auto& at) { return rules.random_move(at, random); });
  }

  [[nodiscard]] static std::optional<move> playout_move(const position& p, random_source& random) {
    return with_board<std::optional<move>>(
        p, [&](auto rules, auto& at) { return rules.playout_move(at, random); });
  }

  [[nodiscard]] static tally random_playouts(const position& p, int count, random_source& random) {
    return with_board<tally>(
        p, [&](auto rules, auto& at) { return rules.random_playouts(at, count, random); });
  }

 private:
  /// `job(rules, board)` for the board that `p` holds.
  template <class Result, class Job>
  static Result with_board(const position& p, Job job) {
    return std::visit(
        [&]<int Size, bool Exact>(const gomoku_position<Size, Exact>& board) -> Result {
          return job(gomoku<Size, Exact ? gomoku_rule::exact_five : gomoku_rule::freestyle>{},
                     board);
        },
        p);
  }

  template <int Size>
  [[nodiscard]] position empty_board() const {
    if (exact_) return gomoku_position<Size, true>{};
    return gomoku_position<Size, false>{};
  }

  /// The moves are gathered first, so that a caller's code is not compiled for each of the four.
  class cell_list {
   public:
    FOREGONE_NOINLINE cell_list(const position& p, bool promising) {
      const auto add = [this](move cell) { cells_[count_++] = static_cast<std::int16_t>(cell); };
      with_board<void>(p, [&](auto rules, auto& at) {
        return promising ? rules.promising_moves(at, add) : rules.moves(at, add);
      });
    }

    [[nodiscard]] const std::int16_t* begin() const { return cells_; }
    [[nodiscard]] const std::int16_t* end() const { return cells_ + count_; }

   private:
    std::int16_t cells_[std::size_t{Large} * Large];
    int count_ = 0;
  };

  int size_ = Small;
  bool exact_ = false;
};

}  // namespace detail

/// Gomoku with its size and its rule chosen at run time. It plays as `gomoku<size, rule>` does, at
/// the two sizes of tournaments, and a search is compiled only once for them all.
using any_gomoku = detail::chosen_gomoku<15, 20>;

}  // namespace foregone
