#include <string>

#include "cli/commands/commands.hpp"
#include "cli/commands/run_solver.hpp"
#include "problems/ring/solve.hpp"

namespace rankring::cli {

void solve_ring(const std::string& path) {
  run_solver(path, [](judge::reader& in, ::solution::writer& out) {
    judge::ring_problem::solve(in, out);
  });
}

}  // namespace rankring::cli
