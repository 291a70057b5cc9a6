// The ring problem (Factorio: Roboport Network). C++14. From rankring, under the MIT License.
// This is the fast solution. For the textbook one, see `rankring submission ring --simple`.
//
// Cut the ring open before roboport 1, and it is a list with a current position. A jump of any
// length is then one remainder, and touches no roboport. What is left is a list that can insert,
// erase and read at a position, and that is kept in short blocks:
//
//   sizes          8            position 5 is not among the left 3, so it is
//                3   5          index 5 - 3 of the right block, and holds 6
//   blocks   1 8 2   3 4 6 9 7
//
// A tree of their sizes finds any position in O(log n). Most operations stay in the block of the
// one before, though, so the tree is asked, and corrected, only when that block is left.
//
// The engine comes first and ends in `roboports`. Then come input and output.
#include <cstdint>

#include "solutions/roboports.hpp"
#include "solutions/streams.hpp"

namespace solution {

// ---- The case

template <class Number>
[[gnu::flatten]] void answer_all(reader& in, writer& out, int64_t n, int64_t m) {
  roboports<Number> ports(n);
  for (int64_t step = 0; step < m; ++step) {
    const int64_t code = read_code(in, 0, 4);
    if (code == 2 || code == 3) {
      ports.jump(read_between(in, INT64_MIN, INT64_MAX, "x = "), code == 3);
    } else if (code == 1) {
      ports.insert();
    } else if (code == 4) {
      out.print(ports.current());
    } else {
      ports.remove();
    }
  }
}

void solve(reader& in, writer& out) {
  const int64_t n = read_between(in, 0, 100000000, "n = ");
  const int64_t m = read_between(in, 0, quintillion, "m = ");
  if (n + m <= INT32_MAX) {
    answer_all<int32_t>(in, out, n, m);  // 32 bits are faster
  } else {
    answer_all<int64_t>(in, out, n, m);
  }
}

}  // namespace solution

int main() { return solution::run(solution::solve); }
