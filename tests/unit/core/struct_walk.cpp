// The walk over the parts of a struct, and the count of its memory.
#include <foregone/core/detail/parts.hpp>
#include <foregone/core/key.hpp>

#include "struct_samples.hpp"
#include "support/catch.hpp"

#include <cstddef>
#include <optional>
#include <type_traits>
#include <vector>

namespace fg = foregone;

TEST_CASE("the walk gives sizes and then items, and marks what is mutable") {
  struct cached {
    const int most;
    std::vector<bool> marks;
    std::optional<char> held;
    mutable int calls;
  };
  std::vector<int> seen;
  const auto list = [&seen]<class T>(const auto& self, T& part) -> void {
    using plain = std::remove_const_t<T>;
    if constexpr (fg::detail::has_parts<plain>) {
      fg::detail::for_each_part(part, [&](auto& inner) { self(self, inner); });
    } else {
      seen.push_back(std::is_const_v<T> ? static_cast<int>(part) : -1);
    }
  };
  const cached value{7, {false, true}, 'a', 9};
  list(list, value);
  CHECK(seen == std::vector{7, 2, 0, 1, 1, int{'a'}, -1});
}

TEST_CASE("a struct's memory is counted, whether or not it can be a key") {
  const std::vector<int> numbers(1000);
  const std::size_t each = fg::detail::owned_bytes(numbers);
  CHECK(each >= 1000 * sizeof(int));
  struct mixed {
    double weight;
    samples::holding<std::vector<int>> inner;
    std::vector<int> lists[2];
  };
  CHECK(fg::detail::owned_bytes(mixed{0, {'a', numbers}, {numbers, numbers}}) == 3 * each);
}
