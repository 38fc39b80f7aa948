// The limits of the commands that run the solver.
#pragma once

#include "command.hpp"
#include "limits.hpp"

#include <foregone/io/size_text.hpp>
#include <foregone/threads.hpp>

namespace cli {

/// The library's `Options`, with `--memory`, `--seconds`, `--nodes` and `--threads` as typed.
template <class Options>
[[nodiscard]] Options typed_solver_options(const arguments& given) {
  Options options;
  options.memory = typed_bytes(given["--memory"]);
  if (given.has("--seconds")) options.seconds = typed_seconds(given["--seconds"]);
  if (given.has("--nodes")) options.nodes = foregone::parse_size(given["--nodes"]);
  options.threads = foregone::threads(typed_threads(given));
  return options;
}

}  // namespace cli
