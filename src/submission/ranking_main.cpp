#include "judge/ranking/problem.hpp"
#include "submission/run.hpp"

int main() {
  using namespace rankring;
  return submission::run([](auto& in, auto& out) { judge::ranking_problem::solve(in, out); });
}
