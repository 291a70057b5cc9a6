// A set of vacated slots
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace solution {

// Up to 64 slots that lie close together, in rising order.
template <class Slot>
class slot_list {
  // Only a slot's low bits are stored, so that a vector holds many. The top bit marks unused cells.
  using cell = std::conditional_t<sizeof(Slot) == 4, uint16_t, uint64_t>;

 public:
  enum { capacity = 64, stored_bits = 8 * sizeof(cell) - 1 };

  slot_list() { std::fill_n(cells_, capacity, unused); }

  bool is_full() const { return cells_[capacity - 1] != unused; }

  // A `neighbour` from the same list supplies the high bits.
  Slot at(int index, Slot neighbour) const {
    return neighbour - Slot(low_bits(neighbour)) + Slot(cells_[index]);
  }

  Slot count_below(Slot slot) const {
    return count([&](cell stored, cell) { return stored < low_bits(slot); });
  }

  // Returns its index.
  Slot insert(Slot slot) {
    const Slot index = count_below(slot);
    std::copy_backward(cells_ + index, cells_ + capacity - 1, cells_ + capacity);
    cells_[index] = low_bits(slot);
    return index;
  }

  // As `slot_tree::unpack`. A stored slot has as many below it as its index says.
  Slot unpack(Slot place) const {
    const cell goal = low_bits(place);
    return place + count([&](cell stored, cell index) { return stored <= cell(goal + index); });
  }

 private:
  enum : cell { unused = cell(-1) };

  static cell low_bits(Slot slot) { return cell(slot) & (unused / 2); }

  // How many cells pass a test. Such a count is a search with no jump for the processor to
  // mispredict. The compiler turns the eight rounds into the lanes of a vector, so no loop remains.
  template <class Test>
  Slot count(Test test) const {
    cell total = 0;
    for (cell lane = 0; lane < 8; ++lane) {
      const auto row = [&](cell first) { return test(cells_[first + lane], cell(first + lane)); };
      const int upper_half = row(32) + row(40) + row(48) + row(56);
      total = cell(total + cell(row(0) + row(8) + row(16) + row(24) + upper_half));
    }
    return Slot(total);
  }

  cell cells_[capacity];
};

template <class Int>
constexpr Int zeros_then_ones[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                   1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

// A set of slots from 0 on, which only grows. It is a segment tree whose branches have 16 children,
// so four bits of a slot choose each turn, and the way down takes no search. Its leaves are lists.
// Nodes are made on demand, and a full list gives way to a branch.
template <class Slot>
class slot_tree {
  // A branch by its index, or a leaf as -1, -2, and so on. The root is nobody's child.
  using link = Slot;
  enum { root = 0, missing = 0 };

 public:
  // The slots are below `length`. Leaves start as wide as suits `expected` slots, evenly spread.
  slot_tree(Slot length, size_t expected) {
    const Slot gap = length / Slot(std::max<size_t>(expected, 1));
    const int half_filling = bits_for(gap) + fewest_bits - 1;
    leaf_bits_ = std::max<int>(fewest_bits, std::min<int>(half_filling, leaf::stored_bits));
    leaves_.reserve(expected / 16);
    add_branch(bits_for(length));
  }

  Slot count_below(Slot slot) {
    Slot passed = 0;
    link node = root;
    do {
      const size_t turn = at(node).turn_for(slot);
      passed += at(node).before[turn];
      node = at(node).child[turn];
    } while (is_branch(node));
    return node == missing ? passed : passed + leaf_at(node).count_below(slot);
  }

  // Adds `slot`, and returns `count_below(slot)`: the same descent does both.
  Slot vacate(Slot slot, link node = root) {
    Slot passed = 0;
    while (true) {
      const size_t turn = at(node).turn_for(slot);
      if (at(node).child[turn] == missing) add_child(node, turn);
      const link child = at(node).child[turn];
      passed += at(node).before[turn];
      at(node).count_in(turn);
      if (!is_branch(child)) {
        passed += leaf_at(child).insert(slot);
        if (leaf_at(child).is_full() && at(node).child_bits > fewest_bits) burst(node, slot);
        return passed;
      }
      node = child;
    }
  }

  // Call s - count_below(s) the *packed place* of slot s: where it would be if the line closed its
  // gaps. This returns the held slot with a given packed place.
  Slot unpack(Slot place) {
    Slot goal = place;  // plus the vacated slots that the descent has passed
    link node = root;
    do {
      // The answer is under the child of `goal`, unless vacated slots push it into a later one.
      const branch& here = at(node);
      size_t turn = here.turn_for(goal);
      while (turn < 15 && here.turn_for(goal + here.before[turn + 1]) > turn) ++turn;
      goal += here.before[turn];
      node = here.child[turn];
    } while (is_branch(node));
    return node == missing ? goal : leaf_at(node).unpack(goal);
  }

 private:
  using leaf = slot_list<Slot>;
  enum { fewest_bits = 6 };  // a list can hold a whole range of 2^6 slots

  struct branch {
    Slot before[16];  // how many slots are vacated under the children left of each
    link child[16];
    int child_bits;  // each child covers 2^child_bits slots

    size_t turn_for(Slot slot) const { return size_t(slot >> child_bits) % 16; }

    // A new slot lies before every later child. The four rounds become the lanes of a vector.
    void count_in(size_t turn) {
      const Slot* const is_later = zeros_then_ones<Slot> + 15 - turn;
      for (int i = 0; i < 4; ++i) {
        before[i] += is_later[i];
        before[i + 4] += is_later[i + 4];
        before[i + 8] += is_later[i + 8];
        before[i + 12] += is_later[i + 12];
      }
    }
  };

  static bool is_branch(link node) { return node > 0; }
  branch& at(link node) { return branches_[size_t(node)]; }
  leaf& leaf_at(link node) { return leaves_[size_t(-1 - node)]; }

  static int bits_for(Slot count) {
    int bits = 0;
    while ((int64_t{1} << bits) < count) ++bits;
    return bits;
  }

  // A branch for 2^bits slots. It has fewer than 16 children where that leads to the first leaves,
  // or below those to children of 2^6, 2^10 or 2^14 slots.
  link add_branch(int bits) {
    const int aligned = fewest_bits + std::max(bits - fewest_bits - 1, 0) / 4 * 4;
    branches_.push_back({{}, {}, bits > leaf_bits_ ? std::max(bits - 4, leaf_bits_) : aligned});
    return link(branches_.size() - 1);
  }

  [[gnu::noinline]] void add_child(link parent, size_t turn) {
    const int bits = at(parent).child_bits;
    if (bits <= leaf_bits_) leaves_.emplace_back();
    const link child = bits <= leaf_bits_ ? -link(leaves_.size()) : add_branch(bits);
    at(parent).child[turn] = child;
  }

  // Replaces the full leaf of `slot` by a branch.
  [[gnu::noinline]] void burst(link parent, Slot slot) {
    const size_t turn = at(parent).turn_for(slot);
    const link heir = add_branch(at(parent).child_bits);
    const leaf full = leaf_at(at(parent).child[turn]);
    at(parent).child[turn] = heir;
    for (int i = 0; i < leaf::capacity; ++i) vacate(full.at(i, slot), heir);
  }

  std::vector<branch> branches_;
  std::vector<leaf> leaves_;
  int leaf_bits_;  // a child that covers more than 2^leaf_bits_ slots starts as a branch
};

}  // namespace solution
