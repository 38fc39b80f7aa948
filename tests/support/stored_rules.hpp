// The rules of the files of version 2, and of the baked headers, in tests/data. They must not
// change.
#pragma once

#include <foregone/core/heap_rules.hpp>

#include <vector>

#if !defined(STORED_MOST)
#define STORED_MOST 3
#endif

namespace stored {

/// Take from 1 to `STORED_MOST`, so the multiples of one more than that lose.
struct pile {
  enum side { first, second };  // Its underlying type differs between compilers.
  struct position {
    int left = 30;
    side mover = first;
  };
  using move = int;

  static constexpr position start() { return {}; }
  static constexpr void moves(position p, auto&& offer) {
    for (int taken = 1; taken <= STORED_MOST && taken <= p.left; ++taken) offer(taken);
  }
  static constexpr position play(position p, move taken) {
    return {p.left - taken, p.mover == first ? second : first};
  }
};

/// The same, by rules that the compiler cannot run.
struct run_time_pile {
  using position = int;
  using move = int;

  static inline int most = 3;

  static void moves(int left, auto&& offer) {
    for (int taken = 1; taken <= most && taken <= left; ++taken) offer(taken);
  }
  static int play(int left, int taken) { return left - taken; }
};

/// Two heaps of Nim, in a position that acts as a container.
struct row_of_heaps {
  struct position {
    using value_type = int;
    using size_type = unsigned;
    int heaps[2] = {2, 3};

    [[nodiscard]] constexpr const int* begin() const { return heaps; }
    [[nodiscard]] constexpr const int* end() const { return heaps + 2; }
    [[nodiscard]] constexpr size_type size() const { return 2; }
  };
  using move = position;

  static constexpr void moves(position p, auto&& offer) {
    for (int left = 0; left < p.heaps[0]; ++left) offer(move{{left, p.heaps[1]}});
    for (int left = 0; left < p.heaps[1]; ++left) offer(move{{p.heaps[0], left}});
  }
  static constexpr position play(position /*p*/, move next) { return next; }
};

/// The players add a 1 or a 2 to a stack of three, which is an array and a count.
struct short_stack {
  struct position {
    using value_type = int;
    using size_type = int;
    int items[3] = {};
    int count = 0;

    [[nodiscard]] constexpr const int* begin() const { return items; }
    [[nodiscard]] constexpr const int* end() const { return items + count; }
    [[nodiscard]] constexpr size_type size() const { return count; }
  };
  using move = int;

  static constexpr void moves(position p, auto&& offer) {
    for (move item = 1; item <= 2 && p.count < 3; ++item) offer(item);
  }
  static constexpr position play(position p, move item) {
    p.items[p.count++] = item;
    return p;
  }
};

/// The same game, on stacks that can shrink and have no `value_type`: one open, and one closed.
struct open_stack {
  int items[3] = {};
  int count = 0;

  [[nodiscard]] constexpr const int* begin() const { return items; }
  [[nodiscard]] constexpr const int* end() const { return items + count; }
  [[nodiscard]] constexpr int size() const { return count; }
  constexpr void push_back(int item) { items[count++] = item; }
  constexpr void pop_back() { items[--count] = 0; }
};

class closed_stack {
 public:
  [[nodiscard]] constexpr const signed char* begin() const { return items_; }
  [[nodiscard]] constexpr const signed char* end() const { return items_ + count_; }
  [[nodiscard]] constexpr int size() const { return count_; }
  constexpr void push_back(int item) { items_[count_++] = static_cast<signed char>(item); }
  constexpr void pop_back() { items_[--count_] = 0; }
  constexpr bool operator==(const closed_stack&) const = default;

 private:
  signed char items_[3] = {};
  unsigned char count_ = 0;
};

struct two_stacks {
  struct position {
    open_stack open;
    closed_stack closed;
  };
  using move = int;

  static constexpr void moves(position p, auto&& offer) {
    for (move item = 1; item <= 2 && p.open.size() < 3; ++item) offer(item);
  }
  static constexpr position play(position p, move item) {
    p.open.push_back(item);
    p.closed.push_back(item);
    return p;
  }
};

/// A subtraction game with a member of each kind, as a game and as heap rules.
template <int Least, bool Unused = true>
struct amounts {
  using position = int;
  using move = int;

  std::vector<int> allowed{Least, 3, 4};
  char name[2] = {'\351', 'a'};
  double weight = 0.1;
  pile::side side = pile::second;

  void moves(int left, auto&& offer) const {
    for (const int taken : allowed) {
      if (taken <= left) offer(taken);
    }
  }
  static int play(int left, int taken) { return left - taken; }
  void options(foregone::heap n, auto&& leave) const {
    moves(static_cast<int>(n), [&](int taken) { leave(n - static_cast<foregone::heap>(taken)); });
  }
};

}  // namespace stored
