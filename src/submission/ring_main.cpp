#include <cstdint>

#include "judge/ring/problem.hpp"
#include "rankring/sequence.hpp"
#include "submission/run.hpp"

int main() {
  using namespace rankring;
  // Far beyond the statement, the numbers may pass 32 bits. Intervals would save memory there, but
  // their code does not fit a judge's limit.
  using large = sequence<std::int64_t>;
  return submission::run([](auto& in, auto& out) { judge::ring_problem::solve<large>(in, out); });
}
