// The fastest usual method for the ranking problem. Users stand on a line of places with m free
// ones at either end, and a segment tree that is grown on demand counts the places they have left.
#include <array>
#include <cstddef>
#include <unordered_map>
#include <vector>

#include "quick_io.hpp"

namespace {

class holes {
 public:
  holes(int low, int high, std::size_t moves) : low_(low), high_(high) {
    nodes_.reserve(28 * moves);
  }

  /// The number of holes before `place`, which becomes one if `leave` is set.
  int before(int place, bool leave) {
    int count = 0;
    unsigned at = root;
    for (int low = low_, high = high_; at != none;) {
      nodes_[at].holes += leave;
      if (low == high) break;
      const int middle = low + (high - low) / 2;
      const bool right = place > middle;
      if (right) count += nodes_[nodes_[at].child[0]].holes;
      (right ? low : high) = middle + right;
      if (leave && nodes_[at].child[right] == none) {
        nodes_[at].child[right] = static_cast<unsigned>(nodes_.size());
        nodes_.emplace_back();
      }
      at = nodes_[at].child[right];
    }
    return count;
  }

  /// The place that has `skipped` places before it that are not holes.
  int select(int skipped) const {
    int low = low_;
    int high = high_;
    for (unsigned at = root; at != none && low < high;) {
      const int middle = low + (high - low) / 2;
      const int on_left = middle - low + 1 - nodes_[nodes_[at].child[0]].holes;
      const bool right = skipped >= on_left;
      if (right) skipped -= on_left;
      (right ? low : high) = middle + right;
      at = nodes_[at].child[right];
    }
    return low + skipped;
  }

 private:
  static constexpr unsigned none = 0;
  static constexpr unsigned root = 1;

  struct node {
    std::array<unsigned, 2> child{};
    int holes = 0;
  };

  int low_;
  int high_;
  std::vector<node> nodes_{2};
};

int mapped_or_same(const std::unordered_map<int, int>& map, int key) {
  const auto it = map.find(key);
  return it == map.end() ? key : it->second;
}

}  // namespace

int main() {
  quick_io io;
  const int n = io.read();
  const int m = io.read();
  const auto moves = static_cast<std::size_t>(m);
  holes line(1 - m, n + m, moves);
  std::unordered_map<int, int> place_of(2 * moves);
  std::unordered_map<int, int> user_at(2 * moves);
  for (int step = 0, top = 1, bottom = n, answer = 0; step < m; ++step) {
    const int code = io.read();
    const int x = io.read() - answer;
    if (code == 4) {
      answer = mapped_or_same(user_at, line.select(top - (1 - m) + x - 1));
    } else {
      const int id = code == 1 ? io.read() - answer : x;
      const int from = mapped_or_same(place_of, x);
      answer = from - top + 1 - line.before(from, code != 1);
      const int to = code == 1 ? from : code == 2 ? --top : ++bottom;
      place_of[id] = to;
      user_at[to] = id;
    }
    io.write(answer);
  }
}
