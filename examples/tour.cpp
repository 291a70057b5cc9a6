// The snippets of the README and the reference. Each stands between two marker comments.
#undef NDEBUG
#include <cassert>
#include <cstdint>
#include <rankring/rankring.hpp>
#include <string>

int main() {
  // [ranking]
  rankring::ranking<std::string> queue{"build", "test", "deploy"};
  queue.move_to_front("deploy");        // move X there
  assert(queue.rank_of("test") == 2U);  // what place is X in?
  assert(queue.at(1) == "build");       // who is k-th?
  // [end]

  // [sequence]
  rankring::sequence<char> text{'a', 'b', 'c', 'd', 'e'};
  text.move_range(0, 2, 3);  // c d e a b
  text.insert_at(1, 'x');    // c x d e a b
  assert(text.erase_at(4) == 'a');
  // [end]

  // [interval_ranking]
  auto users = rankring::interval_ranking<std::int64_t>::iota(1, 1'000'000'000'000);
  users.move_to_front(500);  // 500, 1…499, 501…1000000000000

  rankring::interval_ranking<std::int64_t> restored;
  for (const auto [first, count] : users.intervals()) {
    restored.insert_interval(restored.size(), first, count);
  }
  assert(restored == users);
  // [end]

  // [ring]
  rankring::keyed_ring<int> turns{1, 2, 3};
  turns.advance(-1);       // 3 1 2
  turns.insert_before(4);  // 3 1 2 4
  assert(turns.distance_to(4) == 3U);
  // [end]
}
