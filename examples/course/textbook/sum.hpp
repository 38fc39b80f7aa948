// A sum of games of different types, and its Grundy value, as a student would write them.
#pragma once

#include <foregone/foregone.hpp>

#include <boost/hana/at.hpp>
#include <boost/hana/fold_left.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/range.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/zip_with.hpp>

#include <cstddef>

namespace textbook {

namespace fg = foregone;
namespace hana = boost::hana;

// A turn is one move in one of the parts.
template <fg::impartial_game... Games>
struct sum {
  using position = hana::tuple<fg::position_of<Games>...>;
  using move = position;  // what it leaves

  hana::tuple<Games...> parts;

  constexpr void moves(const position& p, auto&& offer) const {
    hana::for_each(hana::range_c<std::size_t, 0, sizeof...(Games)>, [&](auto i) {
      for (const auto& made : fg::legal_moves(parts[i], p[i])) {
        position next = p;
        next[i] = parts[i].play(p[i], made);
        offer(next);
      }
    });
  }
  constexpr position play(const position& /*from*/, const move& to) const { return to; }
};

template <class... Games>
sum(hana::tuple<Games...>) -> sum<Games...>;

// The Sprague-Grundy theorem: value each part alone, and take the XOR.
template <class... Games>
constexpr fg::heap grundy_of_sum(const sum<Games...>& rules,
                                 const fg::position_of<sum<Games...>>& p) {
  const auto value_of_part = [](const auto& part, const auto& at) { return fg::grundy(part, at); };
  const auto each = hana::zip_with(value_of_part, rules.parts, p);
  return hana::fold_left(each, fg::heap{0}, [](fg::heap a, fg::heap b) { return a ^ b; });
}

}  // namespace textbook
