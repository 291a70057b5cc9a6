#include <exception>
#include <new>

#include "cli/command_line.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"

int main(int argc, char** argv) {
  using namespace rankring::cli;
  try {
    const subcommand commands[] = {ranking_command(),  ring_command(),    check_command(),
                                   generate_command(), stress_command(),  mask_command(),
                                   unmask_command(),   explain_command(), submission_command()};
    return run_command_line({argv + 1, argv + argc}, commands);
  } catch (const std::bad_alloc&) {
    report("out of memory");
  } catch (const std::exception& error) {
    report(error.what());
  }
  return failed;
}
