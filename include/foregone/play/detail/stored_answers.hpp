// A table or a book, of whichever kind, from which an opponent answers without a search.
#pragma once

#include <foregone/play/detail/proofs.hpp>
#include <foregone/search/detail/tables/fingerprint.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace foregone::detail {

template <class Table, class Game>
concept table_of = requires(const Table& table, const position_of<Game>& p) {
  { table.find(p) } -> std::same_as<std::optional<solution<Game>>>;
  { table.rules() } -> std::convertible_to<const Game&>;
};

template <game Game>
class stored_answers {
 public:
  template <table_of<Game> Table>
  void use(const Table& table) {
    table_ = &table;
    checked_ = false;
    choose_ = [](stored_answers& self, turn<Game>& now) {
      return self.choose_from(*static_cast<const Table*>(self.table_), now);
    };
  }

  /// False if there is no table, or it lacks the position, or it is for other rules.
  bool choose(turn<Game>& now) { return table_ != nullptr && choose_(*this, now); }

 private:
  bool choose_from(const auto& table, turn<Game>& now) {
    const std::optional<solution<Game>> known = table.find(now.at);
    if (!known || !suits(table.rules(), now)) return false;

    // A book may have the position, and not all of those that follow.
    payoff_reader<Game> payoffs;
    std::vector<move_value<Game>> values;
    for (const move_of<Game>& made : now.moves) {
      const std::optional<solution<Game>> reply = table.find(now.rules.play(now.at, made));
      if (!reply) return detail::choose_solved(now, *known);
      values.push_back(detail::value_of_move(now.rules, now.at, made, *reply, payoffs));
    }
    return detail::choose_among(now, values);
  }

  /// A table need not know where it starts, so its rules are compared at the first position in it.
  bool suits([[maybe_unused]] const Game& its_rules, turn<Game>& now) {
    if constexpr (!std::is_empty_v<Game>) {
      if (!checked_) {
        const auto theirs = detail::fingerprint_of(its_rules, now.at, {});
        checked_ = theirs.value().serves(detail::fingerprint_of(now.rules, now.at, {}).value());
      }
      if (!checked_) now.refusal = failure(error_kind::bad_input, "the table is for other rules");
    }
    return !now.refusal;
  }

  const void* table_ = nullptr;
  bool (*choose_)(stored_answers&, turn<Game>&) = nullptr;
  bool checked_ = false;
};

}  // namespace foregone::detail
