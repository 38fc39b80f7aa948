// `check_rules` passes sound games, and names the law that each faulty one breaks.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/random_games.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace fg = foregone;
using fg::outcome;

namespace {

enum class fault : unsigned char {
  none,
  moves_vary,
  play_varies,
  turn_varies,
  payoff_varies,
  payoff_invalid,
  key_varies,
  key_collides,
  key_omits_mood,
  symmetry_drifts,
  symmetry_changes_moves,
  symmetry_changes_payoff,
  priority_varies,
  bounds_empty,
  bounds_jump,
  bounds_too_fast,
  promises_illegal,
  promises_nothing,
  promises_greedily,
  too_few_plies,
  random_illegal,
  random_stops_early,
  random_unseeded,
  random_biased,
  playout_illegal,
  playout_never_stops,
  tally_short,
  tally_unseeded,
  tally_flipped,
  tally_biased_in_bulk,
};

/// Take 1 to 3 from a heap, with every optional member. Each move also changes a `mood`, which
/// decides whether an empty heap is a loss or a draw if `moody`, and otherwise means nothing.
struct faulty_nim {
  struct position {
    int left = 0;
    int mood = 0;
    int player = 0;
  };
  using move = int;

  fault flaw = fault::none;
  bool moody = false;
  mutable int calls = 0;

  /// Alternates between 0 and 1 if the game has the fault `which`, and is otherwise 0.
  int wobble(fault which) const { return flaw == which ? calls++ % 2 : 0; }

  void moves(position p, auto&& offer) const {
    const int most = 3 - wobble(fault::moves_vary);
    for (move k = 1; k <= most && k <= p.left; ++k) offer(k);
  }
  position play(position p, move k) const {
    return {p.left - k, (p.mood + (k == 2 ? 1 : 0) + wobble(fault::play_varies)) % 2, 1 - p.player};
  }
  int to_move(position p) const { return p.player + wobble(fault::turn_varies); }
  outcome payoff(position p) const {
    if (flaw == fault::payoff_invalid) return std::bit_cast<outcome>(static_cast<signed char>(2));
    return (moody && p.mood == 1) || wobble(fault::payoff_varies) == 1 ? outcome::draw
                                                                       : outcome::loss;
  }
  int key(position p) const {
    if (flaw == fault::key_collides) return p.left % 16;
    if (flaw == fault::key_omits_mood) return p.left == 0 ? -1 - p.mood : p.left;
    return 2 * p.left + p.mood + wobble(fault::key_varies);
  }
};

struct symmetric_nim : faulty_nim {
  position representative(position p) const {
    if (flaw == fault::symmetry_drifts) return {p.left, 1 - p.mood, 0};
    if (flaw == fault::symmetry_changes_moves) return {p.left / 2 * 2, 0, 0};
    return {p.left, flaw == fault::symmetry_changes_payoff && p.left != 0 ? p.mood : 0, 0};
  }
};

struct hooked_nim : faulty_nim {
  int priority(position /*p*/, move k) const { return k + wobble(fault::priority_varies); }
  int plies_left(position p) const {
    return flaw == fault::too_few_plies ? (p.left + 1) / 2 : p.left;
  }

  fg::value_bounds<> bounds(position p) const {
    if (flaw == fault::bounds_empty) return {fg::win_in(1), fg::loss_in(1)};
    if (flaw == fault::bounds_jump && p.left % 4 == 0 && p.left > 500)
      return {fg::win_in(9999), fg::win_in(0)};
    const int plies = p.left / 4 * 2 + 1 - (flaw == fault::bounds_too_fast && p.left == 9 ? 2 : 0);
    if (p.left % 4 != 0) return {fg::win_in(plies), fg::win_in(0)};
    return {fg::loss_in(0), fg::win_in(0)};
  }

  void promising_moves(position p, auto&& offer) const {
    if (flaw == fault::promises_nothing) return;
    if (flaw == fault::promises_illegal) offer(3);
    const move sound = p.left % 4 == 0 ? 1 : p.left % 4;
    offer(flaw == fault::promises_greedily && p.left > 3 ? 3 : sound);
  }

  static move fair_move(position p, fg::random_source& random) {
    return 1 + static_cast<int>(random.below(p.left < 3 ? static_cast<unsigned>(p.left) : 3U));
  }

  std::optional<move> random_move(position p, fg::random_source& random) const {
    if (p.left <= (flaw == fault::random_stops_early ? 1 : 0)) return std::nullopt;
    if (flaw == fault::random_illegal) return fair_move({3}, random);
    if (flaw == fault::random_unseeded && p.left > 1) return 1 + wobble(flaw);
    return flaw == fault::random_biased && random.below(4) == 0 ? 1 : fair_move(p, random);
  }

  std::optional<move> playout_move(position p, fg::random_source& /*random*/) const {
    if (p.left == 0 && flaw != fault::playout_never_stops) return std::nullopt;
    return flaw == fault::playout_illegal ? 2 : 1;
  }

  fg::tally random_playouts(position from, int count, fg::random_source& random) const {
    fg::tally games;
    for (int i = flaw == fault::tally_short ? 1 : 0; i < count; ++i) {
      position p = from;
      while (p.left > 0) {
        p = play(p, flaw == fault::tally_biased_in_bulk && count > 1 ? 1 : fair_move(p, random));
      }
      const bool flipped = flaw == fault::tally_flipped || wobble(fault::tally_unseeded) == 1;
      ++((p.player != from.player) != flipped ? games.wins : games.losses);
    }
    return games;
  }
};

/// Two heaps, where a move takes 1 or 2 from one, and if `linked` may take 1 from both.
struct two_heaps {
  using position = std::array<int, 2>;
  using move = std::array<int, 2>;
  static constexpr bool impartial = true;
  bool linked = false;

  constexpr void moves(position p, auto&& offer) const {
    for (const move m : {move{1, 0}, move{2, 0}, move{0, 1}, move{0, 2}, move{1, 1}}) {
      if (m[0] <= p[0] && m[1] <= p[1] && (linked || m[0] != m[1])) offer(m);
    }
  }
  static constexpr position play(position p, move m) { return {p[0] - m[0], p[1] - m[1]}; }
  static constexpr void split(position p, auto&& offer) {
    offer(position{p[0], 0});
    offer(position{p[1], 0});
  }
};

/// Neither its positions nor its moves can be compared or hashed.
struct opaque {
  struct position {
    double left = 0;
  };
  struct move {
    double taken = 0;
  };
  static constexpr void moves(position p, auto&& offer) {
    if (p.left > 1) offer(move{0.5});
  }
  static constexpr position play(position p, move m) { return {p.left - m.taken}; }
  static constexpr void promising_moves(position p, auto&& offer) { moves(p, offer); }
};

/// The same, inside standard types that declare `==` but cannot compile it.
struct wrapped_opaque {
  using position = std::array<opaque::position, 1>;
  using move = std::pair<opaque::move, int>;
  static constexpr void moves(position p, auto&& offer) {
    opaque::moves(p[0], [&](opaque::move m) { offer(move{m, 0}); });
  }
  static constexpr position play(position p, move m) { return {opaque::play(p[0], m.first)}; }
};

/// A random game whose hooks are as tight as they can be, by `retrograde`. At the position `wrong`
/// the distance is one ply too long.
template <class Game>
struct all_knowing : Game {
  fg::retrograde_table<Game> table = fg::retrograde(static_cast<const Game&>(*this), 0);
  int wrong = -1;

  fg::value_bounds<> bounds(int p) const {
    const int plies = table.plies(p).value_or(0) + (p == wrong ? 1 : 0);
    if (table.value(p) == outcome::win) return {fg::win_in(plies), fg::win_in(0)};
    if (table.value(p) == outcome::loss) return {fg::loss_in(plies), fg::loss_in(plies)};
    return {fg::rating::draw, fg::win_in(0)};
  }
  void promising_moves(int p, auto&& offer) const { offer(table.best(p).value()); }
};

/// A game far too large to solve, which promises only its leftmost move.
struct leftmost_only : fg::connect_four<7, 6> {
  void promising_moves(const position& p, auto&& offer) const {
    offer(fg::legal_moves(fg::connect_four<7, 6>{}, p).front());
  }
};

/// Kalah, with bounds that forget the seeds still in the pits.
struct stores_only : fg::kalah<6, 4> {
  static fg::value_bounds<int> bounds(const position& p) {
    return {seeds_stored(p, to_move(p)) - seeds_stored(p, 1 - to_move(p)), 48};
  }
};

template <class Game>
std::string verdict(const Game& rules, const fg::position_of<Game>& start,
                    std::uint64_t nodes = 50'000) {
  const auto report = fg::try_check_rules(rules, start, {.nodes = nodes});
  if (report) return "sound";
  CHECK(report.error().kind() == fg::error_kind::broken_rules);
  return std::string(report.error().message());
}

std::string plain(fault flaw) { return verdict(faulty_nim{flaw, true}, {21}); }
std::string hooked(fault flaw) { return verdict(hooked_nim{{flaw}}, {21}); }

}  // namespace

static_assert(fg::check_rules(fg::take_away{3}, 21));
static_assert(fg::try_check_rules(fg::tic_tac_toe{}));
static_assert(fg::try_check_rules(fg::kayles{}));
static_assert(fg::check_rules(fg::kalah<3, 2>{}, fg::kalah<3, 2>::start()));
static_assert(fg::check_rules(fg::three_mens_morris{}, fg::three_mens_morris::start()));
static_assert(fg::check_rules(two_heaps{}, {4, 5}));
static_assert(fg::check_rules(opaque{}, {4}));
static_assert(fg::check_rules(wrapped_opaque{}, {{{4}}}));
static_assert(!fg::try_check_rules(two_heaps{.linked = true}, {4, 5}));

TEST_CASE("Sound rules pass, whatever the seed") {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const auto report = fg::check_rules(hooked_nim{}, {21}, {.seed = seed, .nodes = 25'000});
    CHECK(report.games > 100);
    CHECK(report.solved > report.positions * 9 / 10);
  }
  CHECK(plain(fault::none) == "sound");
  CHECK(verdict(symmetric_nim{}, {21}) == "sound");
  CHECK(verdict(two_heaps{}, {30, 40}) == "sound");
  CHECK(verdict(opaque{}, {9}) == "sound");
  CHECK(verdict(fg::three_mens_morris{}, {}) == "sound");
  CHECK(verdict(support::random_graph<support::ending::outcomes, support::turns::extra>{}, 0) ==
        "sound");
}

TEST_CASE("Tight hooks pass on random graphs, and a loss that is one ply too slow does not") {
  using game = support::random_graph<support::ending::outcomes, support::turns::extra>;
  int spoilt = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    all_knowing<game> rules{{seed, 12}};
    REQUIRE(verdict(rules, 0, 4000) == "sound");
    for (const int p : support::reachable_positions(rules, 0)) {
      if (rules.table.value(p) != outcome::loss) continue;
      rules.wrong = p;
      CHECK_THAT(verdict(rules, 0, 200'000), StartsWith("`bounds` must hold the value"));
      ++spoilt;
    }
  }
  CHECK(spoilt > 20);
}

TEST_CASE("Games too large to solve are checked near their ends") {
  CHECK(fg::check_rules(fg::kalah<6, 4>{}, fg::kalah<6, 4>::start(), {.nodes = 100'000}).solved >
        20);
  CHECK_THAT(verdict(stores_only{}, stores_only::start()),
             StartsWith("`bounds` must hold the value"));
  CHECK_THAT(verdict(leftmost_only{}, {}), StartsWith("`promising_moves` must offer a best move"));
  CHECK(fg::check_rules(fg::take_away{3}, 2'000'000'000, {.nodes = 1000}).positions < 1000);
}

TEST_CASE("Determinism") {
  CHECK_THAT(plain(fault::moves_vary), StartsWith("`moves` must offer the same moves"));
  CHECK_THAT(plain(fault::play_varies), StartsWith("`play` must give the same position"));
  CHECK_THAT(plain(fault::turn_varies), StartsWith("`to_move` must give the same player"));
  CHECK_THAT(plain(fault::payoff_varies), StartsWith("`payoff` must be the same"));
  CHECK_THAT(plain(fault::payoff_invalid), StartsWith("`payoff` must be a loss, a draw"));
  CHECK_THAT(plain(fault::key_varies), StartsWith("`key` must be the same"));
  CHECK_THAT(hooked(fault::priority_varies), StartsWith("`priority` must be the same"));
}

TEST_CASE("Keys, symmetry and splits") {
  CHECK_THAT(plain(fault::key_collides), StartsWith("`key` must be unique"));
  CHECK_THAT(plain(fault::key_omits_mood), StartsWith("`key` must be unique"));
  const auto symmetric = [](fault flaw, bool moody) {
    return verdict(symmetric_nim{{flaw, moody}}, {21});
  };
  CHECK_THAT(symmetric(fault::symmetry_drifts, false), ContainsSubstring("one fixed position"));
  CHECK_THAT(symmetric(fault::symmetry_changes_moves, false),
             ContainsSubstring("different classes"));
  CHECK_THAT(symmetric(fault::symmetry_changes_payoff, true), ContainsSubstring("payoffs differ"));
  CHECK_THAT(verdict(two_heaps{.linked = true}, {300, 400}),
             StartsWith("`split` must offer independent parts"));
}

TEST_CASE("Search hooks") {
  CHECK_THAT(hooked(fault::bounds_empty), ContainsSubstring("at_least is above at_most"));
  CHECK_THAT(verdict(hooked_nim{{fault::bounds_jump}}, {1'000'000}, 1000),
             ContainsSubstring("one move later"));
  CHECK_THAT(hooked(fault::bounds_too_fast), ContainsSubstring("a search proves otherwise"));
  CHECK_THAT(hooked(fault::promises_illegal),
             StartsWith("`promising_moves` must offer only legal"));
  CHECK_THAT(hooked(fault::promises_nothing), StartsWith("`promising_moves` must offer a move"));
  CHECK_THAT(hooked(fault::promises_greedily), StartsWith("`promising_moves` must offer a best"));
  CHECK_THAT(hooked(fault::too_few_plies), StartsWith("`plies_left` must bound"));
}

TEST_CASE("Playout hooks") {
  for (const fault flaw :
       {fault::random_illegal, fault::random_stops_early, fault::random_unseeded}) {
    CHECK_THAT(hooked(flaw), StartsWith("`random_move` must give a legal move"));
  }
  CHECK_THAT(hooked(fault::random_biased), ContainsSubstring("equally likely"));
  CHECK_THAT(hooked(fault::playout_illegal), StartsWith("`playout_move` must"));
  CHECK_THAT(hooked(fault::playout_never_stops), StartsWith("`playout_move` must"));
  CHECK_THAT(hooked(fault::tally_short), ContainsSubstring("adds up to the count"));
  CHECK_THAT(hooked(fault::tally_unseeded), ContainsSubstring("no other source of chance"));
  CHECK_THAT(hooked(fault::tally_flipped), ContainsSubstring("payoff of a finished position"));
  CHECK_THAT(hooked(fault::tally_biased_in_bulk), ContainsSubstring("the chances of random games"));
}

TEST_CASE("The error gives the way to the position") {
  CHECK_THROWS_WITH(fg::check_rules(hooked_nim{{fault::bounds_too_fast}}, {9}),
                    EndsWith(", at the start"));
  CHECK_THROWS_WITH(fg::check_rules(hooked_nim{{fault::bounds_too_fast}}, {10}),
                    EndsWith(", after the moves 1"));
}

TEST_CASE("Members that are expected") {
  struct misspelt : fg::take_away {
    static outcome result(int /*left*/) { return outcome::win; }
  };
  const auto cause = [](const char* names) {
    return fg::try_check_rules(misspelt{}, 9, {.nodes = 100, .expect = names}).error();
  };
  CHECK(cause("impartial payoff").kind() == fg::error_kind::broken_rules);
  CHECK_THAT(std::string(cause("payoff").message()), StartsWith("`payoff` is expected"));
  CHECK(cause("pay_off").kind() == fg::error_kind::bad_input);
  CHECK_THAT(std::string(cause("pay_off").message()), StartsWith("`pay_off` cannot be expected"));
  CHECK(fg::check_rules(fg::kalah<2, 2>{}, fg::kalah<2, 2>{}.start(),
                        {.nodes = 100, .expect = " payoff,  to_move\nstart "}));
}
