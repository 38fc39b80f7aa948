// `valued` of a sum: a chain of constants for each part, and one for each addition.
#pragma once

#include <foregone/hana/sum_game.hpp>
#include <foregone/partizan/detail/form_chain.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// The addition of the forms in which two chains ended, as the work of a `forming_job`.
template <class First, class Second>
struct adding_work {
  using key = std::uint64_t;

  form_algebra table;

  constexpr hash_map<key, form_id>& known() { return table.sums; }

  constexpr form_id advance(std::uint64_t fuel, bool /*is_first*/) {
    const form_id g = detail::decode(table, form_code(First::state.words, First::state.size, true));
    const form_id h =
        detail::decode(table, form_code(Second::state.words, Second::state.size, true));
    return table.sum(g, h, table.sums.size() + static_cast<std::size_t>(fuel));
  }
};

/// From the ends of two chains to that of their sum, all as Hana's types. A failure is passed on.
template <int Effort>
struct add_ends {
  template <class First, class Second>
  constexpr auto operator()(boost::hana::basic_type<First> /*first*/,
                            boost::hana::basic_type<Second> /*second*/) const {
    if constexpr (!succeeded<First>) {
      return boost::hana::type_c<First>;
    } else if constexpr (!succeeded<Second>) {
      return boost::hana::type_c<Second>;
    } else {
      return boost::hana::type_c<chain_end<forming_job<adding_work<First, Second>>, Effort>>;
    }
  }
};

/// From the index of a part to the end of its chain, which is the one that `valued` of it alone
/// has.
template <int Effort, auto Rules, auto... Position>
struct end_of_part {
  template <std::size_t I>
  constexpr auto operator()(boost::hana::size_t<I> /*index*/) const {
    return boost::hana::type_c<
        forming_end<Effort, boost::hana::at_c<I>(Rules.parts), boost::hana::at_c<I>(Position)...>>;
  }
};

template <class... Games>
struct forming_chain<sum_game<Games...>> {
  template <int Effort, auto Rules, auto... Position>
  static constexpr auto last_link() {
    const end_of_part<Effort, Rules, position_of<sum_game<Games...>>(Position)...> end_of;
    return boost::hana::fold_left(boost::hana::transform(part_indices<Games...>, end_of),
                                  add_ends<Effort>{});
  }

  template <int Effort, auto Rules, auto... Position>
  using end = typename decltype(last_link<Effort, Rules, Position...>())::type;
};

}  // namespace foregone::detail
