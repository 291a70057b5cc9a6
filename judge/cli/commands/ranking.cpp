#include <memory>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/commands/run_solver.hpp"
#include "cli/parameters.hpp"
#include "problems/ranking/solve.hpp"

namespace rankring::cli {
namespace {

constexpr const char* format =
    R"(The input is "n m" and then m operations on users 1..n, ranked in that order.
Each operation prints one number:
  1 x y   user x takes the id y       prints its rank
  2 x     user x goes to the top      prints the rank it had
  3 x     user x goes to the bottom   prints the rank it had
  4 k                                 prints the id at rank k
Every operand is masked: the previous answer is added to it.

Example (user 4 goes to the top; then 5 - 4 asks for rank 1):
  $ printf '5 2\n2 4\n4 5\n' | rankring ranking
  4
  4)";

struct options {
  std::string path = "-";
  bool plain = false;
};

}  // namespace

subcommand ranking_command() {
  const auto given = std::make_shared<options>();
  const auto run = [given] {
    using judge::ranking_problem::operands;
    run_solver(given->path, [&](judge::reader& in, judge::writer& out) {
      judge::ranking_problem::solve(in, out, given->plain ? operands::plain : operands::masked);
    });
    return succeeded;
  };
  return {"ranking",
          "Solve a case of the ranking problem",
          format,
          {case_file(given->path), flag("--plain", "The operands are not masked", given->plain)},
          run};
}

}  // namespace rankring::cli
