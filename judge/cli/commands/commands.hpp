#pragma once

#include "cli/subcommand.hpp"

namespace rankring::cli {

subcommand ranking_command();
subcommand ring_command();
subcommand check_command();
subcommand generate_command();
subcommand stress_command();
subcommand mask_command();
subcommand unmask_command();
subcommand explain_command();
subcommand submission_command();

}  // namespace rankring::cli
