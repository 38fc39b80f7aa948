// expect: too large for the compiler; call grundy_values\(rules, count\) at run time
#include <foregone/foregone.hpp>

struct take_any {
  static constexpr void options(foregone::heap n, auto&& leave) {
    while (n > 0) leave(--n);
  }
};

constexpr auto last = foregone::grundy_table<take_any{}, 200'000>[199'999];
