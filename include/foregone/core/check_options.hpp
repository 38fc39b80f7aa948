// What `check_rules` takes and gives, for every kind of rules.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace foregone {

/// The options of `check_rules`.
struct check_options {
  std::uint64_t seed = 0;  ///< The same seed plays the same games.
  /// About how many positions to visit. 0 means 1,000,000, or 300 in a constant expression.
  std::uint64_t nodes = 0;
  /// Optional members that the rules must have, such as "payoff to_move".
  std::string_view expect{};
};

/// How much a check that passed has covered.
struct rules_report {
  std::uint64_t games = 0;      ///< The random games played.
  std::uint64_t positions = 0;  ///< The positions in them, repeats included.
  std::uint64_t solved = 0;     ///< Those that were solved, to test a hook or `split` exactly.

  /// True, so that a check can stand in a `static_assert`.
  constexpr explicit operator bool() const noexcept { return true; }
};

namespace detail {

/// Which laws to test, beside determinism and that there are two players.
struct law_set {
  bool keys = false;  ///< And symmetry.
  bool search_hooks = false;
  bool playout_hooks = false;
  /// Also those that are slow to test, or that a search tests for itself: ranges, parts and
  /// chances.
  bool thorough = false;
};

[[nodiscard]] constexpr std::int64_t nodes_to_check(const check_options& options) {
  constexpr std::uint64_t most = std::uint64_t{1} << 62U;
  if (options.nodes == 0) return std::is_constant_evaluated() ? 300 : 1'000'000;
  return static_cast<std::int64_t>(options.nodes < most ? options.nodes : most);
}

/// Rules that are not a game, for which another header has a `check_rules`.
template <class T>
inline constexpr bool checked_elsewhere = false;

}  // namespace detail
}  // namespace foregone
