#include <rankring/ranking.hpp>

int main() {  // NOLINT(bugprone-exception-escape)
  rankring::ranking<int> keys{7, 8, 9};
  return keys.move_to_front(9) == 2U && keys.front() == 9 ? 0 : 1;
}
