// Solves Pig, and draws the best way to play it.
//
// Usage: pig_policy [GOAL [FILE]]
//
// `pig_policy 100 pig.svg` solves the usual game and saves the picture. Without arguments the goal
// is 50, which is quick even in a build with no optimisation.
#include <foregone/foregone.hpp>
#include <foregone/io/replace_file.hpp>
#include <foregone/io/size_text.hpp>

#include <array>
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

namespace {

namespace fg = foregone;
using fg::pig;
using table = fg::retrograde_table<pig>;

/// The least total with which to hold, or none if the player should roll on to the goal.
std::optional<int> holding_total(const table& solved, int mine, int theirs) {
  for (int total = 2; mine + total < solved.rules().goal; ++total) {
    if (solved.best({mine, theirs, total}) == pig::move::hold) return total;
  }
  return std::nullopt;
}

/// The totals of one colour in the picture.
struct band {
  int most;
  const char* label;
  const char* colour;
};

constexpr std::array<band, 8> bands{{{14, "up to 14", "#f3f7c4"},
                                     {17, "15 to 17", "#c5e6b4"},
                                     {20, "18 to 20", "#83cbb9"},
                                     {23, "21 to 23", "#46adc2"},
                                     {27, "24 to 27", "#2684b8"},
                                     {35, "28 to 35", "#25549e"},
                                     {pig::largest_goal, "36 or more", "#14245f"},
                                     {0, "never", "#e3ded8"}}};

std::size_t band_of(std::optional<int> total) {
  if (!total) return bands.size() - 1;
  std::size_t index = 0;
  while (*total > bands[index].most) ++index;
  return index;
}

/// An outline for each band, in which a pair of scores is a square of side 1. Nobody can have a
/// score of 1, so that is drawn as 0 is.
std::array<std::string, bands.size()> outlines(const table& solved) {
  const int goal = solved.rules().goal;
  const auto band_at = [&solved](int mine, int theirs) {
    return band_of(holding_total(solved, mine == 1 ? 0 : mine, theirs == 1 ? 0 : theirs));
  };
  std::array<std::string, bands.size()> found;
  for (int theirs = 0; theirs < goal; ++theirs) {
    for (int from = 0, to = 0; from < goal; from = to) {
      const std::size_t index = band_at(from, theirs);
      while (to < goal && band_at(to, theirs) == index) ++to;
      found[index] += 'M' + std::to_string(from) + ' ' + std::to_string(theirs) + 'H' +
                      std::to_string(to) + "v1H" + std::to_string(from) + 'z';
    }
  }
  return found;
}

std::string picture(const table& solved) {
  constexpr int side = 400;  // The plot, with its corner at `left` and `bottom`.
  constexpr int left = 60;
  constexpr int bottom = 450;
  const int goal = solved.rules().goal;
  std::ostringstream svg;
  const auto text = [&svg](int x, int y, const char* anchor, const auto& words) {
    svg << "<text x='" << x << "' y='" << y << "' text-anchor='" << anchor << "'>" << words
        << "</text>\n";
  };
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='500' "
         "font-family='sans-serif' font-size='13'>\n<rect width='600' height='500' "
         "fill='white'/>\n";
  text(left + side / 2, 30, "middle",
       "Pig to " + std::to_string(goal) + ": the least total with which to hold");

  const auto shapes = outlines(solved);
  const double scale = static_cast<double>(side) / goal;
  for (std::size_t i = 0; i < bands.size(); ++i) {
    svg << "<path transform='translate(" << left << ' ' << bottom << ") scale(" << scale << ' '
        << -scale << ")' shape-rendering='crispEdges' fill='" << bands[i].colour << "' d='"
        << shapes[i] << "'/>\n";
    const int y = bottom - side + 24 * static_cast<int>(i);
    svg << "<rect x='480' y='" << y << "' width='16' height='16' fill='" << bands[i].colour
        << "'/>\n";
    text(504, y + 13, "start", bands[i].label);
  }

  for (int score = 0; score <= goal; score += (goal + 4) / 5) {
    text(left + score * side / goal, bottom + 17, "middle", score);
    text(left - 6, bottom - score * side / goal + 4, "end", score);
  }
  text(left + side / 2, bottom + 38, "middle", "Your score");
  svg << "<g transform='translate(22 " << bottom - side / 2 << ") rotate(-90)'>";
  text(0, 0, "middle", "The other player's score");
  svg << "</g>\n</svg>\n";
  return svg.str();
}

/// The same in figures, for a few scores.
void print_totals(const table& solved) {
  const int goal = solved.rules().goal;
  const int step = goal < 10 ? 2 : (goal + 4) / 5;
  std::cout << "Hold with this total. Your score runs across, and the other player's down.\n    ";
  for (int mine = 0; mine < goal; mine += step) std::cout << std::setw(7) << mine;
  for (int theirs = 0; theirs < goal; theirs += step) {
    std::cout << '\n' << std::setw(4) << theirs;
    for (int mine = 0; mine < goal; mine += step) {
      const std::optional<int> total = holding_total(solved, mine, theirs);
      std::cout << std::setw(7) << (total ? std::to_string(*total) : "never");
    }
  }
  std::cout << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  const auto goal = fg::try_parse_size(argc > 1 ? argv[1] : "50");
  if (argc > 3 || !goal || *goal < 1 || *goal > 200) {
    std::cerr << "Usage: pig_policy [GOAL [FILE]], with a goal from 1 to 200\n";
    return 2;
  }
  const table solved = fg::retrograde(pig{static_cast<int>(*goal)});
  const auto [at_least, at_most] = solved.value(pig::start());
  std::cout << "Pig to " << *goal << " has " << solved.size()
            << " positions, and the first player's chance is " << (at_least + at_most) / 2 << ".\n";
  print_totals(solved);
  const std::string svg = picture(solved);
  if (argc > 2) fg::replace_file(argv[2], svg);
}
