#include <memory>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/commands/run_solver.hpp"
#include "cli/parameters.hpp"
#include "problems/ring/solve.hpp"

namespace rankring::cli {
namespace {

constexpr const char* format =
    R"(The input is "n m" and then m operations on a ring of roboports 1..n, of which 1 is current:
  0     remove the current one; the next one becomes current
  1     insert a new one, numbered n + 1, n + 2, ..., after the current one
  2 x   move x steps forward
  3 x   move x steps backward
  4     print the current number, or -1 if the ring is empty

Example (one step back from 1 is 5):
  $ printf '5 2\n3 1\n4\n' | rankring ring
  5)";

}  // namespace

subcommand ring_command() {
  const auto path = std::make_shared<std::string>("-");
  const auto run = [path] {
    run_solver(*path,
               [](judge::reader& in, judge::writer& out) { judge::ring_problem::solve(in, out); });
    return succeeded;
  };
  return {"ring", "Solve a case of the ring problem", format, {case_file(*path)}, run};
}

}  // namespace rankring::cli
