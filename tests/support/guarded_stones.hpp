// Rules that must not be called from inside their own callback, and whose key merges positions.
#pragma once

#include <cstdlib>

namespace support {

/// Take from 1 to `most`. The position also says what was last taken, which the key leaves out.
/// A call from inside `moves` stops the program, or the compiler.
template <class Last>
struct guarded_stones {
  struct position {
    int left = 0;
    Last last = 0;
    bool operator==(const position&) const = default;
  };
  using move = int;

  int most = 3;
  int* offering = nullptr;

  constexpr void check_idle() const {
    if (offering != nullptr && *offering != 0) std::abort();
  }

  constexpr void moves(position p, auto&& offer) const {
    check_idle();
    if (offering != nullptr) *offering = 1;
    for (int taken = 1; taken <= most && taken <= p.left; ++taken) offer(taken);
    if (offering != nullptr) *offering = 0;
  }

  [[nodiscard]] constexpr position play(position p, move taken) const {
    check_idle();
    return {p.left - taken, static_cast<Last>(taken)};
  }

  [[nodiscard]] constexpr int key(position p) const {
    check_idle();
    return p.left;
  }
};

}  // namespace support
