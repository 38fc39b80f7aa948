// Putting off a signal that would end the program, until a run has been saved.
#pragma once

#include <foregone/core/cancellation.hpp>

namespace cli {

/// From now on SIGINT, SIGTERM, SIGHUP and SIGPIPE cancel the returned request, unless they are
/// ignored. Output that then stays blocked for a second is dropped. A second Ctrl-C ends the
/// program.
[[nodiscard]] foregone::cancellation& cancel_on_signals();

/// Whether the reader of the output has gone, and the program is to end quietly.
[[nodiscard]] bool pipe_is_closed();

/// Ends the program by the signal that was put off, if there is one. A shell stops a loop only for
/// a program that died in that way.
void end_by_caught_signal();

}  // namespace cli
