#include <cstdio>
#include <rankring/ranking.hpp>
#include <rankring/version.hpp>

int main() {  // NOLINT(bugprone-exception-escape)
  std::printf("%d.%d.%d\n", RANKRING_VERSION_MAJOR, RANKRING_VERSION_MINOR, RANKRING_VERSION_PATCH);
  rankring::ranking<int> keys{7, 8, 9};
  return keys.move_to_front(9) == 2U && keys.front() == 9 ? 0 : 1;
}
