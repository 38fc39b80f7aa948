// The answers to chapter 18: Games in types.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>

#include <boost/hana/contains.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/range.hpp>
#include <boost/hana/transform.hpp>
#include <boost/hana/tuple.hpp>

namespace chapter_18 {

namespace fg = foregone;
namespace hana = boost::hana;
using fg::outcome;

template <int Least = 0>
constexpr auto mex_in_types(auto values) {
  if constexpr (decltype(hana::contains(values, hana::int_c<Least>))::value) {
    return mex_in_types<Least + 1>(values);
  } else {
    return hana::int_c<Least>;
  }
}

template <int Heap>
constexpr auto grundy_in_types(hana::int_<Heap> /*heap*/) {
  const auto fits = []<int Taken>(hana::int_<Taken>) { return hana::bool_c<(Taken <= Heap)>; };
  const auto value_after = []<int Taken>(hana::int_<Taken>) {
    return grundy_in_types(hana::int_c<Heap - Taken>);
  };
  const auto takes = hana::filter(hana::tuple_c<int, 1, 3, 4>, fits);
  return mex_in_types(hana::transform(takes, value_after));
}

template <int... Heaps>
using values_of = hana::tuple<decltype(grundy_in_types(hana::int_c<Heaps>))...>;
static_assert(values_of<0, 1, 2, 3, 4, 5, 6, 7>{} == hana::tuple_c<int, 0, 1, 0, 1, 2, 3, 2, 0>);

constexpr auto after_winning_move(const auto& parts, auto p) {
  const auto places = hana::make_range(hana::size_c<0>, hana::length(p));
  fg::heap change = 0;
  hana::for_each(places, [&](auto i) { change ^= fg::grundy(parts[i], p[i]); });
  hana::for_each(places, [&](auto i) {
    const fg::heap wanted = fg::grundy(parts[i], p[i]) ^ change;
    for (const auto& move : fg::legal_moves(parts[i], p[i])) {
      if (change == 0) return;  // the move has been made
      const auto next = parts[i].play(p[i], move);
      if (fg::grundy(parts[i], next) == wanted) {
        p[i] = next;
        change = 0;
      }
    }
  });
  return p;
}

constexpr auto both = fg::sum(fg::take_away{3}, fg::wythoff{});
constexpr auto corner = hana::make_tuple(3, fg::wythoff::position{1, 2});
constexpr auto marks_18 = [](const auto& p, outcome value) {
  if (value == outcome::loss) return true;
  const auto next = after_winning_move(both.parts, p);
  bool is_legal = false;
  both.moves(p, [&](const auto& move) { is_legal = is_legal || both.play(p, move) == next; });
  return is_legal && fg::perfect_player<both, corner>.value(next) == outcome::loss;
};
static_assert(fg::verified_everywhere<both, corner, marks_18>);

}  // namespace chapter_18
