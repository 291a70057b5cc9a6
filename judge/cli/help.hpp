// What ends the --help of each subcommand.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "problems/problems.hpp"

namespace rankring::cli::help {

inline constexpr const char* ranking =
    R"(The input is "n m" and then m operations on users 1..n, ranked in that order.
Each operation prints one number:
  1 x y   user x takes the id y       prints its rank
  2 x     user x goes to the top      prints the rank it had
  3 x     user x goes to the bottom   prints the rank it had
  4 k                                 prints the id at rank k
Every operand is masked: the previous answer is added to it.

Example (user 4 goes to the top; then 5 - 4 asks for rank 1):
  $ printf '5 2\n2 4\n4 5\n' | rankring ranking
  4
  4)";

inline constexpr const char* ring =
    R"(The input is "n m" and then m operations on a ring of roboports 1..n, of which 1 is current:
  0     remove the current one; the next one becomes current
  1     insert a new one, numbered n + 1, n + 2, ..., after the current one
  2 x   move x steps forward
  3 x   move x steps backward
  4     print the current number, or -1 if the ring is empty

Example (one step back from 1 is 5):
  $ printf '5 2\n3 1\n4\n' | rankring ring
  5)";

inline constexpr const char* check =
    R"(Enforces the layout (single spaces, LF after every line, no + or leading zeros),
every limit and every guarantee. If all cases are legal, it prints nothing and exits
with 0. Otherwise it names the first broken rule of each bad one, and exits with 1.

Examples:
  $ rankring check ring test/
  $ printf '5 1\n2 6\n' | rankring check ranking
  rankring: <stdin>:2: no user has id 6)";

inline constexpr const char* stress =
    R"(After the options come -- and the COMMAND that runs the solution; no shell reads it.
It gets over 200 generated cases, small ones first. The first wrong answer, crash or run
over a limit is repeated, shrunk to a minimal legal case and printed with both outputs.
The exit status is 0 if all cases agree, 1 if the solution failed, and 2 if the test did.

Examples:
  $ rankring stress ranking --save small.in -- ./a.out
  $ rankring stress ranking --keep-going --time-limit 1 -- ./a.out
  $ rankring stress ranking --family top -- ./a.out
  $ rankring stress ring --max-n 1000 --max-m 1000 -- python3 ring.py)";

inline constexpr const char* mask =
    R"(A judge adds the previous answer to every operand of the ranking problem.

Example (the first answer is 4, so the rank 1 is written as 5):
  $ printf '5 2\n2 4\n4 1\n' | rankring mask
  5 2
  2 4
  4 5
  $ printf '5 2\n2 4\n4 5\n' | rankring unmask
  5 2
  2 4
  4 1)";

inline constexpr const char* explain =
    R"(In a state, [7] is the user of the step or the current roboport, 4…9 is a stretch of
consecutive ids, and (250 more) counts ids that are left out.
A page holds 2000 steps unless --to is given.

Example:
  $ printf '100 1\n2 4\n' | rankring explain ranking
  Start (line 1): 100 1
    The case has 100 users and 1 operation.
    state   1…100

  Step 1 (line 2): 2 4
    User 4 goes from rank 4 to the top.
    answer  4
    state   [4] 1…3 5…100)";

inline constexpr const char* submission =
    R"(A solution is one commented C++14 file of at most 32,000 bytes. The simple one is for
learning the method: it has at most 120 lines, and trusts its input.
The library is one header, with its comments.

Example:
  $ rankring submission ring --simple > ring.cpp
  $ g++ -O2 ring.cpp -o ring)";

inline std::string generate() {
  constexpr std::size_t name_width = 12;
  std::string text;
  for (const judge::problem_tools* problem : judge::problems()) {
    text.append("Families of ").append(problem->name());
    text += " (n up to " + std::to_string(problem->statement().n.high) + ", m up to " +
            std::to_string(problem->statement().m.high) + "):\n";
    for (const judge::family& kind : problem->families()) {
      std::string name(kind.name);
      name.resize(std::max(name.size(), name_width), ' ');
      text.append("  ").append(name).append(kind.summary).append("\n");
    }
    text += '\n';
  }
  return text + R"(The same options give the same bytes on every platform.

Examples:
  $ rankring generate ranking --n 5 --m 8 --family reuse --seed 7
  $ rankring generate ring --suite ring && oj test -d ring -c ./a.out)";
}

}  // namespace rankring::cli::help
