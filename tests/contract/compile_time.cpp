// Work past the compiler's default limits, with no flag; static tables; the Hana layer.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>

#include <boost/hana.hpp>

namespace fg = foregone;
namespace hana = boost::hana;
using fg::outcome;

static_assert(fg::solved<fg::take_away{3}, 10'000>.value == outcome::loss);
static_assert(fg::solved<fg::mnk<4, 4, 3>{}>.value == outcome::win);
static_assert(fg::solved<fg::connect_four<4, 4>{}>.value == outcome::draw);
static_assert(fg::grundy_table<fg::grundys_game{}, 4096>[4019] == 64);

static_assert(fg::perfect_player<fg::tic_tac_toe{}>.best(fg::tic_tac_toe::parse(".../..O/.XX")) ==
              6);

// Wythoff's game: the position has no hand-written equality or hash.
struct wythoff {
  struct position {
    BOOST_HANA_DEFINE_STRUCT(position, (char, left), (int, right));
  };
  using move = position;
  constexpr void moves(position p, auto&& offer) const {
    for (char k = 1; k <= p.left; ++k) offer(move{k, 0});
    for (int k = 1; k <= p.right; ++k) offer(move{0, k});
    for (char k = 1; k <= p.left && k <= p.right; ++k) offer(move{k, k});
  }
  constexpr position play(position p, move m) const {
    return {static_cast<char>(p.left - m.left), p.right - m.right};
  }
};
static_assert(fg::solve(wythoff{}, wythoff::position{6, 10}).value == outcome::loss);

static_assert(fg::grundy(fg::sum(fg::take_away{3}, fg::take_away{4}), hana::make_tuple(5, 7)) ==
              (1 ^ 2));

int main() {}
