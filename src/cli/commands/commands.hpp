// Each subcommand adds itself to the command line, with a callback that does its work. A callback
// fails by throwing: `main` prints the message and exits with 1, or with the status of a
// `CLI::RuntimeError`.
#pragma once

#include <CLI/App.hpp>
#include <span>

namespace rankring::cli {

inline constexpr int failed = 1;
inline constexpr int wrong_usage = 2;

void add_ranking(CLI::App& app);
void add_ring(CLI::App& app);
void add_check(CLI::App& app);
void add_generate(CLI::App& app);
void add_stress(CLI::App& app, std::span<char* const> solution_command);
void add_mask_and_unmask(CLI::App& app);
void add_explain(CLI::App& app);
void add_submission(CLI::App& app);

}  // namespace rankring::cli
