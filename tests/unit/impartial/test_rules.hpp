// Heap rules whose members are chosen at run time, one type for each kind of short cut, so that
// each algorithm is compiled for few types. They all fail a test that calls them from their own
// callback.
#pragma once

#include <foregone/core/heap_list.hpp>
#include <foregone/games/take_and_break.hpp>

#include "support/catch.hpp"
#include "support/coded_rules.hpp"

#include <cstddef>
#include <functional>
#include <vector>

namespace test_rules {

using foregone::heap;
using option_list = std::vector<foregone::heap_parts>;

/// It stands for any shipped code.
using any_code = foregone::take_and_break;

inline any_code code_of(const support::coded_rules& rules) {
  any_code made;
  for (std::size_t place = 0; place < rules.digits.size(); ++place) {
    made.digits[place] = static_cast<unsigned char>(rules.digits[place]);
  }
  made.last = static_cast<unsigned char>(rules.most_taken());
  made.unequal = rules.unequal;
  return made;
}

/// One lives in each call of the rules.
class sole_call {
 public:
  sole_call() {
    if (inside) FAIL("the rules were called from inside their own callback");
    inside = true;
  }
  sole_call(const sole_call&) = delete;
  sole_call(sole_call&&) = delete;
  sole_call& operator=(const sole_call&) = delete;
  sole_call& operator=(sole_call&&) = delete;
  ~sole_call() { inside = false; }

 private:
  static inline bool inside = false;
};

struct by_options {
  std::function<option_list(heap)> list;

  void options(heap n, auto&& leave) const {
    const sole_call call;
    for (const foregone::heap_parts& left : list(n)) leave(left[0], left[1], left[2]);
  }
};

/// The same moves with no short cut.
inline by_options moves_of(const auto& rules) {
  return {[rules](heap n) {
    option_list all;
    rules.options(n, [&](auto... left) { all.emplace_back(left...); });
    return all;
  }};
}

struct by_formula : by_options {
  heap (*formula)(heap) = nullptr;

  [[nodiscard]] heap nim_value(heap n) const {
    const sole_call call;
    return formula(n);
  }
};

struct by_code : by_options {
  support::coded_rules listed;

  [[nodiscard]] heap most_taken() const { return listed.most_taken(); }
  [[nodiscard]] bool unequal_parts() const { return listed.unequal; }
  [[nodiscard]] unsigned digit(heap taken) const {
    const sole_call call;
    return listed.digit(taken);
  }
};

inline by_code own_code(const support::coded_rules& rules) { return {moves_of(rules), rules}; }

struct by_amounts : by_options {
  bool (*allowed)(heap) = nullptr;
  heap last_refused = 0;

  [[nodiscard]] heap takes_all_above() const { return last_refused; }
  [[nodiscard]] bool takes(heap taken) const {
    const sole_call call;
    return allowed(taken);
  }
};

}  // namespace test_rules
