// Work that is too long for one constant evaluation, spread over as many as it needs.
//
// A compiler's limit on steps holds for each constant expression, so link K of a chain is a
// constant that is computed from link K - 1. How much work fits in a link depends on the rules, and
// is found by trial: the fuel grows from link to link until an evaluation fails, and then it is
// halved until one fits.
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// `first()` is the state before any work, and `next(state, fuel)` is the state after `fuel` more
/// units of it. `state` outlives the call, so the new state may point into it. The fuel runs from
/// `first_fuel` up to `most_fuel`, or down to 1.
template <class Job>
concept chained_job = requires(const typename Job::state& state, std::uint64_t fuel) {
  { Job::first() } -> std::same_as<typename Job::state>;
  { Job::next(state, fuel) } -> std::same_as<typename Job::state>;
  { Job::done(state) } -> std::same_as<bool>;
  Job::first_fuel + Job::most_fuel;
};

template <class Job, int K>
struct chain_link;

/// An attempt at link K. An evaluation that fails inside `requires` is no error, but the work of
/// one that succeeds there must not be done twice.
#if defined(__clang__)

/// Clang remembers no call. But it tries to make a reference a constant, and falls back in silence
/// on a dynamic initializer, which here does nothing.
template <class Job, int K, std::uint64_t Fuel>
struct chain_attempt {
  struct nothing {};
  struct something : nothing {
    typename Job::state held;
  };
  static constexpr nothing blank{};
  static constexpr bool trying() { return std::is_constant_evaluated(); }
  static inline const nothing& result =
      trying() ? static_cast<const something&>(
                     something{{}, Job::next(chain_link<Job, K - 1>::state, Fuel)})
               : blank;

  static constexpr bool fits() {
    return requires { requires std::bool_constant<&result != &blank>::value; };
  }
  static constexpr const typename Job::state& state() {
    return static_cast<const something&>(result).held;
  }
};

#else

/// GCC remembers the result of a call.
template <class Job, int K, std::uint64_t Fuel>
inline constexpr typename Job::state attempted_state =
    Job::next(chain_link<Job, K - 1>::state, Fuel);

template <class Job, int K, std::uint64_t Fuel>
struct chain_attempt {
  static constexpr bool fits() {
    return requires {
      typename std::bool_constant<(Job::next(chain_link<Job, K - 1>::state, Fuel), true)>;
    };
  }
  static constexpr const typename Job::state& state() { return attempted_state<Job, K, Fuel>; }
};

#endif

/// The most fuel, from `Fuel` down, with which link K can be evaluated. 0 if there is none.
template <class Job, int K, std::uint64_t Fuel>
constexpr std::uint64_t fitting_fuel() {
  if constexpr (Fuel == 0) {
    return 0;
  } else if constexpr (chain_attempt<Job, K, Fuel>::fits()) {
    return Fuel;
  } else {
    return detail::fitting_fuel<Job, K, Fuel / 2>();
  }
}

/// Any but the most costly rules fit this much fuel in an evaluation.
inline constexpr std::uint64_t little_fuel = 32;

/// An evaluation that fails is wasted. Growing by a part, and not doubling, puts that off until the
/// job has done several times as much.
[[nodiscard]] constexpr std::uint64_t more_fuel(std::uint64_t fuel, std::uint64_t most) {
  const std::uint64_t more = fuel + 1 + fuel / (short_evaluations ? 6 : 2);
  return more < most ? more : most;
}

template <class Job>
struct chain_link<Job, 0> {
  static constexpr typename Job::state state = Job::first();
  static constexpr bool stuck = false;
  static constexpr std::uint64_t last_failure = 0;
  static constexpr std::uint64_t next_fuel = Job::first_fuel;
  static constexpr std::uint64_t spent = 0;
  static constexpr std::uint64_t fullest = little_fuel;
};

template <class Job, int K>
struct chain_link {
  using previous = chain_link<Job, K - 1>;
  static constexpr std::uint64_t fuel = detail::fitting_fuel<Job, K, previous::next_fuel>();

  /// Not even one unit of work is a constant expression.
  static constexpr bool stuck = fuel == 0;

  /// The fuel of all the links so far, and of the one that had most.
  static constexpr std::uint64_t spent = previous::spent + fuel;
  static constexpr std::uint64_t fullest = fuel > previous::fullest ? fuel : previous::fullest;

  /// The fuel that had been spent when an evaluation last failed. It grows again once as much more
  /// has been, or at once if it has fallen so far that one position must be to blame.
  static constexpr std::uint64_t last_failure =
      fuel < previous::next_fuel ? previous::spent : previous::last_failure;
  static constexpr bool grows =
      spent >= 2 * last_failure || fuel < fullest / 8 || fuel < little_fuel;
  static constexpr std::uint64_t next_fuel = grows ? detail::more_fuel(fuel, Job::most_fuel) : fuel;

  static constexpr const typename Job::state& reached() {
    if constexpr (stuck) {
      return previous::state;
    } else {
      return chain_attempt<Job, K, fuel>::state();
    }
  }
  static constexpr const typename Job::state& state = reached();
};

/// One unit of effort is the fuel of so many full links. That bounds the compiler's time, and on
/// GCC its memory, whatever the rules cost.
inline constexpr std::uint64_t links_per_effort = short_evaluations ? 25 : 5;

inline constexpr int longest_chain = 1023;

/// For a job that has limits of its own.
inline constexpr int any_effort = longest_chain;

/// Whether the chain stops at link K, whatever fuel it has been offered.
template <class Job, int K, int Effort, class Link = chain_link<Job, K>>
inline constexpr bool is_last_link = Link::stuck || Job::done(Link::state) || K == longest_chain ||
                                     Link::spent / Link::fullest / links_per_effort >= Effort;

/// The number of the link that ends the chain, if it is one of the `Count` from `From`, or else -1.
/// Halving the range makes the links in order, yet nests templates only to a logarithmic depth.
template <class Job, int Effort, std::uint64_t Fuel, int From = 0, int Count = longest_chain + 1>
constexpr int last_link() {
  if constexpr (Count == 1) {
    return is_last_link<Job, From, Effort> || chain_link<Job, From>::spent >= Fuel ? From : -1;
  } else if constexpr (constexpr int found =
                           detail::last_link<Job, Effort, Fuel, From, Count / 2>();
                       found >= 0) {
    return found;
  } else {
    return detail::last_link<Job, Effort, Fuel, From + Count / 2, Count / 2>();
  }
}

/// Where the chain comes to with so much `Effort`, and at most about so much `Fuel`.
template <chained_job Job, int Effort, std::uint64_t Fuel = UINT64_MAX,
          int Last = detail::last_link<Job, Effort, Fuel>()>
struct chain_end : chain_link<Job, Last> {
  using job = Job;
  static constexpr int effort = Effort;
  static constexpr int links = Last;
  static constexpr bool done = Job::done(chain_link<Job, Last>::state);
  static constexpr bool can_go_on = !is_last_link<Job, Last, Effort>;
};

}  // namespace foregone::detail
