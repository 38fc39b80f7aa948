// Turning the words of a command line into a command and its arguments, with CLI11.
#include "command_line.hpp"

#include <foregone/core/version.hpp>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "console.hpp"

namespace cli {
namespace {

/// CLI11 would take the board `--X/-O-/---` for an option, and `[1,000]` for a list of two. So
/// every value passes through it behind this character.
constexpr char shield = '\x01';

/// Whether `word` is meant as an option, even a misspelt one. Negative numbers and boards are not.
bool is_option(std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  const std::size_t dashes = name.find_first_not_of('-');
  if (dashes != 1 && dashes != 2) return false;
  const bool starts_with_digit = name[dashes] >= '0' && name[dashes] <= '9';
  return !starts_with_digit && name[dashes] != '.' &&
         name.find_first_not_of("-._/|xXoO0 \r\n") != std::string_view::npos;
}

void shield_values(std::vector<std::string>& words) {
  bool options_ended = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    std::string& word = words[i];
    if (word == "--" && !options_ended) {
      options_ended = true;
    } else if (options_ended || !is_option(word)) {
      word.insert(word.begin(), shield);
    } else if (const std::size_t equals = word.find('='); equals + 1 == word.size()) {
      word += shield;  // `--to=` gives an empty value, and does not take the next word.
    }
  }
  const auto marker = std::find(words.begin(), words.end(), "--");
  if (marker != words.end()) words.erase(marker);
}

std::string unshielded(std::string text) {
  std::erase(text, shield);
  return text;
}

std::string joined(const std::vector<std::string>& names) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) text += i + 1 == names.size() ? " or " : ", ";
    text += names[i];
  }
  return text;
}

void declare(CLI::App& app, parameter& declared) {
  if (declared.shape == parameter::form::flag) {
    app.add_flag_callback(declared.name, [&declared] { declared.given = {""}; }, declared.help);
    return;
  }
  const auto store = [&declared](const CLI::results_t& values) {
    for (const std::string& value : values) declared.given.push_back(unshielded(value));
    return true;
  };
  std::string help = declared.help;
  if (!declared.fallback.empty()) help += " (default: " + declared.fallback + ")";
  CLI::Option* added = app.add_option(declared.name, CLI::callback_t(store), help);
  added->type_name(declared.placeholder)->required(declared.required);
  if (declared.shape == parameter::form::words) added->expected(1, -1)->allow_extra_args();
}

/// Replaces each given value by the choice that it names.
void match_choices(parameter& declared) {
  if (declared.choices.empty()) return;
  for (std::string& value : declared.given) {
    const std::string wanted = CLI::detail::to_lower(value);
    const auto found = std::find(declared.choices.begin(), declared.choices.end(), wanted);
    if (found == declared.choices.end()) {
      throw bad_input(declared.name + " must be " + joined(declared.choices) + ", not \"" + value +
                      "\"");
    }
    value = *found;
  }
}

std::string version() {
  return "foregone " + std::to_string(FOREGONE_VERSION_MAJOR) + "." +
         std::to_string(FOREGONE_VERSION_MINOR) + "." + std::to_string(FOREGONE_VERSION_PATCH);
}

std::string see_help(const std::string& name) { return " (see foregone " + name + " --help)"; }

/// CLI11 says only that a command is required, even of a misspelt one.
void check_command_name(const std::vector<std::string>& words, const std::vector<command>& known) {
  std::vector<std::string> names;
  for (const command& each : known) names.push_back(each.name);
  if (words.empty()) throw bad_input("give a command: " + joined(names) + " (see foregone --help)");
  const std::string& first = words.front();
  if (first == "-h" || first == "--help" || first == "--version") return;
  if (std::find(names.begin(), names.end(), first) == names.end()) {
    throw bad_input("unknown command \"" + first + "\": use " + joined(names));
  }
}

/// Finds the mistakes in options for which CLI11 names a symptom, or has an obscure message.
void check_options(const std::vector<std::string>& words, const command& chosen) {
  std::vector<std::string> seen;
  for (std::size_t i = 1; i < words.size() && words[i] != "--"; ++i) {
    if (!is_option(words[i]) || words[i] == "-h" || words[i] == "--help") continue;
    const std::string name = words[i].substr(0, words[i].find('='));
    const auto declared = std::find_if(chosen.parameters.begin(), chosen.parameters.end(),
                                       [&](const parameter& each) { return each.name == name; });
    if (declared == chosen.parameters.end()) {
      throw bad_input("unknown option " + name + see_help(chosen.name));
    }
    const bool joined_to_value = name != words[i];
    if (declared->shape == parameter::form::flag) {
      if (joined_to_value) throw bad_input(name + " takes no value");
      continue;
    }
    const bool before_value =
        i + 1 < words.size() && words[i + 1] != "--" && !is_option(words[i + 1]);
    if (!joined_to_value && !before_value) {
      throw bad_input(name + " needs a value: " + declared->placeholder);
    }
    if (std::find(seen.begin(), seen.end(), name) != seen.end()) {
      throw bad_input(name + " is given twice");
    }
    seen.push_back(name);
  }
}

}  // namespace

std::optional<command> parse_command_line(std::vector<std::string> words,
                                          std::vector<command> known) {
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  check_command_name(words, known);
  const auto chosen = std::find_if(known.begin(), known.end(),
                                   [&](const command& each) { return each.name == words[0]; });
  if (chosen == known.end()) {
    words.resize(1);  // It asks for the help or the version.
  } else {
    check_options(words, *chosen);
  }

  CLI::App app("Solves two-player games.", "foregone");
  app.set_version_flag("--version", version(), "Print the version and exit");
  app.require_subcommand(1);
  app.footer("`foregone COMMAND --help` describes a command.");
  for (command& each : known) {
    CLI::App* sub = app.add_subcommand(each.name, each.summary)->footer(each.closing_text);
    for (parameter& declared : each.parameters) declare(*sub, declared);
  }

  shield_values(words);
  std::reverse(words.begin(), words.end());  // CLI11 reads from the back.
  try {
    app.parse(words);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ExtrasError&) {
    throw bad_input("unexpected \"" + unshielded(app.remaining(true).at(0)) + "\"" +
                    see_help(chosen->name));
  } catch (const CLI::ParseError& mistake) {
    throw bad_input(mistake.what() + see_help(chosen->name));
  }

  for (parameter& declared : chosen->parameters) match_choices(declared);
  return std::move(*chosen);
}

}  // namespace cli
