// An opponent: it plays any game within a limit, by proof where it can and by estimate elsewhere.
#pragma once

#include <foregone/play/detail/dice_sight.hpp>
#include <foregone/play/detail/foresight.hpp>
#include <foregone/play/detail/game_so_far.hpp>
#include <foregone/play/detail/handicap.hpp>
#include <foregone/play/detail/kept_tree.hpp>
#include <foregone/play/detail/stored_answers.hpp>
#include <foregone/search/iterative_deepening.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace foregone {
namespace detail {

[[nodiscard]] inline maybe_failure opponent_fault(const opponent_options& options) {
  if (const auto limits = budget::open(options); !limits) return limits.error();
  if (const bool in_range = options.strength >= 0 && options.strength <= 1; !in_range) {
    return failure(error_kind::bad_input, "the strength must be from 0 to 1");
  }
  if (options.strength < 1 && options.method != play_method::automatic) {
    return failure(error_kind::bad_input, "a strength below 1 needs the automatic method");
  }
  if (options.simulations < 0 || options.simulations > visit_limit) {
    return failure(error_kind::bad_input, "the number of simulations must be from 1 to ",
                   visit_limit, ", or 0 for no limit, but it is ", options.simulations);
  }
  if (options.depth < 0) {
    return failure(error_kind::bad_input, "a depth cannot be negative, but this one is ",
                   options.depth);
  }
  return {};
}

}  // namespace detail

/// A computer player for any game. It plays by proof where one comes within its limits, and by
/// estimate elsewhere. It may be asked about any position, for either player, and keeps what is
/// still of use from one question to the next.
template <detail::game_or_chance_game Game, heuristic_for<Game> Heuristic = detail::no_heuristic>
class opponent {
 public:
  using position = position_of<Game>;
  using move = move_of<Game>;

  /// Makes a player with its own copy of the rules. `heuristic(p)`, if there is one, guesses the
  /// value of an unfinished position for the player to move.
  explicit opponent(Game rules = {}, const opponent_options& options = {}, Heuristic heuristic = {})
      : rules_(std::move(rules)),
        heuristic_(std::move(heuristic)),
        options_(options),
        seed_(options.seed) {}

  /// For `opponent({})`, which GCC would otherwise find ambiguous with a copy.
  explicit opponent(detail::empty_braces /*default_rules*/) : opponent() {}

  /// `choose`, but it returns its error as a value.
  [[nodiscard]] expected<std::optional<move>> try_choose(const position& p) {
    const auto made = decide(p, true);
    if (!made) return made.error();
    return made->best;
  }

  /// A move for the player to move in `p`, or none if the game is over. An only move takes no time.
  /// Errors: `bad_input` for an option out of range or a table for other rules, `out_of_memory` if
  /// the moves do not fit, and `broken_rules`. A limit is no error, unless the method is `proof`.
  [[nodiscard]] std::optional<move> choose(const position& p) { return try_choose(p).value(); }

  /// `think`, but it returns its error as a value.
  [[nodiscard]] expected<decision<Game>> try_think(const position& p) { return decide(p, false); }

  /// The same choice as `choose`, with its reason and what was found of each move.
  /// Errors: those of `choose`.
  [[nodiscard]] decision<Game> think(const position& p) { return try_think(p).value(); }

  /// At full strength, answers from a table or a book wherever that has the position. It must
  /// outlive those calls, and takes the place of any other. If it is for other rules, they fail.
  template <detail::table_of<Game> Table>
  void use(const Table& known) {
    stored_.use(known);
  }
  template <detail::table_of<Game> Table>
  void use(const Table&&) = delete;

  /// Tells it of a position that the game of the next question has been in, for a game that it has
  /// not followed itself. Call it for each, so that it can avoid repeating them.
  void recall(const position& earlier) { so_far_.recall(rules_, earlier); }

  /// Sets the options of later moves. A change of nodes, time or strength loses none of the work.
  void set_options(const opponent_options& options) {
    if (options.memory != options_.memory) proofs_.forget();
    if (options.memory != options_.memory || options.threads.count() != options_.threads.count() ||
        options.method != options_.method) {
      tree_.forget();
    }
    if (options.seed != options_.seed) reseed(options.seed);
    options_ = options;
  }

  /// Goes on as a new opponent with this seed would, except that it keeps what it has proved.
  void reseed(std::uint64_t seed) {
    options_.seed = seed_ = seed;
    so_far_ = {};
    tree_.forget();
  }

 private:
  using turn = detail::turn<Game>;

  expected<decision<Game>> decide(const position& p, bool only_the_move) {
    if (const auto fault = detail::opponent_fault(options_)) return *fault;
    // The findings are copied once, and then turned into the answer.
    constexpr std::size_t move_bytes = 2 * sizeof(detail::move_finding) + sizeof(rated_move<Game>);
    std::size_t count = 0;
    rules_.moves(p, [&](const move& /*made*/) { ++count; });
    if (count == 0) return ending(p);
    if (count > options_.memory / 3 / move_bytes) {
      return failure(error_kind::out_of_memory, "out of memory: ", options_.memory,
                     " bytes are too few to choose among ", count, " moves");
    }

    opponent_options options = options_;
    options.seed = std::exchange(seed_, random_source(~seed_)());
    if (only_the_move && count == 1) options.method = play_method::chance;
    turn now(rules_, p, options);
    if (chance_game<Game> && !detail::has_a_lapse(now)) now.options.strength = 1;
    so_far_.arrive(now);
    const bool may_look_up = now.options.strength == 1 && options.method <= play_method::proof;
    if (!may_look_up || !stored_.choose(now)) {
      if (now.refusal) return *now.refusal;
      if (!follow_method(now) || now.broken()) return *now.setback;
      if (options.method == play_method::automatic && !now.found.value) avoid_repetition(now);
    }
    so_far_.leave(now);
    return std::move(now).verdict();
  }

  [[nodiscard]] expected<decision<Game>> ending(const position& p) const {
    detail::payoff_reader<Game> payoffs;
    const auto value = detail::sure_value<Game>(payoffs(rules_, p));
    if (payoffs.failed()) return payoffs.cause();
    return decision<Game>{.value = value, .reason = "as the game is over"};
  }

  /// Each way to choose is false if it could not, and then `now.setback` says why.
  bool follow_method(turn& now) {
    switch (now.options.method) {
      case play_method::automatic:
        return now.options.strength < 1 ? choose_weakly(now) : choose_well(now);
      case play_method::proof:
        return proofs_.prove_each(now, 1);
      case play_method::tree_search:
        return tree_.choose(now);
      case play_method::playouts:
        return detail::choose_by_playouts(now);
      case play_method::look_ahead:
        return look_ahead(now);
      case play_method::chance:
        break;
    }
    now.found.pick(now.random);
    return true;
  }

  bool choose_well(turn& now)
    requires chance_game<Game>
  {
    if (proofs_.prove(now)) return true;
    if (now.broken()) return false;
    if constexpr (std::same_as<Heuristic, detail::no_heuristic>) {
      return tree_.choose(now);
    } else {
      return look_ahead(now);
    }
  }

  bool choose_well(turn& now)
    requires game<Game>
  {
    if (proofs_.prove(now)) {
      // A proof of a loss that gives no distance does not say how to put up a fight.
      const detail::move_finding& best = now.found.moves[now.found.best];
      if (scored_game<Game> || *best.value >= 0 || best.plies) return true;
    }
    if (now.broken()) return false;
    if constexpr (std::same_as<Heuristic, detail::no_heuristic>) {
      return choose_by_tree_with_care(now);
    } else if constexpr (keyed_game<Game>) {
      // Where a position could come again, every move needs a rating, to choose another by.
      for (std::size_t i = 0; i < now.moves.size(); ++i) {
        if (so_far_.repeats(now, i)) return look_ahead(now);
      }
      return deepen(now);
    } else {
      return look_ahead(now);
    }
  }

  /// Random games easily miss a short trap, most of all where they are long. So the moves that lose
  /// within sight are found first, and the tree's choice stands unless it is one of those.
  bool choose_by_tree_with_care(turn& now) {
    detail::findings& found = now.found;
    if (!scored_game<Game> && !found.value) {
      // Each ply costs many times the last, so a long time is better spent on the tree.
      detail::turn_share given = now.share(3);
      if (given.nodes == 0) given.nodes = detail::usual_nodes / 4;
      detail::foresight(now, heuristic_).deepen(detail::furthest_sight, given, true);
      if (now.broken()) return false;
      if (found.value) {
        found.pick(now.random);
        return true;
      }
    }
    if (!tree_.choose(now)) return false;
    if (!scored_game<Game> && !found.value && found.moves[found.best].value == -1)
      found.pick(now.random);
    return true;
  }

  /// A player who stands better, and repeats a position, may well go round for ever. So the best
  /// move that leads somewhere new is taken instead, unless that would give the advantage away.
  void avoid_repetition(turn& now) {
    detail::findings& found = now.found;
    if (!so_far_.repeats(now, found.best) || !stands_better(found, found.best)) return;
    for (const std::size_t index : found.order()) {
      if (so_far_.repeats(now, index) || !stands_better(found, index)) continue;
      found.best = index;
      found.reason += ", and so as not to repeat a position";
      return;
    }
  }

  static bool stands_better(const detail::findings& found, std::size_t index) {
    constexpr bool shares_points =
        !scored_game<Game> && std::same_as<Heuristic, detail::no_heuristic>;
    const detail::move_finding& each = found.moves[index];
    if (each.value) return *each.value > 0;
    return each.guess > (shares_points ? 0.5 : 0.0);
  }

  /// In a lapse it sees only what this move may bring.
  bool choose_weakly(turn& now)
    requires chance_game<Game>
  {
    if (now.options.strength > 0)
      return detail::choose_by_expectimax(now, detail::no_heuristic{}, 1);
    now.found.pick(now.random);
    return true;
  }

  /// It is sure of what lies within its sight, and judges the rest by a few random games.
  bool choose_weakly(turn& now)
    requires game<Game>
  {
    const detail::handicap level(now);
    detail::foresight sight(now, heuristic_);
    if (level.sight > 0 && sight.deepen(detail::lesser(level.sight, detail::handicap::sure_sight),
                                        now.share(2), true)) {
      sight.deepen(level.sight, level.within(now.share(5), 4), true);
    }
    now.found.pick(now.random);
    if (level.sight == 0 || !now.found.in_doubt()) return true;
    return detail::break_ties_by_tree(now, level.within(now.share(), 1).nodes, level.guided);
  }

  /// Rates every move, and breaks ties by the game's `priority`.
  bool look_ahead(turn& now) {
    const int plies = now.options.depth > 0 ? now.options.depth : detail::furthest_sight;
    if constexpr (chance_game<Game>) {
      return detail::choose_by_expectimax(now, heuristic_, plies);
    } else {
      detail::foresight(now, heuristic_).deepen(plies, now.share(), false);
      if constexpr (has_priority<Game>) {
        for (std::size_t i = 0; i < now.moves.size(); ++i) {
          now.found.moves[i].favour = rules_.priority(now.at, now.moves[i]);
        }
      }
      now.found.pick(now.random);
      return true;
    }
  }

  /// Rates only the best move, and so sees much further.
  bool deepen(turn& now) {
    const detail::turn_share given = now.share();
    const auto seen = foregone::try_iterative_deepening(
        rules_, now.at, heuristic_,
        {now.options.depth, given.memory, given.nodes, given.seconds, given.cancel,
         detail::foresight<Game, Heuristic>::wins_first});
    if (!now.accept(seen)) return false;
    detail::findings& found = now.found;
    found.best = now.index_of(*seen->best);
    if (seen->value) found.value = static_cast<std::int64_t>(*seen->value);
    if (found.value) {
      found.prove(found.best, *found.value, seen->plies);
    } else {
      found.moves[found.best].guess = static_cast<double>(seen->guess);
      found.moves[found.best].examined = true;
    }
    found.explain(play_method::look_ahead,
                  "by looking " + detail::count_text(seen->depth, "ply", "plies") + " ahead");
    return true;
  }

  Game rules_;
  Heuristic heuristic_;
  opponent_options options_;
  std::uint64_t seed_;  // of the next move
  detail::stored_answers<Game> stored_;
  detail::game_so_far<Game> so_far_;
  detail::proofs<Game> proofs_;
  detail::kept_tree<Game> tree_;
};

}  // namespace foregone
