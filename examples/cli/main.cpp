// The `foregone` program: finds the command that was asked for, runs it, and reports any failure.
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "command_line.hpp"
#include "console.hpp"

int main(int argc, char** argv) {
  try {
    cli::prepare_output();
    const std::vector<std::string> words(argv + (argc > 0 ? 1 : 0), argv + argc);
    const std::optional<cli::command> chosen = cli::parse_command_line(words, cli::commands());
    const int status = chosen ? chosen->run(cli::arguments(chosen->parameters)) : cli::exit_success;
    cli::flush();
    return status;
  } catch (const std::exception&) {
    return cli::report_current_exception();
  }
}
