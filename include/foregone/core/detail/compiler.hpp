// What the library takes from a compiler beyond standard C++20, each with a standard form.
//
// They are macros because a function around a builtin would cost the constant evaluator a call.
// The vector types are in impartial/detail/kernel/vectors.hpp, which few programs need.
#pragma once

#include <bit>
#include <type_traits>

#if defined(__GNUC__) && !defined(FOREGONE_STANDARD_CXX)
#define FOREGONE_GNU
#endif

#if defined(FOREGONE_GNU)

#define FOREGONE_INLINE [[gnu::always_inline]]
#define FOREGONE_NOINLINE [[gnu::noinline]]
#define FOREGONE_PRAGMA(x) _Pragma(#x)
#define FOREGONE_UNREACHABLE __builtin_unreachable
#define FOREGONE_PREFETCH __builtin_prefetch
#define FOREGONE_BIT_CAST __builtin_bit_cast
#define FOREGONE_IN_EVALUATOR __builtin_is_constant_evaluated
#define FOREGONE_CLZ32 __builtin_clz
#define FOREGONE_CTZ32 __builtin_ctz
#define FOREGONE_CTZ64 __builtin_ctzll
#define FOREGONE_POPCOUNT32 __builtin_popcount
#define FOREGONE_POPCOUNT64 __builtin_popcountll
#define FOREGONE_PARITY32 __builtin_parity

/// Whether the evaluator can run `x`. The standard form cannot look at a function's arguments, and
/// so asks about `y`, a like call without them.
#define FOREGONE_IS_CONSTANT(x, y) __builtin_constant_p(x)

/// A place on the stack near the local `x`, which AddressSanitizer may have moved elsewhere.
#define FOREGONE_STACK_PLACE(x) __builtin_frame_address(0)

namespace foregone::detail {

enum memory_order {
  memory_order_relaxed = __ATOMIC_RELAXED,
  memory_order_acquire = __ATOMIC_ACQUIRE,
  memory_order_release = __ATOMIC_RELEASE
};

/// As much of `std::atomic_ref` as is used, since `<atomic>` is slow to include.
template <class T>
struct atomic_ref {
  T& at;

  T load(int order) const { return __atomic_load_n(&at, order); }
  void store(T value, int order) const { __atomic_store_n(&at, value, order); }
  T exchange(T value, int order) const { return __atomic_exchange_n(&at, value, order); }
  T fetch_add(T value, int order) const { return __atomic_fetch_add(&at, value, order); }
  bool compare_exchange_strong(T& old, T value, int order) const {
    return __atomic_compare_exchange_n(&at, &old, value, false, order, memory_order_relaxed);
  }
};

}  // namespace foregone::detail

#endif
#if !defined(FOREGONE_GNU)

#include <atomic>
#include <cstdint>
#include <cstdlib>

// MSVC's own spelling keeps a recursion's frames small. It is left to inline as it likes.
#if defined(_MSC_VER)
#define FOREGONE_NOINLINE __declspec(noinline)
#else
#define FOREGONE_NOINLINE
#endif
#define FOREGONE_INLINE
#define FOREGONE_PRAGMA(x)
#define FOREGONE_UNREACHABLE std::abort
#define FOREGONE_PREFETCH(...) [](const void*, auto...) {}(__VA_ARGS__)
#define FOREGONE_BIT_CAST(T, x) std::bit_cast<T>(x)
#define FOREGONE_IN_EVALUATOR std::is_constant_evaluated
#define FOREGONE_CLZ32 std::countl_zero<std::uint32_t>
#define FOREGONE_CTZ32 std::countr_zero<std::uint32_t>
#define FOREGONE_CTZ64 std::countr_zero<std::uint64_t>
#define FOREGONE_POPCOUNT32 std::popcount<std::uint32_t>
#define FOREGONE_POPCOUNT64 std::popcount<std::uint64_t>
#define FOREGONE_PARITY32(x) (FOREGONE_POPCOUNT32(x) % 2)
#define FOREGONE_IS_CONSTANT(x, y) (requires { typename std::bool_constant<(y)>; })
#define FOREGONE_STACK_PLACE(x) (&(x))

namespace foregone::detail {
using std::atomic_ref;
using std::memory_order_acquire;
using std::memory_order_relaxed;
using std::memory_order_release;
}  // namespace foregone::detail

#endif

/// The signature of the enclosing function, with its template arguments spelt out.
#if defined(_MSC_VER) && !defined(__clang__)
#define FOREGONE_SIGNATURE __FUNCSIG__
#else
#define FOREGONE_SIGNATURE __PRETTY_FUNCTION__
#endif

#define FOREGONE_UNROLL(x) FOREGONE_PRAGMA(GCC unroll x)

namespace foregone::detail {

/// Atomic access to a plain number, of at most a pointer's size.
template <class T>
[[nodiscard]] atomic_ref<T> atomically(const T& number) noexcept {
  return atomic_ref<T>{const_cast<T&>(number)};
}

/// GCC allows one constant expression 33,554,432 operations. Clang allows 1,048,576 steps, as the
/// build has MSVC do, so they need more links in a chain, and shorter ones.
#if defined(__clang__) || defined(_MSC_VER)
inline constexpr bool short_evaluations = true;
#else
inline constexpr bool short_evaluations = false;
#endif

}  // namespace foregone::detail
