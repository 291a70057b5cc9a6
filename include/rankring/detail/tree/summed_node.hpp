#pragma once

#include <algorithm>
#include <cstddef>

#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// A node whose entries each stand for many elements: a branch, or a leaf of intervals.
///
///   W1  weight_before(s) is the total weight of the entries left of slot s.
///   W2  From s = count up to s = N it is the weight of the whole node, so that a search or an
///       update can run over all N sums without looking at `count`.
template <class Weight, class Value, std::size_t N>
class weighted_node : public node {
 public:
  using weight_type = Weight;
  static constexpr std::size_t capacity = N;

  Weight weight() const noexcept { return sums()[N]; }
  Weight weight_before(std::size_t at) const noexcept { return sums()[at]; }
  Weight weight_of(std::size_t at) const noexcept { return sums()[at + 1] - sums()[at]; }
  Value& value(std::size_t at) noexcept { return values_[at]; }
  const Value& value(std::size_t at) const noexcept { return values_[at]; }

  /// The slot of the entry that holds the element at `offset`.
  std::size_t slot_at(Weight offset) const noexcept {
    return count_at_most<N, true>(sums() + 1, offset);
  }

  /// Adds `delta`, which wraps around to subtract, to the weight of one entry.
  void add(std::size_t at, Weight delta) noexcept { add_from<N>(sums() + 1, at, delta); }

  /// Shifts weight between the entries left and right of the boundary `at`.
  void set_weight_before(std::size_t at, Weight sum) noexcept { sums()[at] = sum; }

  /// Makes a new entry at slot `at` from the part of its predecessor that lies past `sum`.
  void open(std::size_t at, Weight sum, Value item) noexcept {
    relocate(sums() + at, count + 1 - at, sums() + at + 1);
    relocate(values_ + at, count - at, values_ + at + 1);
    sums()[at] = sum;
    values_[at] = item;
    ++count;
  }

  /// Removes an entry and leaves its weight to its predecessor.
  void close(std::size_t at) noexcept {
    relocate(sums() + at + 1, count - at, sums() + at);
    relocate(values_ + at + 1, count - 1 - at, values_ + at);
    --count;
  }

  void insert(std::size_t at, Value item, Weight item_weight) noexcept {
    open(at, sums()[at], item);
    add(at, item_weight);
  }

  void erase(std::size_t at) noexcept {
    add(at, 0 - weight_of(at));
    close(at);
  }

 protected:
  void take_entries(weighted_node& from, std::size_t first, std::size_t n,
                    std::size_t at) noexcept {
    const Weight base = from.sums()[first];
    const Weight moved = from.sums()[first + n] - base;
    const Weight start = sums()[at];
    transfer(from.values_, from.count, first, n, values_, count, at);
    transfer(from.sums(), from.count + 1U, first, n, sums(), count + 1U, at);
    for (std::size_t i = at; i < at + n; ++i) sums()[i] += start - base;
    settle(count + n, at + n, moved);
    from.settle(from.count - n, first, 0 - moved);
  }

 private:
  // Zeros in front of the sums. The last is weight_before(0); the rest align the other N.
  static constexpr std::size_t lead = 16 / sizeof(Weight);

  Weight* sums() noexcept { return sums_ + lead - 1; }
  const Weight* sums() const noexcept { return sums_ + lead - 1; }

  // Restores W1 and W2 when the sums from `first` on lack `delta`.
  void settle(std::size_t entries, std::size_t first, Weight delta) noexcept {
    resize(entries);
    for (std::size_t i = first; i <= entries; ++i) sums()[i] += delta;
    std::fill(sums() + entries + 1, sums() + N + 1, sums()[entries]);
  }

  alignas(16) Weight sums_[lead + N] = {};
  Value values_[N] = {};
};

/// An inner node. Its entries are its children, weighted by the elements under them.
template <class Weight, std::size_t N>
struct alignas(64) branch : weighted_node<Weight, node*, N> {
  /// Points the children from slot `first` on back here.
  void adopt(std::size_t first) noexcept {
    for (std::size_t i = first; i < this->count; ++i) {
      this->value(i)->parent = this;
      this->value(i)->slot = static_cast<std::uint16_t>(i);
    }
  }

  void take(branch& from, std::size_t first, std::size_t n, std::size_t at,
            auto& /*index*/) noexcept {
    this->take_entries(from, first, n, at);
    adopt(at);
    from.adopt(first);
  }
};

}  // namespace rankring::detail
