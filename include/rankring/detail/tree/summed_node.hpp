#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/tree/node.hpp"
#include "rankring/detail/tree/prefix_sums.hpp"

namespace rankring::detail {

/// A node whose entries each stand for many elements: a branch, or a leaf of intervals.
template <class Measure, class Value, std::size_t N>
class summed_node : public node {
  using count_type = typename Measure::count_type;
  using weight_type = typename Measure::weight_type;

 public:
  using measure_type = Measure;
  static constexpr std::size_t capacity = N;
  /// The children follow the counts, which end here.
  static constexpr std::size_t counts_bytes = sizeof(node) + sizeof(prefix_sums<count_type, N>);

  Measure before(std::size_t at) const noexcept {
    return {counts_.before(at), weights_.before(at)};
  }
  Measure total() const noexcept { return before(N); }
  count_type count_of(std::size_t at) const noexcept { return (before(at + 1) - before(at)).count; }
  Value& value(std::size_t at) noexcept { return values_[at]; }
  const Value& value(std::size_t at) const noexcept { return values_[at]; }

  /// The slot of the entry that holds an element, or that covers an offset.
  std::size_t slot_at(count_type within) const noexcept { return counts_.slot_at(within, used); }
  std::size_t slot_covering(weight_type offset) const noexcept {
    return weights_.slot_at(offset, used);
  }

  /// Adds elements without weight to the entry that holds an element, and returns its slot.
  std::size_t add_at(count_type within, count_type delta) noexcept {
    return counts_.add_at(within, delta, used);
  }

  void add(std::size_t at, Measure delta) noexcept {
    counts_.add(at, delta.count);
    weights_.add(at, delta.weight);
  }

  /// Shifts the boundary between the entries left and right of `at`.
  void set_before(std::size_t at, Measure sum) noexcept {
    counts_.set_before(at, sum.count);
    weights_.set_before(at, sum.weight);
  }

  /// Makes a new entry at slot `at` from the part of its predecessor that lies past `sum`.
  void open(std::size_t at, Measure sum, Value entry) noexcept {
    counts_.open(at, sum.count, used);
    weights_.open(at, sum.weight, used);
    relocate(values_ + at, used - at, values_ + at + 1);
    values_[at] = entry;
    ++used;
  }

  /// Removes an entry and leaves its elements to its predecessor.
  void close(std::size_t at) noexcept {
    counts_.close(at, used);
    weights_.close(at, used);
    relocate(values_ + at + 1, used - 1 - at, values_ + at);
    --used;
  }

  void insert(std::size_t at, Value entry, Measure elements) noexcept {
    open(at, before(at), entry);
    add(at, elements);
  }

  void erase(std::size_t at) noexcept {
    add(at, before(at) - before(at + 1));
    close(at);
  }

 protected:
  void move_entries(summed_node& from, std::size_t first, std::size_t n, std::size_t at) noexcept {
    counts_.move_from(from.counts_, from.used, first, n, used, at);
    weights_.move_from(from.weights_, from.used, first, n, used, at);
    transfer(from.values_, from.used, first, n, values_, used, at);
    resize(used + n);
    from.resize(from.used - n);
  }

  void reverse_entries() noexcept {
    counts_.reverse(used);
    weights_.reverse(used);
    std::reverse(values_, values_ + used);
  }

 private:
  prefix_sums<count_type, N> counts_;
  Value values_[N] = {};
  [[no_unique_address]] prefix_sums<weight_type, N> weights_;
};

/// An inner node. Its entries are its children, each measured by the elements under it.
template <class Measure, std::size_t N>
struct alignas(cache_line) branch : summed_node<Measure, node*, N> {
  /// Points the children from slot `first` on back here.
  void adopt(std::size_t first) noexcept {
    for (std::size_t i = first; i < this->used; ++i) {
      this->value(i)->parent = this;
      this->value(i)->slot = static_cast<std::uint8_t>(i);
    }
  }

  void move_from(branch& from, std::size_t first, std::size_t n, std::size_t at,
                 auto& /*index*/) noexcept {
    this->move_entries(from, first, n, at);
    adopt(at);
    from.adopt(first);
  }

  void reverse() noexcept {
    this->reverse_entries();
    adopt(0);
  }
};

}  // namespace rankring::detail
