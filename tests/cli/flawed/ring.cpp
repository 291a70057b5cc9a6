// A contest-style solution of the ring problem that shares no code with the library. It is right,
// unless its argument names a flaw: small-pool, negative-remainder, no-remainder, long-way,
// slow-walk, empty-ring, refill or empty-output.
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "step_limit.hpp"

namespace {

struct port {
  port* next;
  port* previous;
};

int next_number() {
  int value = 0;
  if (std::scanf("%d", &value) != 1) std::abort();
  return value;
}

void link(port* from, port* to) {
  from->next = to;
  to->previous = from;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view flaw = argc > 1 ? argv[1] : "";
  int size = next_number();
  const int m = next_number();
  std::vector<port> pool(flaw == "small-pool" ? 199'000 : 200'001);
  port* const ports = pool.data();
  for (int number = 1; number <= size; ++number) link(ports + number, ports + number % size + 1);
  port* current = ports + 1;
  port* newest = ports + size;
  step_limit limit(argc, (flaw == "slow-walk" ? 400LL : 500LL) * m);
  bool printed = false;

  for (int done = 0; done < m; ++done) {
    const int code = next_number();
    if (code == 0 && size > 0) {
      link(current->previous, current->next);
      current = current->next;
      --size;
    } else if (code == 1) {
      if (++newest == ports + pool.size()) std::abort();
      if (size++ == 0 && flaw != "refill") current = newest;
      link(newest, size == 1 ? current : current->next);
      link(current, newest);
    } else if (code == 2 || code == 3) {
      const int x = code == 2 ? next_number() : -next_number();
      if (size == 0 && flaw == "empty-ring") std::abort();  // as x % 0 would
      if (size == 0) continue;
      int forward = x % size;
      if (forward < 0 && flaw != "negative-remainder") forward += size;
      const bool back = 2 * forward > size;
      int steps = back ? size - forward : forward;
      limit.take(flaw == "no-remainder" ? std::abs(x) : flaw == "long-way" ? forward : steps);
      for (; steps > 0; --steps) current = back ? current->previous : current->next;
    } else if (code == 4) {
      std::printf("%td\n", size == 0 ? -1 : current - ports);
      printed = true;
    }
  }
  if (!printed && flaw == "empty-output") std::puts("0");
}
