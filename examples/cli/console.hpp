// What every command shares: output, errors and exit statuses.
#pragma once

#include <foregone/core/error.hpp>

#include <cstdio>
#include <stdexcept>
#include <string_view>

namespace cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;  ///< The input was good, but the job could not be done.
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_interrupted = 130;

/// A mistake in what was typed, for the checks that the library does not make itself.
struct bad_input : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[nodiscard]] int status_of(foregone::error_kind kind);

/// Makes a failed write to `std::cout` throw, and a closed pipe end the program quietly.
void prepare_output();

/// Writes to standard output, and throws if that fails. It may be mixed with `std::cout`.
void write(std::string_view text);

/// Flushes standard output, and throws if anything that was written to it has been lost.
void flush();

/// Prints "foregone: `message`" on standard error.
void complain(std::string_view message);

/// Prints the cause of the exception that is being handled, and returns the exit status for it.
[[nodiscard]] int report_current_exception();

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Whether standard output is a terminal that shows colour, and NO_COLOR is not set.
[[nodiscard]] bool use_colour();

}  // namespace cli
