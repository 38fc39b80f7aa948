// Proving draws by endless play: the textbook's retrograde analysis, in the solver's turns.
//
// The table builder does the same in far less memory. But it is several times this code, which
// every program that calls `solve` would have to compile, and a contest entry to hold.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/solver/move_graph.hpp>
#include <foregone/search/detail/tables/survey.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone::detail {

/// Every position that play can reach from a root, in a game without scores. One word says what is
/// known of each:
///
///   11pp...p  won in p plies
///   10pp...p  lost in p plies
///   0mmm...m  m moves are not yet known to lose. If it stays so, the position is a draw.
template <keyed_game Game>
class endless_draws {
 public:
  /// While it lists the positions, `interlude` is told after each how many moves have been played.
  /// It may do other work, or say false to stop.
  template <class Interlude>
  [[nodiscard]] constexpr maybe_failure run(const Game& rules, const position_of<Game>& root,
                                            budget& limits, Interlude& interlude) {
    explorer positions(rules, known_, limits);
    visitor<Interlude> lister{rules, known_, interlude, move_graph(limits)};
    move_graph& graph = lister.graph;
    const auto moves_of = [this](std::uint32_t number) {
      return known_[number] < lost ? known_[number] : 0;
    };
    const bool is_done = positions.start_from(root) && positions.run(lister) &&
                         graph.reverse(known_.size(), moves_of) && work_back(graph, limits);
    if (lister.payoffs.failed()) return lister.payoffs.cause();
    positions.too_large = positions.too_large || graph.too_large;
    if (!is_done) return positions.cause();
    if (longest_ > most_table_plies) return detail::too_many_plies();
    graph.release();
    return {};
  }

  [[nodiscard]] constexpr std::optional<score_of<Game>> find_rating(
      const key_of<Game>& identity) const {
    const std::uint32_t* const known = known_.find(identity);
    if (known == nullptr) return std::nullopt;
    if (*known < lost) return 0;
    return (*known < won ? -1 : 1) * (score_limit - static_cast<int>(*known & plies));
  }

 private:
  using explorer = survey<Game, std::uint32_t>;

  static constexpr std::uint32_t lost = 2U << 30U;
  static constexpr std::uint32_t won = 3U << 30U;
  static constexpr std::uint32_t plies = (1U << 30U) - 1;

  template <class Interlude>
  struct visitor {
    const Game& rules;
    hash_map<key_of<Game>, std::uint32_t>& known;
    Interlude& interlude;
    move_graph graph;
    payoff_reader<Game> payoffs{};
    std::uint64_t played = 0;

    static constexpr bool offered(const auto& /*position*/, const auto& /*move*/) { return true; }

    constexpr bool arrived(const move_taken& made, std::uint32_t number) {
      return graph.add(2 * number + (made.extra_turn ? 1 : 0));
    }

    constexpr bool listed(std::uint32_t number, const position_of<Game>& p, std::uint32_t moves) {
      static_assert(!move_graph::is_dense(explorer::batch - 1, 0), "its moves must have arrived");
      played += moves;
      if (move_graph::is_dense(moves, known.size()) && !graph.fold(number, moves, known.size())) {
        return false;
      }
      const int payoff = moves == 0 ? payoffs(rules, p) : 0;
      known[number] = moves;
      if (payoff != 0) known[number] = payoff > 0 ? won : lost;
      return !payoffs.failed() && interlude(played);
    }
  };

  /// Positions are decided in order of distance. So the first winning move found is the fastest,
  /// and the last losing move the slowest.
  constexpr bool work_back(move_graph& graph, budget& limits) {
    const std::size_t count = known_.size();
    buffer<std::uint32_t> queue = graph.spare_room();
    if (!limits.reserve(queue, count)) return false;
    std::uint32_t* const known = &known_[0];
    std::uint32_t* tail = queue.data();
    for (std::uint32_t i = 0; i < count; ++i) {
      if (known[i] >= lost) *tail++ = i;
    }
    for (const std::uint32_t* head = queue.data(); head != tail; ++head) {
      if (!std::is_constant_evaluated() && tail - head > 24) graph.prefetch(head, known);
      const std::uint32_t after = known[*head];
      longest_ = after & plies;
      graph.for_each_into(*head, [&](std::uint32_t from, bool extra_turn) {
        if (known[from] >= lost) return false;
        const std::uint32_t gain = (extra_turn ? after : after ^ (won ^ lost)) + 1;
        if (gain < won && --known[from] > 0) return true;
        known[from] = gain;
        *tail++ = from;
        return false;
      });
      if (!limits.spend()) return false;
    }
    limits.release(queue);
    return true;
  }

  hash_map<key_of<Game>, std::uint32_t> known_;
  std::uint32_t longest_ = 0;  // the most plies of any win or loss
};

}  // namespace foregone::detail
