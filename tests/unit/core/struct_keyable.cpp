// Which types can be keys. Those that could hide a part of a position must be refused.
#include <foregone/core/key.hpp>

#include "struct_samples.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace fg = foregone;
using fg::detail::keyable;

namespace {

using samples::address;
using samples::board_or_word;
using samples::closed_stack;
using samples::holding;
using samples::padded;

struct too_many {
  char a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad,
      ae, af;
  padded last;
};
struct derived : padded {
  char more;
};
struct unnamed_union {
  char tag;
  union {
    int number;
    char letter;
  };
};
class closed {
  [[maybe_unused]] char small_ = 0;
  [[maybe_unused]] int large_ = 0;
};
struct made_from_a_number {
  constexpr made_from_a_number(int given) : number(given) {}  // NOLINT(google-explicit-constructor)
  int number;
};
struct needs_its_default {
  char tag = 0;
  made_from_a_number member = 1;
};

static_assert(!keyable<too_many> && !keyable<derived> && !keyable<unnamed_union>);
static_assert(!keyable<holding<closed>> && !keyable<needs_its_default>);
static_assert(!keyable<holding<double>> && !keyable<holding<std::vector<holding<float>>>>);
static_assert(!keyable<holding<const int*>> && !keyable<holding<const int* [2]>>);
static_assert(!keyable<holding<const int&>> && !keyable<holding<int&>>);
static_assert(!keyable<holding<std::string_view>> && !keyable<holding<std::shared_ptr<int>>>);
static_assert(!keyable<holding<address>> && !keyable<holding<std::vector<address>>>);

// Without padding, the bytes serve for what cannot be seen into.
class by_bytes {
  [[maybe_unused]] std::uint64_t ours_ = 0, theirs_ = 0;
};
static_assert(keyable<board_or_word> && keyable<by_bytes> && keyable<holding<by_bytes>>);

// What a pointer leads to may change, so none is a key, wherever it hides.
class hidden_address {
  [[maybe_unused]] int* at_ = nullptr;
};
struct inherited_address : address {
  std::intptr_t more;
};
struct address_without_padding {
  std::intptr_t left;
  int* board;
};
static_assert(!keyable<address> && !keyable<hidden_address> && !keyable<inherited_address>);
static_assert(!keyable<address_without_padding> && !keyable<std::string_view>);

template <class... More>
class wrapped_vector {
 public:
  using value_type = int;
  using size_type = std::size_t;
  [[nodiscard]] auto begin() const { return std::get<0>(held_).begin(); }
  [[nodiscard]] auto end() const { return std::get<0>(held_).end(); }
  [[nodiscard]] size_type size() const { return std::get<0>(held_).size(); }

 private:
  std::tuple<std::vector<int>, More...> held_;
};

/// The `==` that it inherits leaves out its own member.
struct vector_and_turn : std::vector<int> {
  explicit vector_and_turn(int first = 0) : turn(first) {}
  int turn;
};
struct stack_and_turn : closed_stack<true> {
  int turn;
};
static_assert(!keyable<closed_stack<false>> && !keyable<std::array<closed_stack<false>, 2>>);
static_assert(keyable<wrapped_vector<>> && !keyable<wrapped_vector<bool>>);
static_assert(!keyable<vector_and_turn> && !keyable<stack_and_turn>);

/// A structured binding gives only its heaps.
template <class Last>
struct like_a_tuple {
  std::array<int, 2> heaps;
  Last passed;
  template <std::size_t Index>
  [[nodiscard]] constexpr int get() const {
    return heaps[Index];
  }
};

}  // namespace

// NOLINTBEGIN(bugprone-std-namespace-modification): this is how a type is made tuple-like.
template <class Last>
struct std::tuple_size<like_a_tuple<Last>> : std::integral_constant<std::size_t, 2> {};

template <std::size_t Index, class Last>
struct std::tuple_element<Index, like_a_tuple<Last>> : std::type_identity<int> {};
// NOLINTEND(bugprone-std-namespace-modification)

namespace {

static_assert(!keyable<like_a_tuple<bool>>);
static_assert(!fg::detail::key_traits<like_a_tuple<int>>::equal({{1, 2}, 0}, {{1, 2}, 1}));

}  // namespace
