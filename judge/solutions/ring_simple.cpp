// The ring problem (Factorio: Roboport Network), the textbook way. C++14.
// From rankring, under the MIT License.
//
// The ring is a doubly linked list: each roboport knows the one after it and the one before it.
// An insert or a removal changes only the links of its neighbours, in O(1) time.
//
// A jump has to walk. Whole laps end where they began, so they are dropped, and the rest is walked
// in the direction that is shorter. The statement promises that this takes at most 500 steps.
#include <cstdio>
#include <tuple>

// No number is used twice, so the highest is n + m: every operation may be an insert.
const int highest_number = 100000 + 100000;
int after[highest_number + 1], before[highest_number + 1];

int ring_size = 0;
int current = 0;  // means nothing while the ring is empty
int newest = 0;   // the highest number given out so far

void join(int first, int second) {
  after[first] = second;
  before[second] = first;
}

void insert_after_current() {
  ++newest;
  if (ring_size == 0) {
    join(newest, newest);  // a lone roboport is its own neighbour
    current = newest;
  } else {
    join(newest, after[current]);  // first, because the next line overwrites after[current]
    join(current, newest);
  }
  ++ring_size;
}

void remove_current() {
  if (ring_size == 0) return;
  join(before[current], after[current]);
  current = after[current];
  --ring_size;
}

// Goes `steps` forward, or backward if that is negative.
void jump(int steps) {
  if (ring_size == 0) return;
  int forward = steps % ring_size;
  if (forward < 0) forward += ring_size;  // in C++, a remainder has the sign of `steps`
  const int backward = ring_size - forward;
  if (forward <= backward) {
    for (int step = 0; step < forward; ++step) current = after[current];
  } else {
    for (int step = 0; step < backward; ++step) current = before[current];
  }
}

int read_number() {
  int number = 0;
  std::ignore = scanf("%d", &number);  // unchecked, since a judge's input is always legal
  return number;
}

int main() {
  const int n = read_number();
  const int m = read_number();
  for (int number = 1; number < n; ++number) join(number, number + 1);
  join(n, 1);
  ring_size = n;
  newest = n;
  current = 1;

  for (int step = 0; step < m; ++step) {
    const int code = read_number();
    if (code == 0) remove_current();
    if (code == 1) insert_after_current();
    if (code == 2) jump(read_number());
    if (code == 3) jump(-read_number());
    if (code == 4) printf("%d\n", ring_size == 0 ? -1 : current);
  }
}
