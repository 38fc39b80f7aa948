// What goes wrong, as a value (`failure`) and as an exception (`error`).
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string_view>
#include <type_traits>

namespace foregone {

/// Why a call has failed. Test this in a program, since the wording of a message may change.
///
/// A call that is given rules may find that they are `broken_rules`. One that takes options gives
/// `bad_input` for an option out of range, and `out_of_memory`, `budget_spent` or `cancelled` when
/// it meets a limit. Other comments call these the usual errors. In a constant expression any error
/// stops the compiler, whose message names the reason.
enum class error_kind : unsigned char {
  bad_input,      ///< An argument, or some text, is not valid.
  broken_rules,   ///< The rules break a law of their concept.
  cycle,          ///< A position can be reached from itself.
  too_large,      ///< The job is past a stated limit of size or depth.
  out_of_memory,  ///< The system, or the caller's setting, has no more memory to give.
  budget_spent,   ///< The caller's limit on nodes or time was reached.
  cancelled,      ///< The caller asked to stop.
  io,             ///< A file could not be read or written.
};

namespace detail {

/// A compiler cannot print a message that was computed, but it names the function that ended a
/// constant evaluation. So each cause of failure carries an empty function, which is not constexpr
/// and whose name holds a sentence: `because<struct both_players_have_a_line>`. `raise` calls it.
using reason = void (*)();

template <class Reason>
void because() {}

template <class T>
concept message_piece = std::is_integral_v<T> || std::is_convertible_v<const T&, std::string_view>;

}  // namespace detail

/// The cause of an error. It owns no memory, so it works in constant expressions and when memory
/// has run out.
class failure {
 public:
  /// The message joins the other arguments, which are strings, characters and integers.
  template <detail::message_piece First, detail::message_piece... Rest>
  constexpr failure(error_kind kind, const First& first, const Rest&... rest)
      : failure(kind, detail::because<struct the_input_is_not_valid>, first, rest...) {}

  /// For the library's own use: see `detail::reason`.
  template <class... Pieces>
  // NOLINTNEXTLINE(performance-unnecessary-value-param): so literals of any length are one type.
  FOREGONE_NOINLINE constexpr failure(error_kind kind, detail::reason why, Pieces... pieces)
      : kind_(kind), reason_(why) {
    (append(pieces), ...);
  }

  /// What sort of error it is.
  [[nodiscard]] constexpr error_kind kind() const noexcept { return kind_; }

  /// One sentence of at most 400 characters, followed in memory by a zero.
  [[nodiscard]] constexpr std::string_view message() const noexcept { return {text_, length_}; }

  /// For the library's own use: see `detail::reason`.
  [[nodiscard]] constexpr detail::reason reason() const noexcept { return reason_; }

 private:
  static constexpr std::size_t capacity = 400;

  FOREGONE_NOINLINE constexpr void append(char letter) {
    if (length_ < capacity) {
      text_[length_++] = letter;
    } else {
      text_[capacity - 3] = text_[capacity - 2] = text_[capacity - 1] = '.';
    }
  }

  FOREGONE_NOINLINE constexpr void append(std::string_view words) {
    for (const char letter : words) append(letter);
  }

  template <std::integral Integer>
  FOREGONE_NOINLINE constexpr void append(Integer number) {
    auto magnitude = static_cast<std::uint64_t>(+number);
    if (number < Integer{}) {
      append('-');
      magnitude = 0 - magnitude;
    }
    std::uint64_t place = 1;
    while (magnitude / place >= 10) place *= 10;
    for (; place > 0; place /= 10) append(static_cast<char>('0' + magnitude / place % 10));
  }

  error_kind kind_;
  detail::reason reason_;
  std::size_t length_ = 0;
  char text_[capacity + 1]{};
};

/// The one exception that the library throws. In a program that is built without exceptions, a call
/// prints the message and aborts instead.
class error : public std::exception {
 public:
  /// Makes the exception for `cause`.
  explicit error(const failure& cause) noexcept : cause_(cause) {}

  /// The message of the failure.
  [[nodiscard]] const char* what() const noexcept override { return cause_.message().data(); }

  /// What sort of error it is.
  [[nodiscard]] error_kind kind() const noexcept { return cause_.kind(); }

 private:
  failure cause_;
};

namespace detail {

/// A failure, or none. It stands in for `std::optional<failure>`, which is slow to instantiate.
class maybe_failure {
 public:
  constexpr maybe_failure() noexcept : held_{.none = 0} {}
  // NOLINTNEXTLINE(google-explicit-constructor): a function returns either one directly.
  constexpr maybe_failure(const failure& cause) noexcept : failed_(true), held_{.cause = cause} {}

  constexpr explicit operator bool() const noexcept { return failed_; }

  /// The failure, which must be there.
  constexpr const failure& operator*() const noexcept { return held_.cause; }

 private:
  union storage {
    char none;
    failure cause;
  };

  bool failed_ = false;
  storage held_;
};

[[noreturn]] inline void throw_or_abort(const failure& cause) {
#if defined(__cpp_exceptions)
  throw error(cause);
#else
  static_cast<void>(std::fprintf(stderr, "foregone: %s\n", cause.message().data()));
  std::abort();
#endif
}

/// Throws `error`. Without exceptions it prints the message and aborts, and in a constant
/// expression it stops the compiler with the reason.
[[noreturn]] constexpr void raise(const failure& cause) {
  cause.reason()();
  if (!std::is_constant_evaluated()) throw_or_abort(cause);
  FOREGONE_UNREACHABLE();
}

/// The failure of a request for `bytes` of memory.
[[nodiscard]] constexpr failure out_of_memory(std::size_t bytes) {
  return {error_kind::out_of_memory, because<struct the_system_is_out_of_memory>,
          "out of memory: the system refused a request for ", bytes, " bytes"};
}

}  // namespace detail
}  // namespace foregone
