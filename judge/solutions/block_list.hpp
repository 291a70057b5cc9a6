// The list
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace solution {

// A short list of numbers, kept as a *gap buffer*. Its free cells form one gap, which stays where
// the last edit was, so that further edits there shift nothing:
//
//   cells   1 8 2 . . . . 3 4     the gap is at index 3
//
// Until its first edit, a block has no cells at all: it is just first, first + 1, and so on.
template <class Number>
class block {
 public:
  enum { capacity = 2048, starting_size = capacity / 8 * 7 };

  // The numbers from `first` on. `size` is at most `starting_size`.
  block(Number first, Number size) : first_(first), size_(size), gap_(size) {}

  Number size() const { return size_; }

  int64_t at(int64_t index) const {
    if (!cells_) return first_ + index;
    const bool is_past_gap = index >= gap_;
    return cells_.get()[index + is_past_gap * gap_size()];  // an `if` would often be mispredicted
  }

  // The number takes the last cell of the gap, so the gap stays at `index` for the next insert.
  void insert(int64_t index, Number number) {
    move_gap(index);
    ++size_;
    cells_.get()[index + gap_size()] = number;
  }

  void erase(int64_t index) {
    move_gap(index);
    --size_;  // the gap swallows the number after it
  }

  // A full block has no gap, so its upper half is the upper half of its cells.
  block take_upper_half() {
    constexpr Number half = capacity / 2;
    block upper(0, half);
    upper.cells_.reset(new Number[capacity]);
    std::copy_n(cells_.get() + half, half, upper.cells_.get());
    size_ = half;
    gap_ = half;
    return upper;
  }

 private:
  Number gap_size() const { return capacity - size_; }

  // The count is a constant, which lets the compiler use vectors. Any surplus lands in the gap.
  void make_cells() {
    cells_.reset(new Number[capacity]);
    Number* const cells = cells_.get();
    const Number first = first_;  // a copy: for all the compiler knows, a cell could be `first_`
    for (Number i = 0; i < starting_size; ++i) cells[i] = first + i;
  }

  // Carries the numbers between the gap and `index` across the gap.
  void move_gap(int64_t index) {
    if (!cells_) make_cells();
    Number* const before = cells_.get();        // number i is before[i] if it is before the gap,
    Number* const after = before + gap_size();  // and after[i] otherwise
    if (index < gap_) std::copy_backward(before + index, before + gap_, after + gap_);
    if (index > gap_) std::copy(after + gap_, after + index, before + gap_);
    gap_ = Number(index);
  }

  Number first_;
  Number size_;
  Number gap_;  // how many numbers are before the gap
  std::unique_ptr<Number[]> cells_;
};

// A list of numbers. Positions count from 0.
template <class Number>
class block_list {
 public:
  // The numbers 1 to n.
  explicit block_list(int64_t n) : size_(n) {
    constexpr int64_t step = block<Number>::starting_size;
    for (int64_t first = 1; first <= n; first += step) {
      const int64_t size = std::min(step, n + 1 - first);
      blocks_.emplace_back(Number(first), Number(size));
    }
    if (n == 0) blocks_.emplace_back(1, 0);  // for the first insert
    build_tree();
  }

  int64_t size() const { return size_; }

  int64_t at(int64_t position) {
    const int64_t index = seek(position);
    return here_->at(index);
  }

  void erase(int64_t position) {
    const int64_t index = seek(position);
    here_->erase(index);
    --size_;
  }

  // An empty list ignores `position`.
  void insert_after(int64_t position, Number number) {
    const int64_t index = size_ == 0 ? 0 : seek(position) + 1;
    here_->insert(index, number);
    ++size_;
    if (here_->size() == block<Number>::capacity) split();
  }

 private:
  // Makes `here_` the block of a position, and returns the index in that block.
  int64_t seek(int64_t position) {
    // One comparison tests both ends: as an unsigned number, a negative index is huge.
    const bool is_here = uint64_t(position - start_) < uint64_t(here_->size());
    if (!is_here) {
      correct_tree();
      descend_to(position);
    }
    return position - start_;
  }

  // Tells the tree of all edits since `here_` was entered.
  void correct_tree() {
    const size_t leaf = first_leaf_ + size_t(here_ - blocks_.data());
    const Number growth = here_->size() - sizes_[leaf];
    for (size_t node = leaf; node > 0; node /= 2) sizes_[node] += growth;
  }

  // Each turn is computed, because an `if` would often be mispredicted.
  void descend_to(int64_t position) {
    int64_t index = position;  // among the numbers under `node`
    size_t node = 1;
    while (node < first_leaf_) {
      const int64_t left_size = sizes_[2 * node];
      const bool goes_right = index >= left_size;
      const int64_t all_bits_if_right = -int64_t{goes_right};
      index -= left_size & all_bits_if_right;
      node = 2 * node + goes_right;
    }
    here_ = &blocks_[node - first_leaf_];
    start_ = position - index;
  }

  // Halves `here_`, which is full, and drops the empty blocks.
  void split() {
    const auto after_here = blocks_.begin() + (here_ - blocks_.data()) + 1;
    blocks_.insert(after_here, here_->take_upper_half());
    const auto is_empty = [](const block<Number>& each) { return each.size() == 0; };
    blocks_.erase(std::remove_if(blocks_.begin(), blocks_.end(), is_empty), blocks_.end());
    build_tree();
  }

  // It visits every block. Splits are rare, so that costs an insert only a few steps on average.
  void build_tree() {
    first_leaf_ = 1;
    while (first_leaf_ < blocks_.size()) first_leaf_ *= 2;
    sizes_.assign(2 * first_leaf_, 0);
    for (size_t i = 0; i < blocks_.size(); ++i) sizes_[first_leaf_ + i] = blocks_[i].size();
    for (size_t node = first_leaf_ - 1; node > 0; --node) {
      sizes_[node] = sizes_[2 * node] + sizes_[2 * node + 1];
    }
    here_ = blocks_.data();
    start_ = 0;
  }

  std::vector<block<Number>> blocks_;
  std::vector<Number> sizes_;  // the tree: node 1 is the root, and i has the children 2i and 2i + 1
  size_t first_leaf_ = 1;      // the node of block 0; those of the other blocks follow it
  int64_t size_;
  block<Number>* here_ = nullptr;  // the only block whose size the tree may have wrong
  int64_t start_ = 0;              // the position of its first number
};

}  // namespace solution
