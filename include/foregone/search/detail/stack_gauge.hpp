// How deep a recursive search may go.
#pragma once

#include <foregone/core/error.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// It measures the stack from where it was made.
class stack_gauge {
 public:
  std::size_t listed_bytes = 0;  ///< In the lists along the current path.

  constexpr stack_gauge() {
    if (!std::is_constant_evaluated()) start_ = address();
  }

  /// Compilers allow 512 nested calls. The rest are left for the caller and the rules.
  static constexpr int most_plies() { return std::is_constant_evaluated() ? 400 : 2000; }

  /// Counting plies is not enough, since a position can be of any size and have any number of
  /// moves.
  [[nodiscard]] bool is_full() const {
    // The sum wraps round, so that one comparison serves a stack that grows either way.
    return address() - start_ + most_stack_bytes > 2 * most_stack_bytes ||
           listed_bytes > most_listed_bytes;
  }

 private:
  /// Windows gives a thread 1 MB, and the caller and the rules need some of it.
  static constexpr std::uintptr_t most_stack_bytes = 750'000;
  static constexpr std::size_t most_listed_bytes = std::size_t{1} << 28U;

  static std::uintptr_t address() {
    [[maybe_unused]] char local = 0;
    return std::bit_cast<std::uintptr_t>(FOREGONE_STACK_PLACE(local));
  }

  std::uintptr_t start_ = 0;
};

[[nodiscard]] constexpr failure too_deep_after(int plies) {
  return {error_kind::too_large,
          because<struct the_game_is_too_deep_for_a_recursive_search_so_use_solve>,
          "the game is too deep for a recursive search, which stopped after ", plies,
          " plies: use solve, or retrograde if positions can repeat"};
}

}  // namespace foregone::detail
