#include <CLI/CLI.hpp>
#include <exception>
#include <new>
#include <sstream>
#include <string>

#include "cli/commands.hpp"
#include "cli/files.hpp"

namespace {

constexpr int failed = 1;
constexpr int wrong_usage = 2;

int run(int argc, char** argv) {
  using namespace rankring::cli;
  CLI::App app("Solves two online-judge problems about lists in an order set by hand.", "rankring");
  app.set_version_flag("--version", "rankring " RANKRING_VERSION);
  app.require_subcommand(0, 1);  // requiring one here would hide the name of a mistyped one
  add_ranking(app);
  add_ring(app);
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
  return failed;
}
