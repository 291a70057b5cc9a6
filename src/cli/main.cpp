#include <CLI/CLI.hpp>
#include <algorithm>
#include <exception>
#include <new>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"

namespace {

// Takes the words after "--" away from a command line of `stress`. They must reach the solution
// as they are, and CLI11 would split one such as "[a,b]".
std::span<char* const> take_solution_command(int& argc, char** argv) {
  if (argc < 2 || argv[1] != std::string_view("stress")) return {};
  char** const end = argv + argc;
  char** const mark = std::find(argv, end, std::string_view("--"));
  argc = static_cast<int>(mark - argv);
  return {mark == end ? end : mark + 1, end};
}

int run(int argc, char** argv) {
  using namespace rankring::cli;
  const std::span<char* const> solution_command = take_solution_command(argc, argv);
  CLI::App app("Solves two online-judge problems about lists in an order set by hand.", "rankring");
  app.set_version_flag("--version", "rankring " RANKRING_VERSION);
  app.require_subcommand(0, 1);  // requiring one here would hide the name of a mistyped one
  add_ranking(app);
  add_ring(app);
  add_check(app);
  add_generate(app);
  add_stress(app, solution_command);
  add_mask_and_unmask(app);
  add_explain(app);
  add_submission(app);
  app.footer("Each subcommand's --help shows its format and an example.");

  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CLI::RequiredError::Subcommand(1);
  } catch (const CLI::RuntimeError& error) {
    return error.get_exit_code();
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    write_output(text.str());
  } catch (const CLI::ParseError& error) {
    report(std::string(error.what()) + " (see rankring --help)");
    return wrong_usage;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::bad_alloc&) {
    rankring::cli::report("out of memory");
  } catch (const std::exception& error) {
    rankring::cli::report(error.what());
  }
  return rankring::cli::failed;
}
