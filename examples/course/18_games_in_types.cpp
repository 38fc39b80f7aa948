// Games in types with Boost.Hana: Nim solved by instantiating templates, a search whose result
// becomes a type, and a sum of games whose positions have different types.
//
// docs/performance/compile-time.md compares what the first two cost.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>
#include <foregone/io.hpp>

#include "textbook/sum.hpp"

#include <boost/hana/any_of.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/minus.hpp>
#include <boost/hana/not.hpp>
#include <boost/hana/range.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/unpack.hpp>

#include <iostream>
#include <type_traits>

namespace fg = foregone;
namespace hana = boost::hana;

namespace {

// The value is in the type, so a function can compute with it though its parameter is no constant.
constexpr auto take_one(auto heap) { return heap - hana::int_c<1>; }
static_assert(std::is_same_v<decltype(take_one(hana::int_c<8>)), hana::int_<7>>);

// The heap is a type, and so is the answer: a heap wins if some move leaves one that does not.
template <int Heap>
constexpr auto wins_in_types(hana::int_<Heap> /*heap*/) {
  constexpr auto takes = hana::range_c<int, 1, (Heap < 3 ? Heap : 3) + 1>;
  return hana::any_of(takes, []<int Taken>(hana::int_<Taken> /*taken*/) {
    return hana::not_(wins_in_types(hana::int_c<Heap - Taken>));
  });
}

// The search is ordinary code, and only its result becomes a type.
template <int Heap>
constexpr auto wins_in_values(hana::int_<Heap> /*heap*/) {
  return fg::value_c<fg::take_away{3}, Heap> == fg::outcome_c<fg::outcome::win>;
}

struct go_first {
  static constexpr const char* advice = "go first";
};
struct go_second {
  static constexpr const char* advice = "go second";
};

template <int Heap>
void advise() {
  using in_types = decltype(wins_in_types(hana::int_c<Heap>));
  using in_values = decltype(wins_in_values(hana::int_c<Heap>));
  static_assert(in_types::value == in_values::value);

  using strategy = std::conditional_t<in_values::value, go_first, go_second>;
  std::cout << "With " << Heap << " counters, " << strategy::advice << ".\n";
}

void show(int counters, fg::wythoff::position heaps, const fg::heap_list& rows) {
  std::cout << counters << " | " << heaps.first << ' ' << heaps.second << " | " << to_string(rows)
            << '\n';
}

}  // namespace

int main() {
  advise<7>();
  advise<20>();

  const auto parts = hana::make_tuple(fg::take_away{3}, fg::wythoff{}, fg::heaps(fg::kayles{}));
  const auto p = hana::make_tuple(10, fg::wythoff::position{3, 4}, fg::heap_list{5});

  const textbook::sum plain{parts};
  const auto searched = fg::minimax_memoized(plain, p);
  std::cout << "\nA search of the sum finds a " << searched.value << " in " << searched.nodes
            << " nodes.\nThe parts have the values";
  hana::for_each(hana::range_c<int, 0, 3>,
                 [&](auto i) { std::cout << ' ' << fg::grundy(parts[i], p[i]); });
  std::cout << ", and so the sum has " << textbook::grundy_of_sum(plain, p) << ".\n";

  const auto all = fg::sum(fg::take_away{3}, fg::wythoff{}, fg::kayles{});
  for (const auto& win : fg::winning_moves(all, p)) {
    std::cout << "A move in part " << win.part << " wins, and leaves ";
    hana::unpack(all.play(p, win), show);
  }
  return fg::grundy(all, p) == textbook::grundy_of_sum(plain, p) ? 0 : 1;
}
