// Which members count as hooks: those with the right signature, declared beside the rules in force.
#include <foregone/foregone.hpp>
#include <foregone/games/misere_if.hpp>

#include "support/catch.hpp"

#include <any>
#include <cstdint>
#include <functional>

namespace members {

namespace fg = foregone;
using fg::outcome;

/// Take 1 to 3, with no optional member.
struct bare {
  using position = std::int64_t;
  using move = int;
  constexpr void moves(position left, auto&& offer) const {
    for (move taken = 1; taken <= 3 && taken <= left; ++taken) offer(taken);
  }
  [[nodiscard]] constexpr position play(position left, move taken) const { return left - taken; }
};

// The same with a hook, in each form that a member can take.
struct ordinary : bare {
  [[nodiscard]] int priority(position /*left*/, move taken) const noexcept { return taken; }
};
struct all_static {
  using position = std::int64_t;
  using move = int;
  static void moves(position left, auto&& offer) { bare{}.moves(left, offer); }
  static position play(position left, move taken) { return left - taken; }
};
struct with_static : all_static {
  static int priority(position /*left*/, move taken) { return taken; }
};
struct with_template : bare {
  static int priority(const auto& /*left*/, const auto& taken) { return taken; }
};
struct half_template : bare {
  [[nodiscard]] int priority(auto /*left*/, move taken) const { return taken; }
};
struct overloaded : bare {
  static int priority(const position& /*left*/, move taken) { return taken; }
  static int priority(const char* /*name*/) { return 0; }
};
struct with_anything {
  std::any setting;
  using position = std::int64_t;
  using move = int;
  static void moves(position left, const std::function<void(move)>& offer) {
    bare{}.moves(left, offer);
  }
  static position play(position left, move taken) { return left - taken; }
  static int priority(position /*left*/, move taken) { return taken; }
};

template <class Base>
struct unchanged : Base {};
template <class Base>
struct new_moves : Base {
  static void moves(std::int64_t /*left*/, auto&& /*offer*/) {}
};
template <class Base>
struct new_play : Base {
  [[nodiscard]] std::int64_t play(const auto& /*left*/, int /*taken*/) const { return 0; }
};
template <class Base>
struct new_payoff : Base {
  static outcome payoff(std::int64_t /*left*/) { return outcome::win; }
};
template <class Base>
struct new_reward : Base {
  using score = int;
  [[nodiscard]] int reward(std::int64_t /*left*/, int taken) const { return taken; }
};
template <class Base>
struct new_turns : Base {
  constexpr new_turns() {}  // NOLINT(modernize-use-equals-default): so that it is no aggregate.
  static bool to_move(std::int64_t left) { return left % 2 == 0; }
};
template <class Base>
struct declared_again : Base {
  static int priority(std::int64_t /*left*/, int taken) { return -taken; }
};

template <class Changed>
constexpr bool loses_its_hook =
    fg::game<Changed> && !fg::has_priority<Changed> && !fg::has_priority<unchanged<Changed>> &&
    fg::has_priority<declared_again<Changed>>;

template <class Game>
constexpr bool follows_its_rules =
    fg::has_priority<Game> && fg::has_priority<unchanged<unchanged<Game>>> &&
    loses_its_hook<new_moves<Game>> && loses_its_hook<new_play<Game>> &&
    loses_its_hook<new_payoff<Game>> && loses_its_hook<new_reward<Game>> &&
    loses_its_hook<new_turns<Game>>;

static_assert(follows_its_rules<ordinary>);
static_assert(follows_its_rules<with_static>);
static_assert(follows_its_rules<with_template>);
static_assert(follows_its_rules<half_template>);
static_assert(follows_its_rules<overloaded>);
static_assert(follows_its_rules<with_anything>);

template <class Game>
constexpr bool is_tuned = fg::has_priority<Game> && fg::has_bounds<Game> &&
                          fg::has_promising_moves<Game> && fg::has_plies_left<Game>;
static_assert(is_tuned<unchanged<fg::tic_tac_toe>> && is_tuned<unchanged<fg::connect_four<>>>);
static_assert(is_tuned<unchanged<fg::gomoku<>>> && fg::has_key<unchanged<fg::gomoku<>>>);
static_assert(is_tuned<fg::misere_if_game<fg::tic_tac_toe>>);

/// Its base's `bounds` are of the wrong type now, which is no matter.
struct scored_marks : fg::tic_tac_toe {
  static int payoff(const position& /*p*/) { return 0; }
};
static_assert(fg::scored_game<scored_marks> && !fg::has_bounds<scored_marks>);

// NOLINTBEGIN(readability-make-member-function-const): each of these has one mistake.
struct narrow_key : bare {
  static int key(int cell) { return cell; }
};
struct narrow_move : bare {
  static int priority(position /*left*/, short taken) { return taken; }
};
struct narrow_image : bare {
  static int representative(position /*left*/) { return 0; }
};
struct changing_key : bare {
  position key(position left) { return left; }
};
struct vague_priority : bare {
  static double priority(position /*left*/, move taken) { return taken; }
};
struct constant_length : bare {
  static constexpr int plies_left = 9;
};
struct short_split : bare {
  static void split(auto&& offer) { offer(position{}); }
};
class kept_bounds : public bare {
 protected:
  static fg::value_bounds<> bounds(position /*left*/) { return {}; }
};
struct no_score : bare {
  static int reward(position /*left*/, move taken) { return taken; }
};
struct other_reward : bare {
  using score = int;
  static int reward(move taken) { return taken; }
};
struct spaced_payoff : bare {
  static outcome pay_off(position /*left*/) { return outcome::win; }
};
struct capital_payoff : new_payoff<bare> {
  static outcome Payoff(position /*left*/) { return outcome::draw; }
};
struct camel_turns : bare {
  [[nodiscard]] bool toMove(position left) const { return left % 2 == 0; }
};
// NOLINTEND(readability-make-member-function-const)

template <class... Rules>
constexpr bool are_refused = (!fg::game<Rules> && ...);
static_assert(are_refused<narrow_key, narrow_move, narrow_image, changing_key, vague_priority>);
static_assert(are_refused<constant_length, short_split, kept_bounds>);
static_assert(are_refused<no_score, other_reward, new_reward<new_payoff<bare>>>);
static_assert(are_refused<spaced_payoff, capital_payoff, camel_turns>);

/// None of these could be meant as a hook.
struct innocent : camel_turns {
  using key = int;
  [[nodiscard]] bool to_move(position left) const { return toMove(left); }
  static const char* Payoff(position /*left*/) { return "a prize"; }
  void representative() = delete;
};
static_assert(fg::game<innocent> && fg::has_to_move<innocent> && !fg::has_key<innocent>);

/// Three in a row loses.
struct avoid_three : fg::tic_tac_toe {
  static constexpr outcome payoff(const position& p) { return -fg::tic_tac_toe::payoff(p); }
};

}  // namespace members

TEST_CASE("rules that change a shipped game's payoff get their own values") {
  foregone::solver<members::avoid_three> solver;
  int wrong = 0;
  const auto count = foregone::for_each_position(
      members::avoid_three{}, members::avoid_three::start(),
      [&](const auto& p, foregone::outcome value) { wrong += solver.solve(p).value != value; });
  CHECK(count == 5'478);
  CHECK(wrong == 0);
}

TEST_CASE("the static members of a local class are told from those of its base") {
  struct hinted : members::all_static {
    static int priority(position /*left*/, move taken) { return taken; }
  };
  struct same : hinted {};
  struct changed : hinted {
    static foregone::outcome payoff(position /*left*/) { return foregone::outcome::win; }
  };
  struct changed_marks : foregone::tic_tac_toe {
    static int payoff(const position& /*p*/) { return 0; }
  };
  STATIC_REQUIRE(foregone::has_priority<hinted> && foregone::has_priority<same>);
  STATIC_REQUIRE(foregone::has_payoff<changed> && !foregone::has_priority<changed>);
  STATIC_REQUIRE(foregone::game<changed_marks> && !foregone::has_priority<changed_marks>);
}
