// Turning the words of a command line into a command and its arguments.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"

namespace cli {

/// The command that `words` name, with the `given` values of its parameters filled in. It is empty
/// when they asked for the help or the version, which has then been printed. Words that fit no
/// command throw `bad_input`.
[[nodiscard]] std::optional<command> parse_command_line(std::vector<std::string> words,
                                                        std::vector<command> known);

}  // namespace cli
