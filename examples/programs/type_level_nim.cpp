// Nim twice: computed in types with Boost.Hana, and computed in values by a constexpr search.
//
// Both give a constant on which a type can depend. In types, every position is a new instantiation
// and every ply nests several more, so the compiler's limit on depth soon ends it.
// docs/performance/compile-time.md compares what they cost.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>

#include <boost/hana/any_of.hpp>
#include <boost/hana/not.hpp>
#include <boost/hana/range.hpp>

#include <cstdio>
#include <type_traits>

namespace fg = foregone;
namespace hana = boost::hana;

namespace {

/// The heap is a type, and so is the answer: a heap wins if some move leaves one that does not.
template <int Heap>
constexpr auto wins_in_types(hana::int_<Heap> /*heap*/) {
  constexpr auto takes = hana::range_c<int, 1, (Heap < 3 ? Heap : 3) + 1>;
  return hana::any_of(takes, []<int Taken>(hana::int_<Taken> /*taken*/) {
    return hana::not_(wins_in_types(hana::int_c<Heap - Taken>));
  });
}

/// The search is ordinary code, and only its result becomes a type.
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
  std::printf("With %d counters, %s.\n", Heap, strategy::advice);
}

}  // namespace

int main() {
  advise<7>();
  advise<20>();
}
