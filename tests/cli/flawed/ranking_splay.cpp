// The usual solution of the ranking problem: a splay tree of intervals, a search tree that finds an
// id's interval, and a hash map for the new ids. It is right, unless its argument names a flaw:
// small-pool, unbalanced, lazy-look-up, single-rotations or plain-hash.
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "step_limit.hpp"

namespace {

std::string_view flaw;
step_limit* limit = nullptr;

void step() { limit->take(1); }

// Both trees have one node for each interval, under the same index. Node 0 is none.
struct tree {
  struct node {
    unsigned child[2] = {};
    unsigned parent = 0;
    unsigned own = 0;
    unsigned total = 0;
  };

  void update(unsigned x) {
    at[x].total = at[x].own + at[at[x].child[0]].total + at[at[x].child[1]].total;
  }
  bool side(unsigned x) const { return at[at[x].parent].child[1] == x; }

  void attach(unsigned parent, bool right, unsigned x) {
    (parent == 0 ? root : at[parent].child[right]) = x;
    at[x].parent = parent;
  }

  void rotate(unsigned x) {
    step();
    const unsigned parent = at[x].parent;
    const bool right = side(x);
    attach(at[parent].parent, side(parent), x);
    attach(parent, right, at[x].child[!right]);
    attach(x, !right, parent);
    update(parent);
    update(x);
  }

  void splay(unsigned x) {
    for (; at[x].parent != 0; rotate(x)) {
      const unsigned parent = at[x].parent;
      if (at[parent].parent != 0 && !singly) rotate(side(x) == side(parent) ? parent : x);
    }
  }

  // Makes `x` the root's neighbour on that side.
  void put_beside_root(bool right, unsigned x) {
    attach(x, right, at[root].child[right]);
    attach(root, right, x);
    update(x);
    update(root);
  }

  // Makes the root the last node, or the first.
  void move_root(bool to_end) {
    const unsigned x = root;
    unsigned next = at[x].child[to_end];
    if (next == 0) return;
    attach(0, false, next);
    for (; at[next].child[!to_end] != 0; step()) next = at[next].child[!to_end];
    splay(next);
    attach(next, !to_end, at[x].child[!to_end]);
    update(next);
    at[x].child[to_end] = 0;
    attach(0, false, x);
    attach(x, !to_end, next);
    update(x);
  }

  std::vector<node> at = std::vector<node>(200'002);
  unsigned root = 0;
  bool singly = false;  // it rotates a node straight to the root, which leaves a path a path
};

// The users go by the ids that they started with.
class users {
 public:
  explicit users(unsigned n) {
    by_rank_.root = add(1, n);
    by_rank_.singly = flaw == "single-rotations";
  }

  // Makes the user an interval of its own, at the root, and returns its rank.
  unsigned isolate(unsigned user) {
    const unsigned x = find(user);
    by_rank_.splay(x);
    const unsigned first = first_[x];
    const unsigned last = first + by_rank_.at[x].own - 1;
    first_[x] = user;
    by_rank_.at[x].own = 1;
    if (first < user) by_rank_.put_beside_root(false, add(first, user - first));
    if (user < last) by_rank_.put_beside_root(true, add(user + 1, last - user));
    return by_rank_.at[by_rank_.at[x].child[0]].total + 1;
  }

  void move_isolated(bool to_bottom) { by_rank_.move_root(to_bottom); }

  unsigned at_rank(unsigned rank) {
    for (unsigned x = by_rank_.root;; step()) {
      const tree::node& here = by_rank_.at[x];
      const unsigned before = by_rank_.at[here.child[0]].total;
      const bool right = rank > before;
      if (right && rank <= before + here.own) {
        if (flaw != "lazy-look-up") by_rank_.splay(x);
        return first_[x] + rank - before - 1;
      }
      if (right) rank -= before + here.own;
      x = here.child[right];
    }
  }

 private:
  unsigned find(unsigned user) {
    unsigned x = by_id_.root;
    for (; user < first_[x] || user >= first_[x] + by_rank_.at[x].own; step()) {
      x = by_id_.at[x].child[user > first_[x]];
    }
    if (flaw != "unbalanced") by_id_.splay(x);
    return x;
  }

  unsigned add(unsigned first, unsigned count) {
    const unsigned x = static_cast<unsigned>(first_.size());
    if (x == 198'000 && flaw == "small-pool") std::abort();
    first_.push_back(first);
    by_rank_.at[x].own = by_rank_.at[x].total = count;
    unsigned parent = 0;
    for (unsigned next = by_id_.root; next != 0; step()) {
      parent = next;
      next = by_id_.at[parent].child[first > first_[parent]];
    }
    by_id_.attach(parent, first > first_[parent], x);
    if (flaw != "unbalanced") by_id_.splay(x);
    return x;
  }

  tree by_rank_;
  tree by_id_;
  std::vector<unsigned> first_{0};
};

struct id_hash {
  std::size_t operator()(unsigned id) const noexcept {
    return flaw == "plain-hash" ? std::hash<unsigned>()(id)
                                : 0x9E37'79B9'7F4A'7C15U * static_cast<std::size_t>(id) >> 32;
  }
};

struct counted_equal {
  bool operator()(unsigned one, unsigned other) const {
    step();
    return one == other;
  }
};

unsigned next_number() {
  unsigned value = 0;
  if (std::scanf("%u", &value) != 1) std::abort();
  return value;
}

}  // namespace

int main(int argc, char** argv) {
  flaw = argc > 1 ? argv[1] : "";
  step_limit steps(argc, 30'000'000);
  limit = &steps;
  users all(next_number());
  std::unordered_map<unsigned, unsigned, id_hash, counted_equal> user_of;
  std::map<unsigned, unsigned> id_of;
  for (unsigned answer = 0, left = next_number(); left > 0; --left) {
    const unsigned code = next_number();
    const unsigned x = next_number() - answer;
    if (code == 4) {
      const unsigned user = all.at_rank(x);
      answer = id_of.contains(user) ? id_of[user] : user;
    } else {
      const unsigned user = user_of.contains(x) ? user_of[x] : x;
      if (code == 1) user_of[id_of[user] = next_number() - answer] = user;
      answer = all.isolate(user);
      if (code != 1) all.move_isolated(code == 3);
    }
    std::printf("%u\n", answer);
  }
}
