// `rankring ranking` as it runs a long stream: on interval_ranking, whatever m is.
#include <cstddef>
#include <cstdio>
#include <exception>
#include <string_view>

#include "problems/io/reader.hpp"
#include "problems/io/writer.hpp"
#include "problems/ranking/solve.hpp"

int main() try {
  using namespace rankring::judge;
  reader in([](char* into, std::size_t room) { return std::fread(into, 1, room, stdin); });
  writer out([](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); });
  ranking_problem::solve(in, out, ranking_problem::operands::masked, 0);
  out.flush();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
