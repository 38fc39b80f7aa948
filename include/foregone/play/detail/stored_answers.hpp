// A table or a book, of whichever kind, from which an opponent answers without a search.
#pragma once

#include <foregone/core/detail/chosen_dice.hpp>
#include <foregone/play/detail/proofs.hpp>
#include <foregone/search/detail/outlook/prospect.hpp>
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

template <game_or_chance_game Game>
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
    if constexpr (game<Game>) {
      return choose_among_replies(table, *known, now);
    } else {
      for (std::size_t i = 0; i < now.moves.size(); ++i) rate_throw(table, i, now);
      return !now.refusal && detail::choose_solved(now, *known);
    }
  }

  /// A book may have the position, and not all of those that follow.
  static bool choose_among_replies(const auto& table, const solution<Game>& known,
                                   turn<Game>& now) {
    payoff_reader<Game> payoffs;
    std::vector<move_value<Game>> values;
    for (const move_of<Game>& made : now.moves) {
      const std::optional<solution<Game>> reply = table.find(now.rules.play(now.at, made));
      if (!reply) return detail::choose_solved(now, known);
      values.push_back(detail::value_of_move(now.rules, now.at, made, *reply, payoffs));
    }
    return detail::choose_among(now, values);
  }

  /// Proves the move at `index`, if the table has all its landings.
  static void rate_throw(const auto& table, std::size_t index, turn<Game>& now) {
    landing_list<Game> landings;
    landings.list(now.rules, now.at, now.moves[index]);
    if (landings.fault != dice_fault::none) now.refusal = detail::failure_of(landings.fault);
    constexpr double both_shares = keeps_score<Game> ? 0 : 1;
    bounded_mean mean;
    for (const auto& [next, weight] : landings) {
      const std::optional<solution<Game>> reply = table.find(next);
      if (!reply) return;
      const value_bounds<double> rest =
          detail::sum_of({both_shares, both_shares}, detail::negated(reply->value));
      mean.add(foregone::same_mover(now.rules, now.at, next) ? reply->value : rest, weight,
               landings.total());
    }
    const std::int64_t reward = detail::move_score(now.rules, now.at, now.moves[index]);
    now.prove(index, detail::sum_of(mean.bounds(), detail::bounds_on(reward)));
  }

  /// A table need not know where it starts, so its rules are compared at the first position in it.
  bool suits([[maybe_unused]] const Game& its_rules, turn<Game>& now) {
    if constexpr (!std::is_empty_v<Game>) {
      if (!checked_) {
        const auto theirs = detail::fingerprint_of(detail::as_listed(its_rules), now.at, {});
        checked_ = theirs.value().serves(
            detail::fingerprint_of(detail::as_listed(now.rules), now.at, {}).value());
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
