// How well the Monte Carlo players choose. Each job takes a range of cases, so it can run in parts:
//
//   tic-tac-toe                        every open position, with a user's rules
//   connect-four FILE [FIRST [COUNT]]  the positions of FILE, one a line, judged by `solve`
//   tactics [FIRST [COUNT]]            gomoku positions with a win, a four or an open three
//   flat [FIRST [COUNT [MS]]]          gomoku games against flat Monte Carlo, at MS a move
//   uct [FIRST [COUNT [MS]]]           the same, against UCT with uniform playouts
//
// With no arguments it runs all but connect-four.
#include <foregone/foregone.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/playout_games.hpp"

namespace fg = foregone;
using gomoku = fg::gomoku<>;

namespace {

struct cases {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
};

void tic_tac_toe() {
  const playout_games::plain_tic_tac_toe rules;
  const auto positions = playout_games::open_positions(rules);
  std::uint64_t seed = 0;
  int tree_kept = 0;
  int flat_kept = 0;
  for (const auto& p : positions) {
    const std::vector<int> best = fg::best_moves(rules, p);
    const auto keeps = [&](const auto& found) { return std::ranges::count(best, found.best) == 1; };
    tree_kept += keeps(fg::mcts(rules, p, {.simulations = 20'000, .seed = ++seed})) ? 1 : 0;
    flat_kept += keeps(fg::monte_carlo(rules, p, {.playouts = 5'000, .seed = seed})) ? 1 : 0;
  }
  std::cout << "tic-tac-toe: of " << positions.size() << " positions, mcts keeps the value in "
            << tree_kept << " and flat Monte Carlo in " << flat_kept << '\n';
}

void connect_four(const std::string& path, cases range) {
  const fg::connect_four<> rules;
  fg::solver judge(rules, {.distance = false});
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  int tried = 0;
  int kept = 0;
  int kept_unguided = 0;
  std::string line;
  for (std::uint64_t i = 0; i < range.first + range.count && std::getline(file, line); ++i) {
    if (i < range.first) continue;
    const auto p = fg::connect_four<>::parse(line.substr(0, line.find(' ')));
    const auto keeps = [&](const auto& found) {
      return -judge.solve(fg::connect_four<>::play(p, found.best.value_or(0))).value ==
             judge.solve(p).value;
    };
    fg::mcts_options options{.simulations = 100'000, .seed = i};
    kept += keeps(fg::mcts(rules, p, options)) ? 1 : 0;
    options.guided = false;
    kept_unguided += keeps(fg::mcts(rules, p, options, fg::uniform_policy{})) ? 1 : 0;
    ++tried;
  }
  std::cout << "connect-four: of " << tried << " positions, mcts keeps the value in " << kept
            << ", and with uniform playouts and no guidance in " << kept_unguided << '\n';
}

bool touches_own_stone(const gomoku::position& p, int cell) {
  return std::ranges::any_of(std::array{-16, -15, -14, -1, 1, 14, 15, 16}, [&](int step) {
    return cell + step >= 0 && cell + step < 225 &&
           gomoku::mark_at(p, cell + step) == gomoku::mark_to_move(p);
  });
}

/// The moves that win at once, found by playing each.
int wins_in_one(const gomoku::position& p) {
  int count = 0;
  gomoku::moves(p, [&](int cell) {
    if (!touches_own_stone(p, cell)) return;
    count += gomoku::payoff(gomoku::play(p, cell)) == fg::outcome::loss ? 1 : 0;
  });
  return count;
}

/// Whether the player to move has a win in 3 plies, judged by the bare rules.
bool wins_in_three(const gomoku::position& p) {
  return std::ranges::any_of(fg::legal_moves(gomoku{}, p), [&](int cell) {
    const auto next = gomoku::play(p, cell);
    const auto loses = [&](int reply) { return wins_in_one(gomoku::play(next, reply)) > 0; };
    return !fg::is_over(gomoku{}, next) &&
           std::ranges::all_of(fg::legal_moves(gomoku{}, next), loses) && wins_in_one(next) == 0;
  });
}

/// Each case is a game of random moves in the middle of the board. Wherever the position calls for
/// a win, a block or an answer, the search must give it.
void tactics(cases range) {
  struct score {
    int right = 0;
    int asked = 0;
  } kinds[3];
  for (std::uint64_t seed = range.first; seed < range.first + range.count; ++seed) {
    fg::random_source random(seed);
    for (auto p = gomoku::start(); !fg::is_over(gomoku{}, p) && gomoku::plies_left(p) > 185;) {
      const auto cell = static_cast<int>(64 + random.below(7) * 15 + random.below(7));
      if (gomoku::mark_at(p, cell) != '.') continue;
      p = gomoku::play(p, cell);
      const auto found = fg::mcts(gomoku{}, p, {.simulations = 100, .seed = seed});
      if (!found.best) break;
      const auto after = gomoku::play(p, *found.best);
      const auto note = [&](int kind, bool right) {
        kinds[kind].right += right ? 1 : 0;
        ++kinds[kind].asked;
      };
      const auto some_move = [&](auto saves) {
        return std::ranges::any_of(fg::legal_moves(gomoku{}, p),
                                   [&](int move) { return saves(gomoku::play(p, move)); });
      };
      const auto blocks = [](const gomoku::position& q) { return wins_in_one(q) == 0; };
      const auto answers = [&](const gomoku::position& q) { return !wins_in_three(q); };
      const auto idle = gomoku::play(p, 0);  // a corner is as good as a pass
      if (wins_in_one(p) > 0) {
        note(0, fg::is_over(gomoku{}, after));
      } else if (!blocks(idle)) {
        if (blocks(after) || some_move(blocks)) note(1, blocks(after));
      } else if (!answers(idle)) {
        const bool right = answers(after);
        if (right || some_move(answers)) note(2, right);
      }
    }
  }
  std::cout << "gomoku tactics: wins in one " << kinds[0].right << " of " << kinds[0].asked
            << ", blocks a four " << kinds[1].right << " of " << kinds[1].asked
            << ", answers an open three " << kinds[2].right << " of " << kinds[2].asked << '\n';
}

/// `mcts` has X in the even games.
void match(const std::string& rival, cases range, double seconds) {
  fg::tally games;
  for (std::uint64_t game = range.first; game < range.first + range.count; ++game) {
    fg::random_source seeds(game);
    auto p = gomoku::start();
    bool our_turn = game % 2 == 0;
    for (; !fg::is_over(gomoku{}, p); our_turn = !our_turn) {
      const fg::mcts_options options{.seed = seeds(), .seconds = seconds, .guided = our_turn};
      const auto choose = [&] {
        if (our_turn) return fg::mcts(gomoku{}, p, options).best;
        if (rival == "uct") return fg::mcts(gomoku{}, p, options, fg::uniform_policy{}).best;
        return fg::monte_carlo(gomoku{}, p, {.seed = options.seed, .seconds = seconds}).best;
      };
      p = gomoku::play(p, choose().value_or(0));
    }
    if (gomoku::payoff(p) == fg::outcome::draw) {
      ++games.draws;
    } else {
      ++(our_turn ? games.losses : games.wins);
    }
  }
  std::cout << "gomoku against " << rival << " at " << 1'000 * seconds
            << " ms a move: " << games.wins << " wins, " << games.draws << " draws, "
            << games.losses << " losses\n";
}

void run(const std::vector<std::string>& words) {
  const auto number = [&](std::size_t index, std::uint64_t usual) -> std::uint64_t {
    return index < words.size() ? std::stoull(words[index]) : usual;
  };
  const std::string& job = words[0];
  if (job == "tic-tac-toe") {
    tic_tac_toe();
  } else if (job == "connect-four" && words.size() > 1) {
    connect_four(words[1], {number(2, 0), number(3, 1'000)});
  } else if (job == "tactics") {
    tactics({number(1, 0), number(2, 20)});
  } else if (job == "flat" || job == "uct") {
    match(job, {number(1, 0), number(2, 100)}, static_cast<double>(number(3, 10)) / 1'000);
  } else {
    throw std::runtime_error("the jobs are tic-tac-toe, connect-four FILE, tactics, flat and uct");
  }
}

}  // namespace

int main(int count, char** arguments) try {
  if (count > 1) {
    run({arguments + 1, arguments + count});
  } else {
    for (const char* job : {"tic-tac-toe", "tactics", "flat", "uct"}) run({job});
  }
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 2;
}
