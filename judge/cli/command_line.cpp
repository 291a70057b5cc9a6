#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "cli/help.hpp"
#include "cli/io/files.hpp"

namespace rankring::cli {
namespace {

using form = parameter::form;

void declare(CLI::App& parser, const parameter& wanted) {
  CLI::Option* const option =
      wanted.kind == form::flag ? parser.add_flag(wanted.name) : parser.add_option(wanted.name);
  if (wanted.kind == form::option) option->type_name(wanted.value_name);
  if (wanted.kind == form::required_word) option->required();
  if (wanted.kind == form::any_words) option->expected(1, -1)->allow_extra_args();
  for (const std::string& other : wanted.excludes) option->excludes(other);
}

// CLI11 wants the words last to first. It would read a file name such as "[a,b]" as a list, so
// those get a final NUL, which `take` drops again.
std::vector<std::string> for_parser(std::span<char* const> words) {
  std::vector<std::string> reversed(words.rbegin(), words.rend());
  for (std::string& word : reversed) {
    if (word.ends_with(']')) word += '\0';
  }
  return reversed;
}

void take(const parameter& wanted, const CLI::Option& given) {
  if (given.empty()) return;
  try {
    if (wanted.kind != form::flag) {
      for (const std::string& word : given.results()) wanted.take(word.substr(0, word.find('\0')));
    } else if (given.as<bool>()) {
      wanted.take("");
    }
  } catch (const usage_error& error) {
    throw usage_error(wanted.name + ": " + error.what());
  }
}

// Hands the words after "--" to a subcommand that runs a program, and returns the others.
std::span<char* const> split_off_program(std::span<char* const> words,
                                         std::span<const subcommand> commands) {
  const auto mark = std::find(words.begin(), words.end(), std::string_view("--"));
  for (const subcommand& command : commands) {
    if (command.program == nullptr || mark == words.end() || command.name != words[0]) continue;
    *command.program = {mark + 1, words.end()};
    return {words.begin(), mark};
  }
  return words;
}

}  // namespace

int run_command_line(std::span<char* const> words, std::span<const subcommand> commands) {
  CLI::App parser;
  parser.set_version_flag("--version", "rankring " RANKRING_VERSION);
  parser.require_subcommand(0, 1);  // requiring one here would hide the name of a mistyped one
  for (const subcommand& command : commands) {
    CLI::App& part = *parser.add_subcommand(command.name);
    for (const parameter& wanted : command.parameters) declare(part, wanted);
  }
  const auto chosen = [&]() -> const subcommand* {
    for (const subcommand& command : commands) {
      if (parser.got_subcommand(command.name)) return &command;
    }
    return nullptr;
  };
  const auto refuse = [&](const std::string& fault) {
    const subcommand* const command = chosen();
    report(fault + " (see rankring " + (command ? command->name + " " : "") + "--help)");
    return wrong_usage;
  };

  try {
    parser.parse(for_parser(split_off_program(words, commands)));
    const subcommand* const command = chosen();
    if (command == nullptr) throw usage_error("A subcommand is required");
    const CLI::App& part = *parser.get_subcommand(command->name);
    for (const parameter& wanted : command->parameters) take(wanted, *part.get_option(wanted.name));
    return command->run();
  } catch (const CLI::CallForHelp&) {
    const subcommand* const command = chosen();
    write_output(command ? help(*command) : overview(commands));
  } catch (const CLI::CallForVersion& version) {
    write_output(std::string(version.what()) + '\n');
  } catch (const CLI::ExtrasError& error) {
    const subcommand* const command = chosen();
    const bool lacks_program = command && command->program && command->program->empty();
    return refuse(std::string(error.what()) + (lacks_program ? "; put -- before the COMMAND" : ""));
  } catch (const CLI::ParseError& error) {
    return refuse(error.what());
  } catch (const usage_error& error) {
    return refuse(error.what());
  }
  return succeeded;
}

}  // namespace rankring::cli
