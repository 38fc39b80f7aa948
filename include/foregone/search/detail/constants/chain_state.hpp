// The solver's table and line, in a form that passes from one constant evaluation to the next.
//
// A compiler keeps every link of a chain, at some 70 bytes a number, so a link cannot afford a copy
// of the whole search. It holds only the entries and positions that it made, and points to the
// earlier links for the rest. Elements past the last one written cost a compiler nothing.
//
// Of a position on the line it keeps only the window. The next link searches it afresh, which is
// quick, since this table forgets nothing.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/search/detail/constants/long_walk.hpp>
#include <foregone/search/detail/constants/window_search.hpp>
#include <foregone/search/detail/solver/proof.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace foregone::detail {

/// Room for a `T` whose constructor does not run until it is assigned.
template <class T>
union vacancy {
  char none;
  T held;

  // `std::construct_at` comes with <vector>, which needs it; <memory> is slow to include.
  constexpr vacancy& operator=(const T& value) {
    std::construct_at(&held, value);
    return *this;
  }
  constexpr operator const T&() const { return held; }  // NOLINT(google-explicit-constructor)
};

/// An array of these costs nothing until it is written.
template <class T>
using lazy = std::conditional_t<std::is_trivially_default_constructible_v<T>, T, vacancy<T>>;

/// It serves `Proofs` proofs, one after another.
template <keyed_game Game, std::size_t Proofs>
struct chain_state {
  using key = key_of<Game>;
  using number = score_of<Game>;
  using search = window_search<Game, chain_state>;

  // With this much fuel even the cheapest rules use over half of an evaluation's budget, so the
  // number of links bounds the compiler's time and memory whatever the game.
  static constexpr std::uint32_t most_fuel = short_evaluations ? 8192 : 16384;
  static constexpr int most_links = short_evaluations ? 400 : 200;
  /// A unit of fuel stores at most one entry and adds at most one position, which gets a hint.
  static constexpr std::uint32_t capacity = most_fuel + 8;

  /// The table is a hash table of linked lists. An entry is never changed: a newer one for the same
  /// key goes before it. Its address is its link's number times 2^17, plus its index there.
  static constexpr std::uint32_t list_count = 32'749;  // a prime
  struct directory {
    std::uint32_t newest[list_count];
  };
  struct link_list {
    const chain_state* at[unsigned{most_links} + 1];
  };
  struct history_weights {
    std::int16_t at[small_history];
  };

  struct result_list {
    std::size_t begun = 0;
    std::size_t proved = 0;
    solution<Game> at[Proofs == 0 ? 1 : Proofs]{};
  };

  // These are copied from the link before.
  std::uint32_t link_number = 0;
  result_list results{};
  proof<Game> goal{};
  search_status status = search_status::open;
  std::uint64_t nodes = 0;
  std::size_t depth = 0;  ///< Of the line.
  line_watch<Game> watch{};
  history_weights weights{};
  link_list links{};
  directory lists{};

  /// The line is this link's positions, on top of the first `count_below` of `below`, and so on.
  const chain_state* below = nullptr;
  std::uint32_t count_below = 0;
  std::uint32_t count = 0;

  // One array for each field, since GCC keeps 200 bytes for every copy that it makes of a struct.
  lazy<position_of<Game>> positions[capacity]{};
  number alphas[capacity]{};
  number betas[capacity]{};
  number bests[capacity]{};  ///< These two are for `long_walk`.
  std::uint32_t firsts[capacity]{};

  std::uint32_t entries = 0;
  lazy<key> keys[capacity]{};
  number lows[capacity]{};
  number highs[capacity]{};
  std::uint64_t notes[capacity]{};  ///< From the low bit: the hint, the searches, the next address.

  number low = 0;  ///< What `recall` has found. GCC would keep a struct that it returned.
  number high = 0;

  /// Gives the note of the newest entry for a key, or else `no_hint`.
  constexpr std::uint32_t recall(parameter<key> identity) {
    for (std::uint64_t at = lists.newest[list_of(identity)]; at != 0;) {
      const chain_state* const link = at >> 17U == link_number ? this : links.at[at >> 17U];
      const std::uint64_t note = link->notes[at &= 0x1'ffffU];
      if (key_traits<key>::equal(link->keys[at], identity)) {
        return low = link->lows[at], high = link->highs[at], note & 0xff'ffffU;
      }
      at = note >> 24U;
    }
    return low = -unbounded<Game>, high = unbounded<Game>, no_hint;
  }

  constexpr void record(parameter<key> identity, number at_least, number at_most,
                        std::uint32_t hint, std::uint32_t searches) {
    const std::uint32_t note = recall(identity);
    const std::uint64_t list = list_of(identity);
    keys[entries] = identity, lows[entries] = low > at_least ? low : at_least,
    highs[entries] = high < at_most ? high : at_most,
    notes[entries] = std::uint64_t{lists.newest[list]} << 24U |
                     (note >> 16U == 0xff ? 0xff : (note >> 16U) + searches) << 16U |
                     (hint == no_hint ? note & 0xffffU : hint),
    lists.newest[list] = link_number << 17U | entries, entries += 1;
  }

  [[nodiscard]] constexpr table_entry<number> find(parameter<key> identity,
                                                   std::uint64_t /*hash*/) {
    const std::uint32_t note = recall(identity);
    return {low, high, static_cast<std::uint16_t>(note),
            high < unbounded<Game> || low > -unbounded<Game>,
            static_cast<std::uint8_t>(note >> 16U)};
  }

  constexpr void store(parameter<key> identity, std::uint64_t /*hash*/,
                       const table_entry<number>& more) {
    record(identity, more.low, more.high, more.hint, more.searches);
  }

  /// A number is its own hash here: GCC finds an element at once if all before it are written.
  constexpr std::uint64_t list_of(parameter<key> identity) const {
    if constexpr (word_key<key>) {
      return identity % list_count;
    } else {
      return key_traits<key>::hash(identity) % list_count;
    }
  }

  constexpr void prefetch(std::uint64_t /*hash*/) const {}

  /// Works on the proof for about `fuel` nodes, and gives the fuel that it used.
  constexpr std::uint64_t advance(const Game& rules, std::uint64_t fuel) {
    search searcher;
    // Without rows for the key, the history knows too little to help a choice among a few moves.
    const bool learns = goal.breadth > 5 && !goal.plain && !has_priority<Game>;
    if (learns) searcher.order.history.wake();
    std::int16_t* const learnt = searcher.order.history.weights.data();
    for (std::size_t i = 0; learns && i < small_history; ++i) learnt[i] = weights.at[i];

    while (status == search_status::open && !goal.done() && searcher.fuel_used < fuel) {
      if constexpr (has_bare_rules<Game>) {
        if (goal.plain && depth > 1) {
          long_walk<Game, chain_state> walk(rules, *this);
          std::uint64_t steps = 0;
          for (const std::uint64_t left = fuel - searcher.fuel_used;
               depth > 1 && status == search_status::open && walk.nodes + steps < left; steps += 1)
            walk.step();
          searcher.nodes += walk.nodes, searcher.fuel_used += walk.nodes + steps;
          if (walk.payoffs.failed()) status = search_status::bad_payoff;
          continue;
        }
      }
      searcher.watch = watch;
      resume(rules, searcher);
      // In a long game it only has to leave the root.
      searcher.run(goal.plain && has_bare_rules<Game> ? 1 : fuel - searcher.fuel_used);
      watch = searcher.watch;
      if (searcher.status == search_status::open) {
        put_away(searcher);
      } else if (searcher.status == search_status::long_game) {
        goal.plain = true, depth = 0, count = 0, count_below = 0, below = nullptr;
      } else if (searcher.status != search_status::answered) {
        status = searcher.status;
      } else if (depth == 0) {
        goal.learn(searcher.now.best, searcher.now.best_place);
      }
    }
    for (std::size_t i = 0; learns && i < small_history; ++i) weights.at[i] = learnt[i];
    nodes += searcher.nodes;
    return searcher.fuel_used;
  }

  constexpr void keep(parameter<position_of<Game>> p, number alpha, number beta,
                      number best = -unbounded<Game>, std::uint32_t first = 0) {
    positions[count] = p, alphas[count] = alpha, betas[count] = beta, bests[count] = best,
    firsts[count] = first, count += 1, depth += 1;
  }

  constexpr void descend(parameter<position_of<Game>> p, parameter<key> identity, number alpha,
                         number beta) {
    keep(p, alpha, beta), status = watch.inspect(identity, alpha, beta, depth, true, false);
  }

  constexpr void take_last(position_of<Game>& p, number& alpha, number& beta, number& best,
                           std::uint32_t& first) {
    while (count == 0 && count_below == 0) count_below = below->count_below, below = below->below;
    const chain_state* const link = count > 0 ? this : below;
    const std::uint32_t top = count > 0 ? count -= 1 : count_below -= 1;
    p = link->positions[top], alpha = link->alphas[top], beta = link->betas[top],
    best = link->bests[top], first = link->firsts[top], depth -= 1;
  }

 private:
  /// Takes up the last position of the line, or else the next question.
  constexpr void resume(const Game& rules, search& searcher) {
    question<number> asked = goal.question();
    position_of<Game> p = goal.root;
    std::uint32_t first = 0;
    if (number best = 0; depth != 0) take_last(p, asked.alpha, asked.beta, best, first);
    asked.in_order = asked.in_order && depth == 0;
    searcher.begin(rules, *this, p, asked, depth);
  }

  constexpr void put_away(const search& searcher) {
    for (const frame<Game>* f = searcher.line.bottom; f != searcher.line.top; f += 1) {
      keep(f->node.at, f->alpha, f->beta);
      if (goal.plain || f->awaited >= no_hint) continue;
      record(f->node.identity, least_unfinished<Game>, greatest_unfinished<Game>, f->awaited, 0);
    }
    keep(searcher.now.node.at, searcher.now.alpha, searcher.now.beta);
  }
};

}  // namespace foregone::detail
