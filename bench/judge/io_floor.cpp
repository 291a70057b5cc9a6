// io_floor ranking|ring < CASE
//
// Reads a case and prints as many numbers as a solver would, with the solutions' own input and
// output, but solves nothing.
#include <cstdint>
#include <string_view>

#include "solutions/streams.hpp"

namespace {

using solution::reader;
using solution::writer;

std::int64_t any_number(reader& in) { return read_between(in, 0, INT64_MAX, ""); }

[[gnu::flatten]] void ranking(reader& in, writer& out) {
  const std::int64_t n = any_number(in);
  for (std::int64_t left = any_number(in); left > 0; --left) {
    if (read_code(in, 1, 4) == 1) any_number(in);
    const std::int64_t operand = any_number(in);
    out.print(operand < n ? operand : n);
  }
}

[[gnu::flatten]] void ring(reader& in, writer& out) {
  const std::int64_t n = any_number(in);
  for (std::int64_t left = any_number(in); left > 0; --left) {
    const std::int64_t code = read_code(in, 0, 4);
    if (code == 2 || code == 3) read_between(in, INT64_MIN, INT64_MAX, "");
    if (code == 4) out.print(n);
  }
}

}  // namespace

int main(int argc, char** argv) {
  return solution::run(argc > 1 && std::string_view(argv[1]) == "ring" ? ring : ranking);
}
