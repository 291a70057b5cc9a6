// The ranking problem (SCOI 2014; Luogu P3285). C++14. From rankring, under the MIT License.
// This is the fast solution. For the textbook one, see `rankring submission ranking --simple`.
//
// Users move only to the ends. So give each a slot on a line: user i starts in slot i, and a move
// vacates its slot for a fresh one past an end. Nobody else shifts, and no slot is used twice.
//
//   slot  -1  0  1  2  3  4  5  6     n = 5, after 4 and then 2 went to the top,
//   id     2  4  1  .  .  .  5  3     and 3 to the bottom
//
// A rank is then the slot's place on the line, minus the vacated slots below it. Only what differs
// from the start is stored: an operation takes O(log(n + m)) time, and n costs no memory.
//
// The engine comes first and ends in `leaderboard`. Then come input and output, and the mask.
#include <cstdint>
#include <string>

#include "solutions/leaderboard.hpp"
#include "solutions/streams.hpp"

namespace solution {

// ---- The case

// Shows an operand both as it is meant and as it is written.
[[noreturn, gnu::noinline]] void refuse(const char* fault, int64_t operand, int64_t mask) {
  const std::string meant = fault + std::to_string(operand);
  if (mask == 0) throw bad_input(meant);
  throw bad_input(meant + " (" + std::to_string(operand + mask) + " minus the previous answer " +
                  std::to_string(mask) + ")");
}

template <class Slot>
[[gnu::flatten]] void answer_all(reader& in, writer& out, int64_t n, int64_t m) {
  leaderboard<Slot> users(n, m);
  const auto read_operand = [&] { return read_between(in, 0, 2 * quintillion, "operand "); };
  int64_t answer = 0;
  for (int64_t step = 0; step < m; ++step) {
    const int64_t mask = answer;
    const int64_t code = read_code(in, 1, 4);
    const int64_t x = read_operand() - mask;
    if (code == 4) {
      if (x < 1 || x > n) refuse("no user has rank ", x, mask);
      answer = users.id_at(x);
    } else if (code == 1) {
      const int64_t y = read_operand() - mask;
      const bool is_an_id = 1 <= y && y <= quintillion;
      answer = is_an_id ? users.rename(x, y) : 0;
      if (answer == 0 && users.rank_of(x) != 0) refuse("cannot take the id ", y, mask);
    } else {
      answer = users.move(x, code == 2);
    }
    if (answer == 0) refuse("no user has id ", x, mask);
    out.print(answer);
  }
}

void solve(reader& in, writer& out) {
  const int64_t n = read_between(in, 1, quintillion, "n = ");
  const int64_t m = read_between(in, 0, quintillion, "m = ");
  if (is_short(n, m)) {
    answer_all<int32_t>(in, out, n, m);
  } else {
    answer_all<int64_t>(in, out, n, m);
  }
}

}  // namespace solution

int main() { return solution::run(solution::solve); }
