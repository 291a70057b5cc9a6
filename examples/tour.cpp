// The snippets of the README and the reference. Each stands between two marker comments.
#undef NDEBUG
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <rankring/rankring.hpp>
#include <span>
#include <string>

// Drags `count` rows from row `first` into the gap above row `gap`, as the rows stand before.
void drop(auto& rows, std::size_t first, std::size_t count, std::size_t gap) {
  if (gap >= first && gap <= first + count) return;  // dropped on itself
  rows.move_range(first, count, gap < first ? gap : gap - count);
}

// A type that contains a container of itself.
struct folder {
  rankring::sequence<std::unique_ptr<folder>> children;
};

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
  drop(text, 0, 2, 3);
  assert(text == (rankring::sequence{'d', 'c', 'x', 'e', 'b'}));

  // [segments]
  std::string whole;
  for (const std::span<char> part : text.segments()) whole.append(part.begin(), part.end());
  // [end]
  assert(whole == "dcxeb");

  // [ranked_map]
  rankring::ranked_map<std::string, int> widths{{"id", 4}, {"name", 30}, {"city", 20}};
  widths.move_to_front("city");
  widths["name"] += 5;
  assert(widths.nth(2)->second == 35);
  // [end]

  // [weighted_map]
  rankring::weighted_map<std::string, unsigned> seconds{{"intro", 40}, {"dawn", 200}, {"dusk", 90}};
  assert(seconds.offset_of("dusk") == 240U);  // how much stands before X?
  assert(seconds.locate(100).position == 1);  // who is at offset y?
  // [end]

  // [modify]
  seconds.modify("intro", [](unsigned& length) { length += 5; });
  assert(seconds.total_weight() == 335);
  // [end]

  // [shrink_step]
  while (seconds.shrink_step()) {
    // Other work, and other edits, may come between the steps.
  }
  // [end]

  folder root;
  root.children.push_back(std::make_unique<folder>());
  assert(root.children.front()->children.empty());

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
