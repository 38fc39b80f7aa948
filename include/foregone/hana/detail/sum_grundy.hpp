// Grundy values and winning moves of a sum, from its parts. Nothing searches their product.
#pragma once

#include <foregone/hana/sum_game.hpp>
#include <foregone/impartial/detail/positions/grundy_method.hpp>

#include <cstddef>
#include <vector>

namespace foregone::detail {

/// Each part has a method of its own for as long as it is worked on, and so has all the memory.
template <class... Games>
struct grundy_method<sum_game<Games...>> {
  using sum = sum_game<Games...>;
  using moves = std::vector<move_of<sum>>;

  /// `each`, if given, is filled with the values of the parts.
  static constexpr expected<heap> value(const sum& rules, const position_of<sum>& p,
                                        const grundy_options& options, budget limits,
                                        heap* each = nullptr) {
    const auto add_part = [&, &rules = rules, &p = p, &options = options](
                              const expected<heap>& total, auto i) -> expected<heap> {
      if (!total) return total;
      const expected<heap> found =
          method_for(rules.parts[i]).value(rules.parts[i], p[i], options, limits);
      if (!found) return found;
      if (each != nullptr) each[i] = *found;
      return *total ^ *found;
    };
    return boost::hana::fold_left(part_indices<Games...>, expected<heap>(heap{0}), add_part);
  }

  /// A move changes one part, and must change its value by the same bits as the whole.
  static constexpr expected<moves> moves_to(heap target, const sum& rules,
                                            const position_of<sum>& p, grundy_options options,
                                            budget limits) {
    heap each[sizeof...(Games)]{};
    const expected<heap> total = value(rules, p, options, limits, each);
    if (!total) return total.error();
    const heap change = *total ^ target;
    const std::size_t wanted = options.first;
    moves found;
    maybe_failure cause;
    boost::hana::for_each(part_indices<Games...>, [&](auto i) {
      if (cause || change == 0 || (wanted != 0 && found.size() == wanted)) return;
      if (wanted != 0) options.first = wanted - found.size();
      const auto local = method_for(rules.parts[i])
                             .moves_to(each[i] ^ change, rules.parts[i], p[i], options, limits);
      if (!local) {
        cause = local.error();
        return;
      }
      for (const auto& m : *local) found.push_back(detail::move_in_part<sum, i>(m));
    });
    if (cause) return *cause;
    return found;
  }

  template <class Game>
  static constexpr grundy_method<Game> method_for(const Game& /*part*/) {
    return {};
  }
};

}  // namespace foregone::detail
