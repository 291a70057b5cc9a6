// io_floor ranking|ring < CASE
//
// Parses a case and prints as many numbers as a solver would, but solves nothing.
#include <string_view>

#include "quick_io.hpp"

int main(int argc, char** argv) {
  const bool ring = argc > 1 && std::string_view(argv[1]) == "ring";
  quick_io io;
  int number = io.read();
  for (int left = io.read(); left > 0; --left) {
    const int code = io.read();
    const int operands = ring ? (code == 2 || code == 3) : 1 + (code == 1);
    for (int i = 0; i < operands; ++i) number = io.read();
    if (!ring || code == 4) io.write(ring ? number & 0xFFFF : number);
  }
}
