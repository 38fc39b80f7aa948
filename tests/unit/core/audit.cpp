// Every call checks the rules as it goes, and none calls them from inside their own callback.
#include <foregone/foregone.hpp>
#include <foregone/play.hpp>

#include "support/catch.hpp"

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

namespace audit {

namespace fg = foregone;

enum class slip : unsigned char {
  none,
  third_player,
  die_in_play,
  die_in_moves,
  key_drops_the_pass,
  false_symmetry,
  false_bounds,
  greedy_moves,
  short_length,
  illegal_playouts,
};

/// Take 1 to 3, or once in the game pass. It has every kind of hook, and one `mistake`.
struct stones {
  struct position {
    int left = 0;
    int passed = 0;
    int player = 0;
  };
  using move = int;

  slip mistake = slip::none;
  mutable fg::random_source die{};
  mutable bool in_use = false;  ///< As a scratch buffer would be.

  /// Holds the buffer for one call.
  class use {
   public:
    explicit use(const stones& rules) : in_use_(rules.in_use) {
      if (in_use_) throw std::logic_error("the rules were called while they were in use");
      in_use_ = true;
    }
    use(const use&) = delete;
    use& operator=(const use&) = delete;
    ~use() { in_use_ = false; }

   private:
    bool& in_use_;
  };

  [[nodiscard]] int thrown(slip if_it_is) const {
    return mistake == if_it_is ? static_cast<int>(die.below(2)) : 0;
  }

  void moves(position p, auto&& offer) const {
    const use held(*this);
    const int most = 3 - thrown(slip::die_in_moves);
    for (move taken = 1; taken <= most && taken <= p.left; ++taken) offer(taken);
    if (p.left > 0 && p.passed == 0) offer(0);
  }
  [[nodiscard]] position play(position p, move taken) const {
    const use held(*this);
    const int lost = p.left > taken ? thrown(slip::die_in_play) : 0;
    return {p.left - taken - lost, p.passed + (taken == 0 ? 1 : 0),
            (p.player + 1) % (mistake == slip::third_player ? 3 : 2)};
  }
  [[nodiscard]] int to_move(position p) const {
    const use held(*this);
    return p.player;
  }

  [[nodiscard]] int key(position p) const {
    const use held(*this);
    return 2 * p.left + (mistake == slip::key_drops_the_pass ? 0 : p.passed);
  }
  [[nodiscard]] position representative(position p) const {
    return {mistake == slip::false_symmetry ? p.left / 2 * 2 : p.left, p.passed, 0};
  }
  [[nodiscard]] fg::value_bounds<> bounds(position p) const {
    const bool sure = mistake == slip::false_bounds && p.left > 0;
    return {sure ? fg::win_in(99) : fg::loss_in(0), fg::win_in(0)};
  }
  void promising_moves(position p, auto&& offer) const {
    if (mistake != slip::greedy_moves || p.left == 0) return moves(p, offer);
    offer(1);
  }
  [[nodiscard]] int plies_left(position p) const {
    return mistake == slip::short_length ? p.left / 3 : p.left + 1 - p.passed;
  }
  std::optional<move> playout_move(position p, fg::random_source& /*random*/) const {
    if (p.left <= 0) return std::nullopt;
    return mistake == slip::illegal_playouts ? 4 : 1;
  }
};

constexpr stones::position start{14};

using call = std::function<void(const stones&)>;

int no_idea(const stones::position& /*p*/) { return 0; }

call thinking(fg::play_method method) {
  return [method](const stones& rules) {
    static_cast<void>(fg::opponent(rules, {.nodes = 4'000, .method = method}).think(start));
  };
}

const std::map<std::string, call> calls{
    {"minimax", [](const stones& rules) { fg::minimax(rules, start); }},
    {"early stop", [](const stones& rules) { fg::minimax_early_stop(rules, start); }},
    {"alpha-beta", [](const stones& rules) { fg::alpha_beta(rules, start); }},
    {"depth-limited",
     [](const stones& rules) { fg::minimax_depth_limited(rules, start, 4, no_idea); }},
    {"memoized", [](const stones& rules) { fg::minimax_memoized(rules, {200}); }},
    {"solve", [](const stones& rules) { static_cast<void>(fg::solve(rules, {60})); }},
    {"mcts",
     [](const stones& rules) { static_cast<void>(fg::mcts(rules, {60}, {.simulations = 500})); }},
    {"flat", [](const stones& rules) { static_cast<void>(fg::monte_carlo(rules, start)); }},
    {"look ahead", thinking(fg::play_method::look_ahead)},
    {"opponent", thinking(fg::play_method::automatic)},
    {"check_rules", [](const stones& rules) { fg::check_rules(rules, start, {.nodes = 2'000}); }},
};

/// The message of `broken_rules`, or nothing if the call succeeds.
std::string complaint(const call& made, slip mistake) {
  try {
    made(stones{mistake});
  } catch (const fg::error& cause) {
    CHECK(cause.kind() == fg::error_kind::broken_rules);
    return cause.what();
  }
  return {};
}

}  // namespace audit

TEST_CASE("every call passes sound rules that hold a scratch buffer") {
  for (const auto& [name, made] : audit::calls) {
    CAPTURE(name);
    CHECK(audit::complaint(made, audit::slip::none).empty());
  }
}

TEST_CASE("every call refuses a third player, and a die in the rules") {
  using audit::slip;
  for (const auto& [name, made] : audit::calls) {
    CAPTURE(name);
    CHECK_THAT(complaint(made, slip::third_player), ContainsSubstring("names a third"));
    CHECK_THAT(complaint(made, slip::die_in_play), ContainsSubstring("every time"));
    CHECK_THAT(complaint(made, slip::die_in_moves), ContainsSubstring("every time"));
  }
}

TEST_CASE("a call refuses a hook that it relies on, and that breaks its law") {
  using audit::calls;
  using audit::slip;
  for (const char* name : {"solve", "memoized"}) {
    CHECK_THAT(complaint(calls.at(name), slip::key_drops_the_pass), StartsWith("`key`"));
    CHECK_THAT(complaint(calls.at(name), slip::false_symmetry), StartsWith("`representative`"));
  }
  for (const char* name : {"solve", "mcts"}) {
    CAPTURE(name);
    CHECK_THAT(complaint(calls.at(name), slip::false_bounds), StartsWith("`bounds`"));
    CHECK_THAT(complaint(calls.at(name), slip::greedy_moves), StartsWith("`promising_moves`"));
    CHECK_THAT(complaint(calls.at(name), slip::short_length), StartsWith("`plies_left`"));
  }
  CHECK_THAT(complaint(calls.at("mcts"), slip::illegal_playouts), StartsWith("`playout_move`"));
  CHECK(complaint(calls.at("minimax"), slip::false_bounds).empty());
}

TEST_CASE("a solver that has found a broken law gives that error from then on") {
  foregone::solver<audit::stones> solver({audit::slip::third_player});
  CHECK(!solver.try_solve(audit::start));
  CHECK(solver.try_solve({0}).error().kind() == foregone::error_kind::broken_rules);
}
