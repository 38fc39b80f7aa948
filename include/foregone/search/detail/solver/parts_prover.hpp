// Finding who wins an impartial game by cutting each position down to one part and a Nim heap.
//
// By the Sprague-Grundy theorem, independent parts win and lose as one Nim heap does. So, as
// Lemoine and Viennot do, only the smaller parts are valued, and the search goes on in the largest.
// That keeps who wins, but not how soon.
#pragma once

#include <foregone/core/detail/grundy_search.hpp>
#include <foregone/search/detail/solver/prover.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

template <class Game>
struct split_game {
  struct position {
    position_of<Game> part = position_of<Game>();
    nimber heap = 0;
    bool has_part = true;
  };

  /// A move in the part, or else one that leaves `heap`.
  struct move {
    move_of<Game> made = move_of<Game>();
    nimber heap = 0;
    bool in_part = true;
  };

  const Game* rules;
  grundy_search<Game>* values;
  maybe_failure* fault;  ///< Once a part cannot be valued, there are no moves, so the search ends.

  constexpr void moves(const position& p, auto&& offer) const {
    if (*fault) return;
    if (p.has_part) rules->moves(p.part, [&](const move_of<Game>& made) { offer(move{made}); });
    for (nimber left = 0; left < p.heap; ++left) offer(move{.heap = left, .in_part = false});
  }

  [[nodiscard]] constexpr position play(const position& p, const move& m) const {
    if (!m.in_part) return {p.part, m.heap, p.has_part};
    position next{.heap = p.heap, .has_part = false};
    if (*fault) return next;
    const offers<position_of<Game>>* const parts = values->parts_of(rules->play(p.part, m.made));
    if (parts == nullptr) *fault = values->cause();
    if (parts == nullptr || parts->size() == 0) return next;
    const position_of<Game>* const largest = largest_of(*parts);
    for (const position_of<Game>& part : *parts) {
      if (&part == largest) continue;
      const expected<heap> value = values->value(part);
      if (!value) {
        *fault = value.error();
        break;
      }
      next.heap ^= static_cast<nimber>(*value);
    }
    return {*largest, next.heap};
  }

  [[nodiscard]] constexpr std::pair<key_of<Game>, std::uint32_t> key(const position& p) const {
    return {p.has_part ? detail::class_key(*rules, p.part) : key_of<Game>{},
            p.has_part ? p.heap : ~p.heap};
  }

 private:
  /// The first of the parts that has the most moves.
  [[nodiscard]] constexpr const position_of<Game>* largest_of(
      const offers<position_of<Game>>& parts) const {
    const position_of<Game>* largest = parts.begin();
    if (parts.size() == 1) return largest;
    std::size_t most = 0;
    for (const position_of<Game>& part : parts) {
      std::size_t count = 0;
      rules->moves(part, [&count](const move_of<Game>& /*made*/) { ++count; });
      if (count <= most) continue;
      most = count;
      largest = &part;
    }
    return largest;
  }
};

/// Half of the memory is for the values of parts. Those are not shared, so one thread works.
template <class Game>
class parts_prover {
 public:
  constexpr explicit parts_prover(std::size_t memory) : memory_(memory / 2), kept_(memory_) {}

  constexpr expected<solution<Game>> prove(const Game& rules, const position_of<Game>& p,
                                           const solve_options& options, budget& limits) {
    // Its table is put back only if all goes well, since a part that cannot be valued spoils it.
    search borrowed = std::exchange(kept_, search(memory_));
    budget for_parts = limits;
    static_cast<void>(for_parts.take(memory_));
    grundy_search<Game> values(rules, for_parts);
    maybe_failure fault;
    const auto found = borrowed.prove({&rules, &values, &fault}, {p},
                                      {.distance = false, .progress = options.progress}, limits);
    const std::uint64_t in_parts = values.nodes() - for_parts.nodes();
    limits.count(in_parts);
    if (fault) return *fault;
    if (found || limits.spent()) kept_ = std::move(borrowed);
    if (!found) return found.error();
    solution<Game> whole{.value = found->value, .nodes = found->nodes + in_parts};
    if (found->best) whole.best = found->best->made;
    return whole;
  }

 private:
  using search = prover<split_game<Game>, false>;

  std::size_t memory_;
  search kept_;
};

}  // namespace foregone::detail
