// Rules, sizes and heaps as people type them.
#include <foregone/io/heap_rules_text.hpp>
#include <foregone/io/size_text.hpp>

#include <cstdint>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <variant>

#include "support/catch.hpp"

namespace fg = foregone;

static_assert(fg::octal{" ·770 "} == fg::kayles{});
static_assert(!std::is_convertible_v<std::string, fg::heap_list>);
static_assert(fg::octal{".4"} != fg::octal{"4.0"});
static_assert(!fg::octal::try_parse("0.8") && fg::hexadecimal::try_parse("0.8"));

namespace {

struct refused_text {
  std::string typed;
  const char* complaint;
};

/// Each text must be refused as bad input, with a message that holds its complaint.
void check_refusals(const auto& try_parse, std::initializer_list<refused_text> cases) {
  for (const auto& each : cases) {
    CAPTURE(each.typed);
    const auto result = try_parse(each.typed);
    REQUIRE(!result.has_value());
    CHECK(result.error().kind() == fg::error_kind::bad_input);
    CHECK_THAT(std::string(result.error().message()), ContainsSubstring(each.complaint));
  }
}

}  // namespace

TEST_CASE("rules in any spelling") {
  const std::initializer_list<std::initializer_list<const char*>> spellings{
      {"0.77", ".77", "·77", "0·77", "0,77", "0.770", "Kayles", "KAYLES", " kayles\r\n"},
      {"0.4", ".4", ".40"},
      {"4.0", "4.", "4,0"},
      {"0.3F", ".3f"},
      {"C.0", "c."},
      {"0.137", "Dawson's Chess", "dawsons-chess", "Dawson’s chess", "dawsons_chess"},
      {"0.07", "Dawson's Kayles"},
      {"0.6", "Officers"},
      {"grundy", "Grundy's game", "grundys_game"},
      {"nim", "NIM", "\xEF\xBB\xBFnim"},
      {"laskers-nim", "Lasker's Nim", "lasker"},
      {"subtract:1,3,4", "Subtract: 4 3 1 1", "subtraction{1, 3, 4}", "S(1,3,4)", "subtract 1,3,4"},
      {"subtract:1,100,200", "subtract:1e2,1,200"}};
  for (const auto& same : spellings) {
    for (const char* typed : same) {
      CAPTURE(typed);
      CHECK(fg::to_string(fg::parse_rules(typed)) == *same.begin());
    }
  }
  CHECK(std::holds_alternative<fg::all_but<>>(fg::parse_rules("allbut:2")));
  CHECK(std::holds_alternative<fg::octal>(fg::parse_rules("0.77")));
}

TEST_CASE("rules that are refused") {
  check_refusals(fg::try_parse_rules<>, {{"77", "needs a point"},
                                         {".", "needs a point"},
                                         {"0.7x", "digit in place 2"},
                                         {"0.7.7", "digit in place 2"},
                                         {"", "empty"},
                                         {"  ", "empty"},
                                         {"1.7", "before its point"},
                                         {"40.7", "before its point"},
                                         {"0." + std::string(64, '7'), "more than 63 digits"},
                                         {"chess", "not a known game"},
                                         {"subtract", "no amounts"},
                                         {"subtract:", "no amounts"},
                                         {"subtract:1,0", "positive"},
                                         {"subtract:1,-2", "negative"},
                                         {"subtract -2", "negative"},
                                         {"subtract:1,000", "ambiguous"},
                                         {"subtract:1,,2", "lacks a number"}});
  CHECK_THROWS_WITH(fg::octal{"0.78"}, ContainsSubstring("no octal digit in place 2"));
}

TEST_CASE("a size in any spelling") {
  for (const char* typed : {"1000000", "1_000_000", "1'000'000", "1,000,000", "1 000 000", "1e6",
                            "1E+6", "10^6", "10**6", "10 ^ 6", "10⁶", "0.1e7", "1.0e6", "+1000000",
                            " 1000000\n", "1’000’000", "1000^2"}) {
    CAPTURE(typed);
    CHECK(fg::parse_size(typed) == 1'000'000);
  }
  CHECK(fg::parse_size("2^20") == 1'048'576);
  CHECK(fg::parse_size("2²⁰") == 1'048'576);
  CHECK(fg::parse_size("2.5e6") == 2'500'000);
  CHECK(fg::parse_size("0") == 0);
  CHECK(fg::parse_size("1^99999999999999999999999") == 1);
  CHECK(fg::parse_size("2^63") == std::uint64_t{1} << 63U);
  CHECK(fg::parse_size("18446744073709551615") == ~std::uint64_t{0});
}

TEST_CASE("sizes that are refused") {
  check_refusals(fg::try_parse_size, {{"-5", "negative"},
                                      {"−5", "negative"},
                                      {"1.5", "whole number"},
                                      {"1.000", "decimal point"},
                                      {"1.25e1", "whole number"},
                                      {"1e-3", "whole number"},
                                      {"2^64", "too large"},
                                      {"2e19", "too large"},
                                      {"18446744073709551616", "too large"},
                                      {"", "empty"},
                                      {"1,5", "whole number"},
                                      {"1,00,000", "whole number"},
                                      {"1__0", "whole number"},
                                      {"2²0", "whole number"},
                                      {"2^3^2", "whole number"},
                                      {"ten", "whole number"}});
}

TEST_CASE("heaps in any spelling") {
  for (const char* typed : {"3 4 5", "3,4,5", "3+4+5", "(3, 4, 5)", "[3,4,5]", "3;4;5", "{5,4,3}",
                            "0 5 0 3 4", "3 + 4 + 5", "3,\t4,\r\n5,\r\n", "3 2^2 5"}) {
    CAPTURE(typed);
    CHECK(fg::to_string(fg::parse_heaps(typed)) == "3 4 5");
  }
  CHECK(fg::parse_heaps("1_000 1e+3+7") == fg::heap_list{7, 1000, 1000});
  CHECK(fg::parse_heaps("1, 500") == fg::heap_list{1, 500});
  CHECK(fg::parse_heaps("[1,500]") == fg::heap_list{1, 500});
  CHECK(fg::parse_heaps("()").empty());
  CHECK(fg::to_string(fg::heap_list{0}) == "0");
  CHECK(fg::to_string(fg::heap_move{11, {7, 0, 3}}) == "11 -> 3+7");
  CHECK(fg::to_string(fg::heap_move{2, {}}) == "2 -> 0");
}

TEST_CASE("heaps that are refused") {
  check_refusals(fg::try_parse_heaps<>, {{"1,000", "ambiguous"},
                                         {"1,500", "ambiguous"},
                                         {"3 1,500 4", "ambiguous"},
                                         {"(3, 1,000)", "ambiguous"},
                                         {"1 000", "ambiguous"},
                                         {"3 -4", "negative"},
                                         {"3 4.5", "whole number"},
                                         {"3,,4", "lacks a number"},
                                         {"(3, 4", "whole number"},
                                         {"3 2^64", "too large"}});
}

TEST_CASE("Pasted signs become ASCII, and names ignore case and punctuation") {
  CHECK(fg::plain_text("\xEF\xBB\xBF 1\xC2\xA0\xE2\x88\x92x\r\n") == "1 -x");
  static_assert(fg::detail::same_name("Dawson's Kayles ", "DAWSONS-kayles"));
  static_assert(!fg::detail::same_name("nim", "nimble") && !fg::detail::same_name("[", "{"));
}
