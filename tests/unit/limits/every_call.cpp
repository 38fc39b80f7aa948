// Every call that takes options, against every limit that it has.
//
// No job here would end in a test's lifetime, so a limit that does not hold shows as a hang.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>
#include <foregone/io/bake.hpp>
#include <foregone/partizan.hpp>
#include <foregone/play.hpp>

#include "support/catch.hpp"
#include "support/endless_games.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

namespace fg = foregone;
using fg::error_kind;
using fg::heap;
using namespace endless;

namespace {

/// The limits to set. Whatever is not set is too generous to end the job.
struct limits {
  std::optional<std::size_t> memory{};
  std::optional<std::uint64_t> nodes{};
  std::optional<double> seconds{};
  const fg::cancellation* cancel = nullptr;
};

template <class Options>
concept has_memory = requires(Options options) { options.memory; };
template <class Options>
concept has_nodes = requires(Options options) { options.nodes; };
template <class Options>
concept has_seconds = requires(Options options) { options.seconds; };
template <class Options>
concept has_cancel = requires(Options options) { options.cancel; };

/// How a call ended: with an error of this kind, or with none.
using ending = std::optional<error_kind>;

/// What a call does when a limit is reached.
enum class habit : unsigned char {
  fails,
  gives_its_best,  ///< It returns what it has found so far.
};

struct limited_job {
  /// Runs the job. It gives nothing if the options lack a limit that is set.
  [[nodiscard]] virtual std::optional<ending> run(const limits& set) const = 0;

 protected:
  ~limited_job() = default;
};

/// `in_little_memory` is what little memory does, if the call cannot go on without more.
void try_each_limit(const std::string& name, habit at_a_limit, ending in_little_memory,
                    const limited_job& job) {
  constexpr std::size_t little = 100'000;
  int tried = 0;
  const auto check = [&](const char* limit, const limits& set, ending wanted) {
    CAPTURE(name, limit);
    const std::optional<ending> found = job.run(set);
    if (!found) return;
    CHECK(*found == wanted);
    ++tried;
  };
  const auto stopped = [&](error_kind kind) {
    return at_a_limit == habit::fails ? ending{kind} : ending{};
  };

  check("negative seconds", {.seconds = -1}, error_kind::bad_input);
  check("seconds that are no number", {.seconds = std::numeric_limits<double>::quiet_NaN()},
        error_kind::bad_input);
  check("a tiny time", {.seconds = 1e-9}, stopped(error_kind::budget_spent));
  check("a short time", {.seconds = 0.01}, stopped(error_kind::budget_spent));
  check("few nodes", {.nodes = 100}, stopped(error_kind::budget_spent));

  fg::cancellation stop;
  stop.cancel();
  check("a cancellation before the call", {.cancel = &stop}, stopped(error_kind::cancelled));
  stop.reset();
  meanwhile = [&] { stop.cancel(); };
  check("a cancellation during the call", {.cancel = &stop}, stopped(error_kind::cancelled));
  meanwhile = [] {};

  if (in_little_memory) {
    check("little memory", {.memory = little}, in_little_memory);
  } else {
    check("little memory, and a short time", {.memory = little, .seconds = 0.01},
          stopped(error_kind::budget_spent));
  }
  CAPTURE(name);
  CHECK(tried > 0);
}

/// Holds `call(options)` to each limit that its options have.
template <class Options, class Call>
void check_call(const std::string& name, habit at_a_limit, ending in_little_memory,
                const Options& base, const Call& call) {
  struct job final : limited_job {
    const Options* base = nullptr;
    const Call* call = nullptr;

    [[nodiscard]] std::optional<ending> run(const limits& set) const override {
      if ((set.memory && !has_memory<Options>) || (set.nodes && !has_nodes<Options>) ||
          (set.seconds && !has_seconds<Options>) ||
          (set.cancel != nullptr && !has_cancel<Options>)) {
        return std::nullopt;
      }
      Options options = *base;
      if constexpr (has_memory<Options>) options.memory = set.memory.value_or(options.memory);
      if constexpr (has_nodes<Options>) options.nodes = set.nodes.value_or(options.nodes);
      if constexpr (has_seconds<Options>) options.seconds = set.seconds.value_or(0);
      if constexpr (has_cancel<Options>) options.cancel = set.cancel;
      try {
        const auto result = (*call)(options);
        return result ? ending{} : ending{result.error().kind()};
      } catch (const fg::error& thrown) {  // A constructor has no other way.
        return ending{thrown.kind()};
      }
    }
  } made;
  made.base = &base;
  made.call = &call;
  try_each_limit(name, at_a_limit, in_little_memory, made);
}

constexpr ending out_of_memory = error_kind::out_of_memory;
constexpr ending too_large = error_kind::too_large;
constexpr ending goes_on;

void report(heap /*done*/) { meanwhile(); }

/// `grundy`, `winning_move` and `winning_moves` of one position.
void check_grundy(const std::string& name, ending in_little_memory, const auto& rules,
                  const auto& p, heap limit = large) {
  const auto hold = [&](const std::string& whole, const auto& job) {
    const fg::grundy_options base{.limit = limit, .progress = report};
    check_call(whole, habit::fails, in_little_memory, base, job);
  };
  if constexpr (!fg::has_payoff<std::remove_cvref_t<decltype(rules)>>) {
    hold("grundy of " + name, [=](auto options) { return fg::try_grundy(rules, p, options); });
  }
  hold("winning_move of " + name,
       [=](auto options) { return fg::try_winning_move(rules, p, options); });
  hold("winning_moves of " + name,
       [=](auto options) { return fg::try_winning_moves(rules, p, options); });
}

}  // namespace

TEST_CASE("every search keeps every limit that it has") {
  const drawn_tree game;
  const auto solving = [&](const char* name, auto job) {
    check_call(name, habit::fails, goes_on, fg::solve_options{}, job);
  };
  solving("solve", [=](auto options) { return fg::try_solve(game, 1, options); });
  solving("best_moves", [=](auto options) { return fg::try_best_moves(game, 1, options); });
  solving("solver::solve", [=](auto options) { return fg::solver(game, options).try_solve(1); });
  solving("solver::move_values",
          [=](auto options) { return fg::solver(game, options).try_move_values(1); });
  solving("solver::principal_variation",
          [=](auto options) { return fg::solver(game, options).try_principal_variation(1); });
  solving("solver::set_options", [=](auto options) {
    fg::solver solver(game);
    solver.set_options(options);
    return solver.try_solve(1);
  });
  check_call("iterative_deepening", habit::gives_its_best, goes_on,
             fg::deepening_options{.depth = 100}, [=](auto options) {
               const auto even = [](std::uint64_t /*p*/) { return 0; };
               return fg::try_iterative_deepening(game, 1, even, options);
             });
  check_call("retrograde", habit::fails, out_of_memory, fg::retrograde_options{},
             [=](auto options) { return fg::try_retrograde(game, 1, options); });
  const auto anything = [](std::uint64_t /*p*/, fg::outcome /*value*/) { return true; };
  check_call("for_each_position", habit::fails, out_of_memory, fg::retrograde_options{},
             [=](auto options) { return fg::try_for_each_position(game, 1, anything, options); });
  check_call("find_counterexample", habit::fails, out_of_memory, fg::retrograde_options{},
             [=](auto options) { return fg::try_find_counterexample(game, 1, anything, options); });
  check_call("bake", habit::fails, out_of_memory, fg::bake_options{.name = "n", .rules = "r"},
             [=](auto options) { return fg::try_bake(game, 1, "", options); });
  check_call("make_book, in its searches", habit::fails, goes_on, fg::book_options{.plies = 1},
             [=](auto options) { return fg::try_make_book(game, 1, options); });
  check_call("make_book, in its listing", habit::fails, out_of_memory,
             fg::book_options{.plies = 99},
             [=](auto options) { return fg::try_make_book(game, 1, options); });
  check_call("check_rules", habit::gives_its_best, goes_on, fg::check_options{.nodes = huge},
             [=](auto options) { return fg::try_check_rules(game, 1, options); });
  check_call(
      "check_rules of heap rules", habit::gives_its_best, goes_on, fg::check_options{.nodes = huge},
      [](auto options) { return fg::try_check_rules(fg::hexadecimal{"0.F"}, huge, options); });
}

TEST_CASE("every player by playouts keeps every limit that it has") {
  const drawn_tree game;
  constexpr std::int64_t many = 1'000'000'000;
  const fg::mcts_options tree{.simulations = many};
  check_call("mcts", habit::gives_its_best, goes_on, tree,
             [=](auto options) { return fg::try_mcts(game, 1, options); });
  check_call("mcts_tree", habit::gives_its_best, goes_on, tree,
             [=](auto options) { return fg::mcts_tree(game, 1, options).try_search(); });
  check_call("monte_carlo", habit::gives_its_best, goes_on,
             fg::monte_carlo_options{.playouts = many},
             [=](auto options) { return fg::try_monte_carlo(game, 1, options); });
  const fg::opponent_options player{.nodes = huge};
  check_call("opponent::choose", habit::gives_its_best, goes_on, player,
             [=](auto options) { return fg::opponent(game, options).try_choose(1); });
  check_call("opponent::think", habit::gives_its_best, goes_on, player,
             [=](auto options) { return fg::opponent(game, options).try_think(1); });
}

TEST_CASE("every call on an impartial game keeps every limit that it has") {
  const fg::octal slow{"0.04"};  // A fifth of its heaps are rare, and no period is known.
  const fg::hexadecimal threes{"0.3F"};
  const by_definition<fg::kayles> kayles;
  const fg::heap_list one{large};
  check_grundy("a game", out_of_memory, impartial_tree{}, std::uint64_t{1});
  check_grundy("vectors", out_of_memory, heavy_tree{}, heavy_tree::position(100, 1));
  check_grundy("an octal game", too_large, slow, one);
  check_grundy("heaps(rules)", too_large, fg::heaps(slow), one);
  check_grundy("misere play", out_of_memory, fg::misere(kayles), fg::heap_list{500});
  const auto both = fg::sum(fg::nim{}, impartial_tree{});
  check_grundy("a sum", out_of_memory, both, decltype(both)::position{one, std::uint64_t{1}});

  const auto hold = [&](const char* name, ending in_little_memory, heap limit, const auto& job) {
    const fg::grundy_options base{.limit = limit, .progress = report};
    check_call(name, habit::fails, in_little_memory, base, job);
  };
  hold("grundy of one heap", too_large, large,
       [=](auto options) { return fg::try_grundy(slow, large, options); });
  hold("grundy by the definition", too_large, 1'000'000,
       [=](auto options) { return fg::try_grundy(kayles, 1'000'000, options); });
  hold("winning_moves by a formula", goes_on, huge,
       [](auto options) { return fg::try_winning_moves(own_nim{}, {huge}, options); });
  hold("heap_solver::grundy", too_large, large,
       [=](auto options) { return fg::heap_solver(slow, options).try_grundy(one); });
  hold("heap_solver::value", too_large, large,
       [=](auto options) { return fg::heap_solver(slow, options).try_value(one); });
  hold("heap_solver::winning_moves", too_large, large,
       [=](auto options) { return fg::heap_solver(slow, options).try_winning_moves(one); });
  hold("heap_solver::value in misere play", out_of_memory, large,
       [=](auto options) { return fg::heap_solver(fg::misere(kayles), options).try_value({500}); });
  hold("grundy_lookup", too_large, large, [](auto options) {
    return fg::grundy_lookup<fg::octal{"0.04"}, 10>(options).try_grundy(large);
  });
  hold("grundy_solver::grundy", out_of_memory, large,
       [](auto options) { return fg::grundy_solver(impartial_tree{}, options).try_grundy(1); });
  hold("grundy_solver::winning_moves", out_of_memory, large, [](auto options) {
    return fg::grundy_solver(impartial_tree{}, options).try_winning_moves(1);
  });
  hold("genus", out_of_memory, large,
       [=](auto options) { return fg::try_genus(kayles, 500, options); });
  hold("genus_values", out_of_memory, large,
       [=](auto options) { return fg::try_genus_values(kayles, 500, options); });

  const fg::period_options periods{.progress = report};
  check_call("find_period", habit::fails, too_large, periods,
             [=](auto options) { return fg::try_find_period(slow, large, options); });
  check_call("find_period of a hexadecimal game", habit::fails, too_large, periods,
             [=](auto options) { return fg::try_find_period(threes, 1'000'000, options); });
  check_call("find_arithmetic_period", habit::fails, too_large, periods, [=](auto options) {
    return fg::try_find_arithmetic_period(threes, 1'000'000, options);
  });
  check_call("value_stream", habit::fails, out_of_memory, fg::stream_options{}, [=](auto options) {
    fg::value_stream stream(fg::grundys_game{}, heap{1} << 40U, options);
    auto block = stream.try_next();
    for (; block && *block; block = stream.try_next()) meanwhile();
    return block;
  });
}

TEST_CASE("every call on a partizan game keeps every limit that it has") {
  const impartial_tree game;
  const auto hold = [&](const char* name, const auto& job) {
    check_call(name, habit::fails, out_of_memory, fg::partizan_options{}, job);
  };
  hold("canonical_form", [=](auto options) { return fg::try_canonical_form(game, 1, options); });
  hold("winning_moves_in_sum", [=](auto options) {
    return fg::try_winning_moves_in_sum(game, {1, 2}, fg::side::left, options);
  });
  hold("partizan_solver::canonical_form",
       [=](auto options) { return fg::partizan_solver(game, options).try_canonical_form(1); });
}
