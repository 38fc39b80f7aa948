// The values of many heap games repeat. Once a theorem proves it, no heap is too large.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>

#include <iostream>

namespace fg = foregone;

// The compiler proves the period of Kayles, and values a row of 10^18 pins with it.
constexpr fg::heap long_row = 1'000'000'000'000'000'000;
static_assert(fg::find_period(fg::kayles{}, 1000).value().length == 12);
static_assert(fg::grundy(fg::kayles{}, long_row) == 1);

namespace {

void report(const char* name, const fg::take_and_break_rules auto& rules) {
  constexpr int limit = 10'000;
  std::cout << name << ": ";
  if (const auto found = fg::find_period(rules, limit)) {
    std::cout << "period " << found->length << " from heap " << found->start
              << ", proved by the values up to " << found->checked << '\n';
  } else {
    std::cout << "not proved up to " << limit << '\n';
  }
}

}  // namespace

int main() {
  report("Subtract 1, 3 or 4", fg::subtraction{1, 3, 4});
  report("Kayles", fg::kayles{});
  report("0.156", fg::octal{"0.156"});
  report("Grundy's game", fg::grundys_game{});

  // A pattern is not a proof. This one holds for thirty heaps, and then stops.
  std::cout << "\nGrundy's game from heap 95:";
  const auto values = fg::grundy_values(fg::grundys_game{}, 128);
  for (fg::heap n = 95; n < values.size(); ++n) std::cout << ' ' << values[n];

  std::cout << "\n\nKayles is won by "
            << to_string(fg::winning_move(fg::kayles{}, {long_row}).value()) << '\n';
}
