// A solution of the ring problem that follows its cursor as an index into an array. It is right,
// unless its argument names a flaw: no-wrap, shifting, shorter-side, gap, front or back. It only
// works out what an array would do, and keeps the roboports in a deque, so that the tests stay
// quick.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string_view>

#include "step_limit.hpp"

namespace {

int next_number() {
  int value = 0;
  if (std::scanf("%d", &value) != 1) std::abort();
  return value;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view flaw = argc > 1 ? argv[1] : "";
  int newest = next_number();
  const int m = next_number();
  std::deque<int> ports;  // from the current one on
  for (int number = 1; number <= newest; ++number) ports.push_back(number);
  int index = 0;  // of the current one, in an array that is never rotated
  int last_edit = 0;
  step_limit shifts(argc, 2'000'000'000);

  // Under these two flaws, an edit shifts the shorter side, and that side of the array holds
  // only 99% of the inserts. A roboport in a cell outside it is lost.
  const int lowest_cell = flaw == "front" ? -99'000 : INT_MIN;
  const int highest_cell = flaw == "back" ? newest - 1 + 99'000 : INT_MAX;
  int first_cell = 0;

  for (int done = 0; done < m; ++done) {
    const int code = next_number();
    const int size = static_cast<int>(ports.size());
    if (code <= 1 && 2 * index < size) first_cell += code == 0 ? 1 : -1;
    if (code <= 1) {
      if (flaw == "shifting") shifts.take(size - index);
      if (flaw == "shorter-side") shifts.take(std::min(index, size - index));
      if (flaw == "gap") shifts.take(std::abs(index - last_edit));
      last_edit = index;
    }
    if (code == 0 && size > 0) {
      ports.pop_front();
      if (index == size - 1 && size > 1 && flaw == "no-wrap") std::abort();  // it is past the end
      if (index == size - 1) index = 0;
    } else if (code == 1) {
      ports.insert(ports.begin() + (size > 0), ++newest);
    } else if (code == 2 || code == 3) {
      const int x = code == 2 ? next_number() : -next_number();
      if (size == 0) continue;
      int steps = (x % size + size) % size;
      index = (index + steps) % size;
      if (2 * steps > size) steps -= size;
      for (; steps > 0; --steps, ports.pop_front()) ports.push_back(ports.front());
      for (; steps < 0; ++steps, ports.pop_back()) ports.push_front(ports.back());
    } else if (code == 4) {
      const bool is_lost = first_cell + index < lowest_cell || first_cell + index > highest_cell;
      std::printf("%d\n", size == 0 || is_lost ? -1 : ports.front());
    }
  }
}
