// The texts of --help. CLI11's own differ between its versions, and the newer reflow examples.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/subcommand.hpp"

namespace rankring::cli {

std::string overview(std::span<const subcommand> commands);
std::string help(const subcommand& command);

/// One line of a table in a help text.
std::string help_row(std::string_view name, std::string_view summary);

}  // namespace rankring::cli
