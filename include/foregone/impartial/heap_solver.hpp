// `heap_solver`: the name of a `grundy_solver` for heap rules, or for `misere` of them.
#pragma once

#include <foregone/impartial/grundy_solver.hpp>

#include <utility>

namespace foregone {

/// It is no alias, since Clang deduces the arguments of one only from version 19 on.
template <class Rules>
  requires(heap_rules<Rules> || detail::misere_game_of_heaps<Rules>)
struct heap_solver : grundy_solver<Rules> {
  constexpr explicit heap_solver(Rules rules, const grundy_options& options = {})
      : grundy_solver<Rules>(std::move(rules), options) {}
};

}  // namespace foregone
