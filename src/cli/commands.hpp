// Each subcommand adds itself to the command line, with a callback that does its work. A callback
// fails by throwing: `main` prints the message and exits with 1, or with the status of a
// `CLI::RuntimeError`.
#pragma once

#include <CLI/App.hpp>

namespace rankring::cli {

void add_ranking(CLI::App& app);
void add_ring(CLI::App& app);
void add_explain(CLI::App& app);
void add_submission(CLI::App& app);

}  // namespace rankring::cli
