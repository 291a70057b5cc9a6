// `rankring ranking` as it runs a long stream: on interval_ranking, whatever m is.
#include <cstdio>
#include <exception>

#include "problems/io/reader.hpp"
#include "problems/ranking/solve.hpp"
#include "solutions/streams.hpp"

int main() try {
  using namespace rankring::judge;
  reader in(solution::read_stdin);
  solution::writer out(solution::write_stdout);
  ranking_problem::solve(in, out, ranking_problem::operands::masked, 0);
  out.flush();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
