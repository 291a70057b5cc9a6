// The usual method for the ring problem: links in both directions, walked the shorter way round.
#include <algorithm>
#include <cstddef>
#include <vector>

#include "quick_io.hpp"

int main() {
  quick_io io;
  int size = io.read();
  const int m = io.read();
  auto newest = static_cast<unsigned>(size);
  std::vector<unsigned> after(newest + static_cast<unsigned>(m) + 1);
  std::vector<unsigned> before(after.size());
  const auto link = [&](unsigned left, unsigned right) {
    after[left] = right;
    before[right] = left;
  };
  for (unsigned port = 1; port <= newest; ++port) link(port, port < newest ? port + 1 : 1);

  unsigned current = 1;
  for (int step = 0; step < m; ++step) {
    const int code = io.read();
    const int x = code == 2 ? io.read() : code == 3 ? -io.read() : 0;
    if (code == 4) {
      io.write(size == 0 ? -1 : static_cast<int>(current));
    } else if (code == 1) {
      ++newest;
      if (size++ == 0) current = after[newest] = newest;
      link(newest, after[current]);
      link(current, newest);
    } else if (size > 0 && code == 0) {
      link(before[current], after[current]);
      current = after[current];
      --size;
    } else if (size > 0) {
      const int forward = (x % size + size) % size;
      const auto& way = forward <= size - forward ? after : before;
      for (int left = std::min(forward, size - forward); left > 0; --left) current = way[current];
    }
  }
}
