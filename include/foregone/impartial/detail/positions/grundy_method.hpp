// How rules are valued: a game by a search, and heaps one by one.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/grundy_search.hpp>
#include <foregone/impartial/detail/positions/heap_moves.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace foregone::detail {

/// It is specialized for exact types, so a game that derives from one of them is searched. An
/// object keeps what it learns, so it must always be given the same rules. Each function takes a
/// copy of the budget, and counts against it all that the object holds.
template <class Game>
class grundy_method {
 public:
  constexpr expected<heap> value(const Game& rules, const position_of<Game>& p,
                                 const grundy_options& /*options*/, budget limits) {
    if (const auto& fault = audited(rules, p, limits)) return *fault;
    search_.resume(rules, limits);
    const expected<heap> found = search_.value(p);
    if (!found) return stop(found.error());
    if (const auto& fault = audited(rules, p, limits)) return *fault;
    return *found;
  }

  /// The moves of `p` that leave the value `target`, in the order offered.
  constexpr expected<std::vector<move_of<Game>>> moves_to(heap target, const Game& rules,
                                                          const position_of<Game>& p,
                                                          const grundy_options& options,
                                                          budget limits) {
    if (const auto& fault = audited(rules, p, limits)) return *fault;
    offers<move_of<Game>> moves;
    if (!moves.list(limits, [&](const auto& offer) { rules.moves(p, offer); })) {
      return limits.cause(0, " positions");
    }
    search_.resume(rules, limits);
    std::vector<move_of<Game>> found;
    for (const move_of<Game>& m : moves) {
      if (options.first != 0 && found.size() == options.first) break;
      const auto reaches = search_.has_value(rules.play(p, m), target);
      if (!reaches) return stop(reaches.error());
      if (*reaches) found.push_back(m);
    }
    if (const auto& fault = audited(rules, p, limits)) return *fault;
    return found;
  }

 private:
  /// If the memory is full it forgets its positions, so that a later call has room.
  constexpr failure stop(const failure& cause) {
    if (cause.kind() == error_kind::out_of_memory) {
      forgotten_moves_ += search_.moves_listed();
      search_ = {};
    }
    return cause;
  }

  constexpr const maybe_failure& audited(const Game& rules, const position_of<Game>& p,
                                         const budget& limits) {
    return audit_.keep_up(rules, p, forgotten_moves_ + search_.moves_listed(), limits);
  }

  audit<Game, laws_of_tables> audit_;
  std::uint64_t forgotten_moves_ = 0;
  grundy_search<Game> search_;
};

/// The value of heaps is the XOR of theirs.
template <class Heaps>
  requires bare_heap_rules<Heaps> || game_of_heaps<Heaps>
class grundy_method<Heaps> {
 public:
  constexpr expected<heap> value(const Heaps& rules, const heap_list& p,
                                 const grundy_options& options, budget limits) {
    if (!values_) values_.emplace(detail::heap_rules_of(rules));
    if (const auto cause = values_->reach(detail::largest_of(p), options, limits)) return *cause;
    return values_->sum(p);
  }

  constexpr expected<heap_moves<heap_rules_in<Heaps>>> moves_to(heap target, const Heaps& rules,
                                                                const heap_list& p,
                                                                const grundy_options& options,
                                                                budget limits) {
    const expected<heap> sum = value(rules, p, options, limits);
    if (!sum) return sum.error();
    const heap change = *sum ^ target;
    return detail::moves_to_goal(*values_, p, options, limits,
                                 [change](heap from) { return from ^ change; });
  }

 private:
  std::optional<heap_values<heap_rules_in<Heaps>>> values_;
};

}  // namespace foregone::detail
