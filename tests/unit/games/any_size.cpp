// The rules whose size or ending is chosen at run time, against those where it is constant.
#include <foregone/foregone.hpp>
#include <foregone/io/game_notations.hpp>

#include "support/catch.hpp"

#include <cstdint>
#include <string>

namespace {

namespace fg = foregone;
using fg::outcome;

template <class... Games>
constexpr bool have_search_hooks = ((fg::has_bounds<Games> && fg::has_priority<Games>) && ...);
static_assert(have_search_hooks<fg::any_connect_four, fg::any_mnk, fg::any_kalah, fg::any_gomoku>);
static_assert(have_search_hooks<fg::connect_four<7, 6>, fg::tic_tac_toe, fg::kalah<6, 4>>);
static_assert(fg::impartial_game<fg::any_chomp> && fg::impartial_game<fg::chomp<2, 9>>);

/// Not a macro, since each check is compiled once for each pair of games.
void same(const std::string& found, const std::string& wanted) { REQUIRE(found == wanted); }

/// All that the rules say of `p`, as text.
template <class Game>
std::string account(const Game& rules, const fg::position_of<Game>& p) {
  std::string text = fg::draw(rules, p) + fg::mover_name(rules, p);
  const auto add = [&](auto number) { text += ' ' + std::to_string(static_cast<int>(number)); };
  rules.moves(p, add);
  if (fg::is_over(rules, p)) add(fg::final_value(rules, p));
  if constexpr (fg::has_bounds<Game>) {
    const auto [at_least, at_most] = rules.bounds(p);
    add(at_least);
    add(at_most);
    if constexpr (fg::has_promising_moves<Game>) {
      if (at_least != at_most) rules.promising_moves(p, add);
    }
    rules.moves(p, [&](int m) { add(rules.priority(p, m)); });
  }
  if constexpr (fg::has_representative<Game>) text += fg::draw(rules, rules.representative(p));
  return text;
}

template <class Fixed, class Any>
void play_alike(const fg::expected<Any>& made, int games = 8) {
  const Fixed fixed{};
  const Any& any = made.value();
  fg::random_source random(1);
  for (int game = 0; game < games; ++game) {
    auto p = fixed.start();
    auto q = any.start();
    for (int ply = 0; ply < 60; ++ply) {
      same(account(any, q), account(fixed, p));
      const auto moves = fg::legal_moves(fixed, p);
      if (moves.empty()) break;
      const int m = moves[random.below(static_cast<std::uint32_t>(moves.size()))];
      p = fixed.play(p, m);
      q = any.play(q, m);
    }
  }
}

TEST_CASE("rules of any size play as those of a constant size do") {
  play_alike<fg::connect_four<7, 6>>(fg::any_connect_four::try_make(7, 6));
  play_alike<fg::connect_four<8, 7>>(fg::any_connect_four::try_make(8, 7));
  play_alike<fg::connect_four<1, 63>>(fg::any_connect_four::try_make(1, 63));
  play_alike<fg::mnk<3, 3, 3>>(fg::any_mnk::try_make(3, 3, 3));
  play_alike<fg::mnk<3, 5, 4>>(fg::any_mnk::try_make(3, 5, 4));
  play_alike<fg::mnk<2, 2, 3>>(fg::any_mnk::try_make(2, 2, 3));
  play_alike<fg::mnk<8, 8, 5>>(fg::any_mnk::try_make(8, 8, 5), 1);
  play_alike<fg::kalah<6, 4>>(fg::any_kalah::try_make(6, 4));
  play_alike<fg::kalah<2, 20>>(fg::any_kalah::try_make(2, 20));
  play_alike<fg::chomp<16, 3>>(fg::any_chomp::try_make(16, 3));
  play_alike<fg::chomp<2, 9>>(fg::any_chomp::try_make(2, 9));
  play_alike<fg::gomoku<20, fg::gomoku_rule::exact_five>>(
      fg::any_gomoku::try_make(20, fg::gomoku_rule::exact_five), 1);
}

TEST_CASE("a size that the rules cannot hold is refused") {
  for (const int bad : {-1, 0, 256, 2'147'483'647}) {
    CHECK_FALSE((fg::any_connect_four::try_make(bad, 4) || fg::any_connect_four::try_make(4, bad)));
    CHECK_FALSE((fg::any_mnk::try_make(bad, 3, 3) || fg::any_mnk::try_make(3, bad, 3) ||
                 fg::any_mnk::try_make(3, 3, bad)));
    CHECK_FALSE((fg::any_kalah::try_make(bad, 1) || fg::any_kalah::try_make(1, bad)));
    CHECK_FALSE((fg::any_chomp::try_make(bad, 1) || fg::any_chomp::try_make(1, bad)));
    CHECK_FALSE(fg::any_gomoku::try_make(bad));
  }
  CHECK((fg::any_connect_four::try_make(9, 6) && !fg::any_connect_four::try_make(9, 7)));
  CHECK((fg::any_kalah::try_make(6, 21) && !fg::any_kalah::try_make(6, 22)));
}

template <class Game>
void check_both_ways(const Game& rules, const char* text) {
  const auto p = fg::read_position(rules, text);
  for (const bool misere : {false, true}) {
    const auto either = fg::misere_if(misere, rules);
    CHECK(fg::check_rules(either, p, {.nodes = 2000}).positions > 0);
    const outcome wanted =
        misere ? fg::minimax(fg::misere(rules), p).value : fg::minimax(rules, p).value;
    CHECK(fg::solve(either, p).value == wanted);
  }
}

TEST_CASE("misere_if keeps the laws of the hooks, and the values of normal and misere play") {
  const auto four = *fg::any_connect_four::try_make(4, 4);
  check_both_ways(four, "12123434");
  check_both_ways(*fg::any_mnk::try_make(3, 4, 3), "X..O/O..X/.X..");
  check_both_ways(*fg::any_mnk::try_make(1, 7, 2), "");

  const auto five = fg::misere_if(true, *fg::any_gomoku::try_make(20));
  CHECK(five.payoff(fg::read_position(five, "a1 t1 a2 t3 a3 t5 a4 t7 a5")) == outcome::win);
}

}  // namespace
