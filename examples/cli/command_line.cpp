// Turning the words of a command line into a command and its arguments, with CLI11.
//
// A board such as `--X/-O-/---` looks like an option, and `[1,000]` like a list of two. So a
// command's last parameter, if it takes any number of words, is what CLI11 leaves as extras.
#include "command_line.hpp"

#include <foregone/core/version.hpp>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "console.hpp"
#include "text.hpp"

namespace cli {
namespace {

using word_list = std::vector<std::string>;

/// Whether `word` is meant as an option, even a misspelt one. Negative numbers and boards are not.
bool is_option(std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  const std::size_t dashes = name.find_first_not_of('-');
  if (dashes != 1 && dashes != 2) return false;
  return !has_any(name.substr(dashes, 1), "0123456789.") &&
         name.find_first_not_of("-._/|xXoO0 \r\n") != std::string_view::npos;
}

bool contains(const word_list& words, const std::string& word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// "a, b or c".
std::string alternatives(const word_list& names) {
  return joined({names.begin(), names.end() - 1}, ", ") + " or " + names.back();
}

std::string version() {
  return "foregone " + std::to_string(FOREGONE_VERSION_MAJOR) + "." +
         std::to_string(FOREGONE_VERSION_MINOR) + "." + std::to_string(FOREGONE_VERSION_PATCH);
}

std::string see_help(const command& chosen) { return " (see foregone " + chosen.name + " --help)"; }

void declare(CLI::App& app, const parameter& declared) {
  if (declared.shape == parameter::form::flag) {
    app.add_flag(declared.name)->description(declared.help);
    return;
  }
  const std::string fallback =
      declared.fallback.empty() ? "" : " (default: " + declared.fallback + ")";
  CLI::Option* added = app.add_option(declared.name)->description(declared.help + fallback);
  added->type_name(declared.placeholder)->required(declared.required);
  if (declared.shape == parameter::form::words) added->expected(1, -1);
}

/// The words that CLI11 has left, but for the `--` that ends the options. The top level gets those
/// that follow it.
word_list extras(const CLI::App& top, const command& chosen) {
  word_list left = top.get_subcommand(chosen.name)->remaining();
  const auto marker = std::find(left.begin(), left.end(), "--");
  const auto unknown = std::find_if(left.begin(), marker, is_option);
  if (unknown != marker) {
    throw bad_input("unknown option " + unknown->substr(0, unknown->find('=')) + see_help(chosen));
  }
  if (marker != left.end()) left.erase(marker);
  for (const std::string& word : top.remaining()) left.push_back(word);
  return left;
}

void check_flag(const parameter& flag) {
  for (const std::string& value : flag.given) {
    if (value != "true") throw bad_input(flag.name + " takes no value");
  }
}

/// CLI11 gives an option the next word, whatever it is, and does so after `--to=` too.
void check_option(parameter& option, const word_list& words) {
  const std::string value = option.given.empty() ? "" : option.given.back();
  const bool took_option =
      (is_option(value) || value == "--") && !contains(words, option.name + '=' + value);
  if (took_option || words.back() == option.name || contains(words, option.name + '=')) {
    throw bad_input(option.name + " needs a value: " + option.placeholder);
  }
  if (option.given.size() > 1) throw bad_input(option.name + " is given twice");
  if (option.given.empty() || option.choices.empty()) return;
  if (!contains(option.choices, lower_case(option.given[0]))) {
    throw bad_input(option.name + " must be " + alternatives(option.choices) + ", not \"" +
                    option.given[0] + '"');
  }
  option.given[0] = lower_case(option.given[0]);
}

void read_values(const CLI::App& top, const word_list& words, command& chosen) {
  if (!top.remaining().empty() && !contains(words, "--")) {  // `++` also ends a command in CLI11.
    throw bad_input("unexpected \"++\"" + see_help(chosen));
  }
  word_list left = extras(top, chosen);
  for (parameter& each : chosen.parameters) {
    each.given = each.shape == parameter::form::words
                     ? std::exchange(left, {})
                     : top.get_subcommand(chosen.name)->get_option(each.name)->results();
    if (each.shape == parameter::form::flag) check_flag(each);
    if (each.shape == parameter::form::option) check_option(each, words);
  }
  if (!left.empty()) throw bad_input("unexpected \"" + left[0] + '"' + see_help(chosen));
  for (const parameter& each : chosen.parameters) {
    if (each.required && each.given.empty()) {
      throw bad_input(each.name + " is required" + see_help(chosen));
    }
  }
}

}  // namespace

std::optional<command> parse_command_line(word_list words, std::vector<command> known) {
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  CLI::App top("Solves two-player games.", "foregone");
  top.set_version_flag("--version", version(), "Print the version and exit");
  top.require_subcommand(1)->allow_extras();
  top.footer("`foregone COMMAND --help` describes a command.");
  word_list names;
  for (const command& each : known) {
    names.push_back(each.name);
    CLI::App* sub = top.add_subcommand(each.name, each.summary)->footer(each.closing_text);
    for (const parameter& declared : each.parameters) {
      if (declared.shape != parameter::form::words) declare(*sub, declared);
    }
  }

  if (words.empty()) {
    throw bad_input("give a command: " + alternatives(names) + " (see foregone --help)");
  }
  const auto chosen = std::find_if(known.begin(), known.end(),
                                   [&](const command& each) { return each.name == words[0]; });
  if (chosen == known.end()) {
    if (!contains({"-h", "--help", "--version"}, words[0])) {
      throw bad_input("unknown command \"" + words[0] + "\": use " + alternatives(names));
    }
    words.resize(1);
  }

  try {
    top.parse(word_list(words.rbegin(), words.rend()));  // It reads from the back.
  } catch (const CLI::Success& request) {
    for (const command& each : known) {  // The help shows what the extras stand for.
      for (const parameter& declared : each.parameters) {
        if (declared.shape == parameter::form::words)
          declare(*top.get_subcommand(each.name), declared);
      }
    }
    top.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& mistake) {
    read_values(top, words, *chosen);  // It names the cause, where CLI11 may name a symptom.
    throw bad_input(mistake.what() + see_help(*chosen));
  }
  read_values(top, words, *chosen);
  return std::move(*chosen);
}

}  // namespace cli
