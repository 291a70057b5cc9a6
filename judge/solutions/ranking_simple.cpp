// The ranking problem (SCOI 2014; Luogu P3285), the textbook way. C++14.
// From rankring, under the MIT License.
//
// Users move only to the ends. So give each a slot on a line: user i starts in slot i, and a move
// vacates its slot for a fresh one past an end. Nobody else shifts: the slots stay in rank order.
//
//   slot  -1  0  1  2  3  4  5  6     n = 5, after 4 and then 2 went to the top,
//   id     2  4  1  .  .  .  5  3     and 3 to the bottom
//
// A rank is the slot's distance from the top, minus the vacated slots between them. A segment tree
// counts those. The line is too long to store, so the tree gets a node only when a move needs it.
// An operation takes O(log(n + m)) time.
#include <cstdio>
#include <map>
#include <tuple>

// The slots from `low` to `high`, both included.
struct range {
  int low, high;

  int size() const { return high - low + 1; }
  int middle() const { return low + (high - low) / 2; }
  range left() const { return {low, middle()}; }
  range right() const { return {middle() + 1, high}; }
};

// A node counts the vacated slots of a range, and its children those of the two halves.
struct node {
  int vacated, left, right;
};

// The line has fewer than 2^27 slots, so each of 100,000 moves adds at most 28 nodes. Node 0 never
// changes: it stands for every range in which nothing is vacated.
node tree[1 + 28 * 100000];
int newest_node = 0;

// Marks `slot` in the subtree `at`, which covers `slots`. Returns the subtree, which may be new.
int vacate(int at, range slots, int slot) {
  if (at == 0) at = ++newest_node;  // the first vacated slot in this range
  ++tree[at].vacated;
  if (slots.size() == 1) return at;
  if (slot <= slots.middle()) {
    tree[at].left = vacate(tree[at].left, slots.left(), slot);
  } else {
    tree[at].right = vacate(tree[at].right, slots.right(), slot);
  }
  return at;
}

// How many of `slots` are vacated and lie below `slot`, which a user holds.
int vacated_below(int at, range slots, int slot) {
  if (at == 0) return 0;
  if (slot <= slots.middle()) return vacated_below(tree[at].left, slots.left(), slot);
  return tree[tree[at].left].vacated + vacated_below(tree[at].right, slots.right(), slot);
}

// The k-th of `slots` that is not vacated, counted from 1.
int kth_slot(int at, range slots, int k) {
  if (at == 0) return slots.low + k - 1;
  const int on_the_left = slots.left().size() - tree[tree[at].left].vacated;
  if (k <= on_the_left) return kth_slot(tree[at].left, slots.left(), k);
  return kth_slot(tree[at].right, slots.right(), k - on_the_left);
}

// The maps hold only what has changed: with no entry, id i is still in slot i.
int look_up(const std::map<int, int>& changes, int key) {
  const auto entry = changes.find(key);
  return entry == changes.end() ? key : entry->second;
}

int read_number() {
  int number = 0;
  std::ignore = scanf("%d", &number);  // unchecked, since a judge's input is always legal
  return number;
}

int main() {
  const int n = read_number();
  const int m = read_number();
  const range line{1 - m, n + m};  // all m moves may go to the same end
  int root = 0;
  int top = 1, bottom = n;  // the outermost slots that have been used

  // Not unordered_map: a test can choose ids that all fall into one of its buckets.
  std::map<int, int> slot_of, id_in;

  int answer = 0;
  for (int step = 0; step < m; ++step) {
    const int code = read_number();
    const int x = read_number() - answer;  // each operand comes with the previous answer added
    if (code == 4) {
      const int unused = top - line.low;  // these slots come before rank 1, and are not vacated
      const int slot = kth_slot(root, line, unused + x);
      answer = look_up(id_in, slot);
    } else {
      int id = x;
      int slot = look_up(slot_of, x);
      const int rank = slot - top + 1 - vacated_below(root, line, slot);
      if (code == 1) {
        id = read_number() - answer;
      } else {
        root = vacate(root, line, slot);
        if (code == 2) slot = --top;
        if (code == 3) slot = ++bottom;
      }

      // Old entries may stay. Nobody asks for a vacated slot, nor for an id that was given up,
      // until a rename takes that id and overwrites its entry here.
      slot_of[id] = slot;
      id_in[slot] = id;
      answer = rank;
    }
    printf("%d\n", answer);
  }
}
