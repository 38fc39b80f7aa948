// Threads that the system refuses, and threads with a small stack.
//
// Only glibc lets a test set the stack of a `std::thread`. The games are "take 1 to 3" in disguise.
#include <foregone/foregone.hpp>
#include <foregone/threads.hpp>

#include "support/catch.hpp"
#include "support/drain.hpp"

#include <array>
#include <cstddef>
#include <thread>
#include <vector>

namespace fg = foregone;

TEST_CASE("workers call each job once") {
  std::vector<int> calls(3);
  fg::threads(3).run([&](int index) { ++calls[static_cast<std::size_t>(index)]; });
  CHECK(calls == std::vector{1, 1, 1});
}

#if defined(__GLIBC__)
#include <pthread.h>

namespace {

// It keeps more than 256 kB of its own on each thread's stack.
#if defined(__SANITIZE_THREAD__)
constexpr bool has_thread_sanitizer = true;
#elif defined(__has_feature)
constexpr bool has_thread_sanitizer = __has_feature(thread_sanitizer);
#else
constexpr bool has_thread_sanitizer = false;
#endif

/// While it lives, new threads ask for a stack of this size.
class stack_size {
 public:
  explicit stack_size(std::size_t bytes) {
    pthread_attr_t wanted;
    REQUIRE(pthread_getattr_default_np(&before_) == 0);
    REQUIRE(pthread_attr_init(&wanted) == 0);
    REQUIRE(pthread_attr_setstacksize(&wanted, bytes) == 0);
    REQUIRE(pthread_setattr_default_np(&wanted) == 0);
    pthread_attr_destroy(&wanted);
  }
  stack_size(const stack_size&) = delete;
  stack_size& operator=(const stack_size&) = delete;
  ~stack_size() {
    pthread_setattr_default_np(&before_);
    pthread_attr_destroy(&before_);
  }

 private:
  pthread_attr_t before_{};
};

/// Its positions and moves are both large, and its hooks make `check_rules` search to full depth.
template <std::size_t Bytes>
struct bulky {
  struct position {
    int left = 0;
    std::array<int, Bytes / sizeof(int) - 1> map{};
  };
  using move = position;
  static constexpr bool impartial = true;

  static void moves(const position& p, auto&& offer) {
    position next = p;
    while (next.left > 0 && next.left > p.left - 3) {
      --next.left;
      offer(next);
    }
  }
  static position play(const position& /*p*/, const move& to) { return to; }
  static void split(const position& p, auto&& offer) { offer(p); }
  static void promising_moves(const position& p, auto&& offer) { moves(p, offer); }
};

template <std::size_t Bytes>
void check_on_a_stack_of(std::size_t stack) {
  const stack_size limit(stack);
  const bulky<Bytes> game;
  fg::heap value = 0;
  int left = 0;
  bool checked = false;
  std::thread([&] {
    value = fg::grundy(game, {201});
    left = fg::winning_move(game, {70}).value().left;
    checked = fg::check_rules(game, {66}, {.nodes = 300}).games > 0;
  }).join();
  CHECK(value == 1);
  CHECK(left == 68);
  CHECK(checked);
}

}  // namespace

TEST_CASE("work goes on when no thread can start") {
  const stack_size impossible(~std::size_t{0} / 4);
  std::vector<std::thread::id> callers(3);
  fg::threads(3).run(
      [&](int index) { callers[static_cast<std::size_t>(index)] = std::this_thread::get_id(); });
  CHECK(callers == std::vector(3, std::this_thread::get_id()));

  const fg::octal rules{"0.56"};
  fg::value_stream stream(rules, 30'000, {.threads = fg::threads(3)});
  CHECK(support::drain(stream) == fg::grundy_values(rules, 30'000));
}

TEST_CASE("large positions do not overflow the stack") {
  check_on_a_stack_of<131'072>(std::size_t{8} << 20U);
  if (!has_thread_sanitizer) check_on_a_stack_of<4096>(std::size_t{256} << 10U);
}

#endif
