// The textbook solution of the ranking problem, with everything in arrays of a fixed size. It is
// right, unless its argument names one to cut by 1%: top, bottom, ids, renamed, nodes, input or
// output.
#include <cstddef>
#include <map>
#include <numeric>
#include <string_view>

#include "fixed_array.hpp"

namespace {

constexpr std::size_t most_m = 100'000;

// The tree has 28 levels. The first 17 can fill up, and each move adds a node to the other 11.
constexpr std::size_t most_nodes = (1 << 17) + 11 * most_m;

// A map whose values lie in a pool, in the order in which their keys came.
class pooled_map {
 public:
  pooled_map(std::string_view name, std::string_view flaw) : values_(name, most_m, flaw) {}

  int get(int key) const { return entries_.contains(key) ? values_.get(entries_.at(key)) : key; }

  void set(int key, int value) {
    const int fresh = static_cast<int>(entries_.size());
    values_.set(entries_.try_emplace(key, fresh).first->second, value);
  }

 private:
  std::map<int, int> entries_;
  fixed_array values_;
};

// A segment tree on the slots from `low` to `high`. Node 1 is its root, and node 0 stays empty.
class vacancies {
 public:
  vacancies(int low, int high, std::string_view flaw)
      : low_(low),
        high_(high),
        counts_("nodes", most_nodes, flaw),
        children_("nodes", 2 * most_nodes, flaw) {}

  // Returns how many vacated slots lie below `slot`, and vacates it if `leaves`.
  int visit(int slot, bool leaves) {
    int below = 0;
    for (int node = 1, low = low_, high = high_; low < high;) {
      const int middle = std::midpoint(low, high);
      const bool right = slot > middle;
      if (right) below += counts_.get(child(node, false));
      if (leaves && child(node, right) == 0) children_.set(2 * node + right, ++newest_);
      node = child(node, right);
      if (leaves) counts_.set(node, counts_.get(node) + 1);
      low = right ? middle + 1 : low;
      high = right ? high : middle;
    }
    return below;
  }

  // The slot that has `slot - low` slots below it which are not vacated.
  int skip_vacated(int slot) const {
    for (int node = 1, low = low_, high = high_; low < high;) {
      const int middle = std::midpoint(low, high);
      const int on_the_left = counts_.get(child(node, false));
      const bool right = slot + on_the_left > middle;
      if (right) slot += on_the_left;
      node = child(node, right);
      low = right ? middle + 1 : low;
      high = right ? high : middle;
    }
    return slot;
  }

 private:
  int child(int node, bool right) const { return children_.get(2 * node + right); }

  int low_;
  int high_;
  fixed_array counts_;
  fixed_array children_;
  int newest_ = 1;
};

}  // namespace

int main(int argc, char** argv) {
  const std::string_view flaw = argc > 1 ? argv[1] : "";
  whole_files io(17 + 22 * most_m, 10 * most_m, flaw);  // each number may have nine digits
  const int n = io.read();
  const int m = io.read();
  vacancies vacated(1 - m, n + m, flaw);
  pooled_map slot_of("ids", flaw);
  pooled_map renamed("renamed", flaw);
  fixed_array on_top("top", most_m, flaw);
  fixed_array at_bottom("bottom", most_m, flaw);

  int top = 1;
  int bottom = n;
  int answer = 0;
  for (int done = 0; done < m; ++done) {
    const int code = io.read();
    if (code == 0) break;  // the input was cut short
    const int x = io.read() - answer;
    if (code == 4) {
      const int slot = vacated.skip_vacated(top + x - 1);
      answer = slot < 1   ? on_top.get(-slot)
               : slot > n ? at_bottom.get(slot - n - 1)
                          : renamed.get(slot);
    } else {
      const int id = code == 1 ? io.read() - answer : x;
      int slot = slot_of.get(x);
      answer = slot - top + 1 - vacated.visit(slot, code != 1);
      if (code != 1) slot = code == 2 ? --top : ++bottom;
      slot_of.set(id, slot);
      if (slot < 1) on_top.set(-slot, id);
      if (slot > n) at_bottom.set(slot - n - 1, id);
      if (slot >= 1 && slot <= n) renamed.set(slot, id);
    }
    io.print(answer);
  }
}
