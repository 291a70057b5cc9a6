#include <string>

#include "cli/commands/commands.hpp"
#include "cli/commands/run_solver.hpp"
#include "problems/ranking/solve.hpp"

namespace rankring::cli {

void solve_ranking(const std::string& path, bool plain) {
  using judge::ranking_problem::operands;
  run_solver(path, [&](judge::reader& in, ::solution::writer& out) {
    judge::ranking_problem::solve(in, out, plain ? operands::plain : operands::masked);
  });
}

}  // namespace rankring::cli
