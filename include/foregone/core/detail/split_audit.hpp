// The check of `split` that a search makes as it goes, in proportion to its work.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/key.hpp>
#include <foregone/core/random.hpp>
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
#include <foregone/core/detail/check/split_law.hpp>
#endif

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// Tests the law now and then while a search splits positions. Only small positions can be valued
/// without `split`, so a test plays a random game to its end, and works back from there. A
/// fault that it has found stays.
template <keyed_game Game>
class split_audit {
  using position = position_of<Game>;

 public:
  /// Call it before each split of a position `p`. False if the law has been found broken.
  [[nodiscard]] constexpr bool allows([[maybe_unused]] const Game& rules,
                                      [[maybe_unused]] const position& p,
                                      [[maybe_unused]] const budget& limits) {
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
    splits_ += 1;
    if (splits_ >= next_test_) return test(rules, p, limits);
#endif
    return true;
  }

  /// In a long game, a test may not get to the end. So the search calls this whenever it has
  /// settled a part, with a position that it met shortly before.
  [[nodiscard]] constexpr bool allows_near_end([[maybe_unused]] const Game& rules,
                                               [[maybe_unused]] const position& p,
                                               [[maybe_unused]] const budget& limits) {
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
    if (fell_short_) return test(rules, p, limits);
#endif
    return true;
  }

  [[nodiscard]] constexpr const maybe_failure& fault() const { return fault_; }

 private:
  maybe_failure fault_;

#if !defined(FOREGONE_DETAIL_NO_CHECKS)
  /// So many splits pay for a unit of fuel, which keeps the tests to about 3% of the work.
  static constexpr std::int64_t splits_for_fuel = 32;
  /// A move that is only offered, on the way to the end, is this much cheaper than one in a test.
  static constexpr std::int64_t offers_for_fuel = 8;
  static constexpr std::int64_t least_fuel = 256;

  static constexpr std::int64_t head_start() { return std::is_constant_evaluated() ? 24 : 1024; }

  /// The first tests come before any work has paid for them, since a wrong `split` may leave none
  /// to do. They share the head start. Later ones grow with the search, and so reach larger
  /// positions.
  [[nodiscard]] constexpr std::int64_t fuel_for_test() const {
    if (spent_ < head_start() || std::is_constant_evaluated()) return head_start();
    const std::int64_t earned = least_fuel + splits_ / 512;
    return earned < 16'384 ? earned : 16'384;
  }

  FOREGONE_NOINLINE constexpr bool test(const Game& rules, const position& start,
                                        const budget& limits) {
    if (fault_) return false;
    const std::int64_t given = fuel_for_test();
    std::int64_t offers_left = 16 * given;
    const buffer<position> ending =
        random_ending(rules, start, split_law<Game>::most_plies, offers_left);
    fell_short_ = ending.empty() && splits_ >= next_test_;
    split_law<Game> law(rules, limits);
    std::int64_t fuel = given;
    for (const position& p : ending) {
      if (!law.test(p, fuel)) break;
    }
    if (const breach found = law.result()) {
      fault_ = failure(error_kind::broken_rules, found.why, found.law,
                       ". If it is only a helper, give it another name");
      return false;
    }
    const std::int64_t spent = given - fuel + (16 * given - offers_left) / offers_for_fuel + 8;
    spent_ += spent;
    if (spent_ >= head_start()) {
      const bool was_given = spent_ - spent < head_start();
      if (next_test_ < splits_) next_test_ = splits_;
      next_test_ += splits_for_fuel * (was_given ? least_fuel : spent);
    }
    return true;
  }

  /// The last `kept` positions of a random game from `p`, latest first. None if it did not end in
  /// time.
  constexpr buffer<position> random_ending(const Game& rules, position p, std::size_t kept,
                                           std::int64_t& offers_left) {
    buffer<position> line;  // Position i of the game is at i modulo `kept`.
    for (std::size_t ply = 0; offers_left >= 0; ++ply) {
      if (ply < kept) line.resize(ply + 1);
      line[ply % kept] = p;
      std::size_t count = 0;
      rules.moves(p, [&count](const move_of<Game>& /*move*/) { ++count; });
      if (count == 0) {
        buffer<position> ending;
        for (std::size_t i = 0; i < line.size(); ++i) ending.push_back(line[(ply - i) % kept]);
        return ending;
      }
      offers_left -= static_cast<std::int64_t>(count) + offers_for_fuel;
      p = rules.play(p, detail::move_at(rules, p, static_cast<std::size_t>(random_() % count)));
    }
    return {};
  }

  std::int64_t splits_ = 0;
  std::int64_t spent_ = 0;
  std::int64_t next_test_ = 0;
  bool fell_short_ = false;  ///< The latest test was a regular one, and its game did not end.
  random_source random_;
#endif
};

}  // namespace foregone::detail
