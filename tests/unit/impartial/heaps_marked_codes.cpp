// Codes with CGSuite's marks, against a sieve of all partitions and against CGSuite's own lists.
#include <foregone/foregone.hpp>
#include <foregone/io/heap_rules_text.hpp>

#include "support/catch.hpp"
#include "support/heap_oracle.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace marked_codes {
namespace {

namespace fg = foregone;
using fg::heap;
using parts = std::vector<heap>;

static_assert(fg::grundy(fg::general_code{"4?.0"}, 18) == 4);  // Grundy's game
static_assert(fg::take_and_break{"0.{2,3}"} == fg::take_and_break{"0.C"});

std::vector<parts> options_of(const std::string& code, heap n) {
  std::vector<parts> found;
  fg::general_code(code).options(n, [&](auto... left) { found.push_back({left...}); });
  return found;
}

/// Adds each way to go on from `begun`, in ascending order, with `rest` more counters.
void add_partitions(const parts& begun, heap rest, std::vector<parts>& all) {
  if (rest == 0) all.push_back(begun);
  for (heap part = begun.empty() ? 1 : begun.back(); part <= rest && begun.size() < 4; ++part) {
    parts longer = begun;
    longer.push_back(part);
    add_partitions(longer, rest - part, all);
  }
}

bool suits(char mark, const parts& left) {
  const std::size_t sizes = std::set(left.begin(), left.end()).size();
  if (mark == '-' || mark == ' ' || left.size() < 2) return mark != '-';
  if (mark == '!') return sizes == left.size();
  return (sizes == 1) == (mark == '=');
}

/// A digit is five marks, one for each number of heaps. A dash forbids that number.
std::string text_of(const std::string& digit) {
  std::string list;
  for (std::size_t count = 0; count < digit.size(); ++count) {
    if (digit[count] == '-') continue;
    list += (list.empty() ? '{' : ',') + std::to_string(count) + digit[count];
  }
  return list.empty() ? "0" : list + '}';
}

TEST_CASE("a marked code offers just the partitions that it allows") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    fg::random_source random(seed);
    std::vector<std::string> digits(4);
    for (std::string& digit : digits) {
      while (digit.size() < 5) digit += std::string("---- !?=")[random.below(8)];
    }
    digits[0].replace(0, 2, "--");
    const bool repeats = seed % 2 == 1;
    const std::string tail = text_of(digits[2]) + text_of(digits[3]);
    const std::string code =
        text_of(digits[0]) + '.' + text_of(digits[1]) + (repeats ? '[' + tail + ']' : tail);
    CAPTURE(code);
    const std::string name = fg::to_string(fg::parse_rules(code));
    CHECK(fg::to_string(fg::parse_rules(name)) == name);

    for (const heap n : parts{1, 2, 3, 12, 13}) {
      std::multiset<parts> wanted;
      for (std::size_t taken = 0; taken <= n && (repeats || taken < 4); ++taken) {
        const std::string& digit = digits[taken < 4 ? taken : 2 + taken % 2];
        std::vector<parts> all;
        add_partitions({}, n - taken, all);
        for (const parts& left : all) {
          if (suits(digit[left.size()], left)) wanted.insert(left);
        }
      }
      const std::vector<parts> offered = options_of(code, n);
      CHECK(std::multiset(offered.begin(), offered.end()) == wanted);
      std::multiset<parts> by_name;
      fg::parse_rules(name).options(n, [&](auto... left) {
        parts sizes{left...};
        std::erase(sizes, 0);
        by_name.insert(sizes);
      });
      CHECK(by_name == wanted);
    }
  }
}

// The lists are those of TBCodeTest.scala in aaron-siegel/cgsuite e909ab8.
TEST_CASE("the marks mean what they do in CGSuite") {
  const std::vector<parts> unequal = options_of("0.3f!", 11);
  CHECK(std::vector(unequal.end() - 4, unequal.end()) ==
        std::vector<parts>{{4, 5}, {1, 2, 6}, {1, 3, 5}, {2, 3, 4}});
  CHECK(options_of("0.3F?", 9) == options_of("0.3F", 9));
  CHECK(options_of("0.3f", 11).back() == parts{3, 3, 3});
  CHECK(options_of("0.3f?", 11).back() == parts{2, 3, 4});
}

TEST_CASE("a marked code has the values of its moves") {
  const fg::general_code rules{"{4=}.{0,1,3?}4="};
  const std::vector<fg::nimber> values = fg::grundy_values(rules, 40);
  CHECK(parts(values.begin(), values.end()) == support::values_by_definition(rules, 40));
  CHECK(fg::winning_moves(fg::general_code{"{4=}.0"}, {4}) ==
        std::vector<fg::heap_move>{{4, {1, 1, 1, 1}}});
}

TEST_CASE("a marked code is read as the simplest rules, or refused with the cause") {
  const auto name = [](const char* text) { return fg::to_string(fg::parse_rules(text)); };
  CHECK(std::holds_alternative<fg::hexadecimal>(fg::parse_rules("0.{2, 3}")));
  const std::vector<std::pair<const char*, const char*>> names{
      {"0.{1,2!}", "0.6!"}, {"0.{0!,2!,3!}", "0.D!"}, {"0.{0!,2!,3}", "0.{0,2!,3}"},
      {"{2}?.0", "grundy"}, {"8?.0", "8?.0"},         {"c=.[3]", "C=.[3]"},
      {"0.4!4", "0.4!4"},   {"0,{1,4}=", "0.{1,4=}"}, {".3=", "0.3"}};
  for (const auto& [text, wanted] : names) CHECK(name(text) == wanted);

  for (const char* text :
       {"0.*", "*.0", "{2+}=.0", "0.{5}", "0.{1,12}", "0.[{0+}=]", "0.{2,3?+}"}) {
    CHECK_THROWS_WITH(name(text), ContainsSubstring("more than four heaps"));
  }
  for (const char* text : {"0.{", "0.{}", "0.{1,}", "0.{1;2}", "0.{2!}=", "0.{2=,2!}"}) {
    CHECK_THROWS_WITH(name(text), ContainsSubstring("in its braces"));
  }
  for (const char* text : {"{1,2}.0", "80.4=", "3=.0"}) {
    CHECK_THROWS_WITH(name(text), ContainsSubstring("before its point"));
  }
  CHECK_THROWS_WITH(name("8?"), ContainsSubstring("needs a point"));
  CHECK_THROWS_WITH(name("0.8?="), ContainsSubstring("digit in place 2"));
  CHECK_THROWS_WITH(name("{1,3,4}"), ContainsSubstring("subtract:1,3,4"));
}

}  // namespace
}  // namespace marked_codes
