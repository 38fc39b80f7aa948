// Output, errors and exit statuses.
#include "console.hpp"

#include "signals.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <new>
#include <string>
#include <system_error>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cli {
namespace {

std::string output_failure() {
  const int code = errno;
  return "cannot write the output" +
         (code == 0 ? "" : ": " + std::generic_category().message(code));
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value == nullptr ? "" : value;
}

}  // namespace

int status_of(foregone::error_kind kind) {
  switch (kind) {
    case foregone::error_kind::bad_input:
    case foregone::error_kind::too_large:
      return exit_bad_input;
    case foregone::error_kind::cancelled:
      return exit_interrupted;
    default:
      return exit_failure;
  }
}

void prepare_output() {
#if defined(_WIN32)
  // Text mode would spoil binary output. A console needs it for Ctrl-Z.
  for (std::FILE* stream : {stdin, stdout}) {
    if (!is_terminal(stream)) static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
  }
#else
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));  // The parent may have had it ignored.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // A file size limit is then an error.
#endif
  std::cout.exceptions(std::ios::badbit);
}

void write(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw std::runtime_error(output_failure());
  }
}

void flush() {
  errno = 0;
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw std::runtime_error(output_failure());
  }
}

void complain(std::string_view message) {
  static_cast<void>(std::fflush(stdout));  // Keeps the order when both go to one file.
  static_cast<void>(
      std::fprintf(stderr, "foregone: %.*s\n", static_cast<int>(message.size()), message.data()));
}

int report_current_exception() {
  std::cout.exceptions(std::ios::goodbit);  // It is flushed once more at exit.
  if (pipe_is_closed()) return exit_failure;
  try {
    throw;
  } catch (const foregone::error& cause) {
    complain(cause.what());
    return status_of(cause.kind());
  } catch (const bad_input& cause) {
    complain(cause.what());
    return exit_bad_input;
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& cause) {
    complain(std::cout.bad() ? output_failure() : cause.what());
  }
  return exit_failure;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool use_colour() {
#if defined(_WIN32)
  if (environment("WT_SESSION").empty()) return false;  // The older console prints the codes.
#endif
  return is_terminal(stdout) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

}  // namespace cli
