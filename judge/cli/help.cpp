#include "cli/help.hpp"

#include <algorithm>
#include <cstddef>

namespace rankring::cli {
namespace {

using form = parameter::form;

std::string as_typed(const parameter& shown) {
  if (shown.kind == form::option) return shown.name + ' ' + shown.value_name;
  if (shown.kind == form::optional_word) return '[' + shown.name + ']';
  if (shown.kind == form::any_words) return '[' + shown.name + "...]";
  return shown.name;
}

std::string help_on_help() { return help_row("-h, --help", "Print this help"); }

}  // namespace

std::string overview(std::span<const subcommand> commands) {
  std::string text =
      "Solves two online-judge problems about lists in an order set by hand.\n\n"
      "Usage: rankring SUBCOMMAND ...\n\n";
  for (const subcommand& command : commands) text += help_row(command.name, command.summary);
  return text + '\n' + help_on_help() + help_row("--version", "Print the version") +
         "\nEach subcommand's --help shows its format and an example.\n";
}

std::string help(const subcommand& command) {
  std::string usage = "rankring " + command.name + " [OPTIONS]";
  std::string rows;
  for (const parameter& shown : command.parameters) {
    if (!shown.name.starts_with('-')) usage += ' ' + as_typed(shown);
    rows += help_row(as_typed(shown), shown.summary);
  }
  if (command.program != nullptr) usage += " -- COMMAND...";
  return command.summary + ".\n\nUsage: " + usage + "\n\n" + rows + help_on_help() + '\n' +
         command.details + '\n';
}

std::string help_row(std::string_view name, std::string_view summary) {
  constexpr std::size_t name_width = 24;
  std::string row = "  " + std::string(name);
  row.resize(std::max(row.size(), name_width), ' ');
  return row.append("  ").append(summary) + '\n';
}

}  // namespace rankring::cli
