#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numeric>
#include <type_traits>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/detail/memory/prefetch.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/simd/lanes.hpp"
#include "rankring/detail/tree/measure.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// A unit leaf with a weight for each entry. The weights follow the entries in memory.
///
///   W1  sums()[s] is the weight of the entries left of slot s, for s up to `used`.
template <class Base>
class weighted_leaf : public Base {
  using weight = std::uint64_t;
  static_assert(Base::capacity <= 64, "`slot_covering` searches eight eighths of eight");

 public:
  using typename Base::entry_type;
  using measure_type = measure<std::uint32_t, weight>;
  using Base::capacity, Base::used;
  static constexpr std::size_t stride =
      round_up(round_up(Base::bytes(capacity), sizeof(weight)) + (capacity + 1) * sizeof(weight),
               alignof(Base));

  static constexpr std::size_t bytes(std::size_t slots) noexcept {
    return sums_start(slots) + (slots + 1) * sizeof(weight);
  }

  explicit weighted_leaf(unsigned char times_halved = 0) noexcept : Base(times_halved) {
    std::uninitialized_fill_n(sums(), slots_in(*this) + 1, 0);
  }

  // Inlined, so that a caller who wants only the count does not fetch the sums.
  RANKRING_INLINE measure_type total() const noexcept { return before(used); }
  RANKRING_INLINE measure_type before(std::size_t at) const noexcept {
    return {static_cast<std::uint32_t>(at), sums()[at]};
  }
  weight weight_of(std::size_t at) const noexcept { return sums()[at + 1] - sums()[at]; }

  /// The leaf must not be small.
  void fetch_weights() const noexcept { prefetch<stride, sums_start(capacity)>(this); }

  /// The slot that covers `offset`, which is less than the total weight.
  std::size_t slot_covering(weight offset) const noexcept {
    const weight* const all = sums();
    const std::size_t n = used;
    if (n < 8) return static_cast<std::size_t>(std::upper_bound(all, all + n, offset) - all) - 1;
    // Two rounds of seven probes, of which none waits for another.
    const auto passed = [&](auto probe) {
      const auto above = [&](auto... i) { return (std::size_t{offset < all[probe(i)]} + ...); };
      return 7 - above(1U, 2U, 3U, 4U, 5U, 6U, 7U);
    };
    const auto eighths = [n](std::size_t i) { return i * n / 8; };
    const std::size_t start = (std::min)(eighths(passed(eighths)), n - 7);
    return start + passed([start](std::size_t i) { return start + i; });
  }

  void add_weight(std::size_t at, weight delta) noexcept {
    weight* const all = sums();
    if (this->halvings == 0) return add_from<capacity>(all + 1, at, delta);
    for (std::size_t i = at + 1; i <= used; ++i) all[i] += delta;
  }

  auto insert(std::size_t at, entry_type&& entry, weight added) noexcept {
    weight* const all = sums();
    for (std::size_t i = used + std::size_t{1}; i > at; --i) all[i] = all[i - 1] + added;
    return Base::insert(at, std::move(entry), {});
  }

  entry_type extract(std::size_t at, auto... hints) noexcept {
    const weight removed = weight_of(at);
    weight* const all = sums();
    for (std::size_t i = at + 1; i < used; ++i) all[i] = all[i + 1] - removed;
    return Base::extract(at, hints...);
  }

  void change_slot(std::size_t from, std::size_t to, auto... hints) noexcept {
    const weight moved = weight_of(from);
    weight* const all = sums();
    for (std::size_t i = from + 1; i <= to; ++i) all[i] = all[i + 1] - moved;  // toward the back
    for (std::size_t i = from; i > to; --i) all[i] = all[i - 1] + moved;       // toward the front
    Base::change_slot(from, to, hints...);
  }

  // For work on many entries, the sums become plain weights, which move as the entries do.

  void insert_run(std::size_t at, std::size_t n, auto&& next, auto& index) {
    weight* added = unsum() + at;
    relocate(added, used - at, added + n);
    const auto noting_weights = [&] {
      auto made = next();
      *added++ = made.weight;
      return made;
    };
    Base::insert_run(at, n, noting_weights, index);
    resum();
  }

  void copy_from(weighted_leaf& source, auto make_like) {
    Base::copy_from(source, make_like);
    std::copy_n(source.sums(), used + 1, sums());
  }

  void erase_run(std::size_t at, std::size_t n, auto doomed, auto& index) noexcept {
    compact(unsum() + at, used - at, n, doomed);
    Base::erase_run(at, n, doomed, index);
    resum();
  }

  void rotate(std::size_t low, std::size_t middle, std::size_t high) noexcept {
    weight* const plain = unsum();
    std::rotate(plain + low, plain + middle, plain + high);
    Base::rotate(low, middle, high);
    resum();
  }

  void reverse() noexcept {
    weight* const plain = unsum();
    std::reverse(plain, plain + used);
    Base::reverse();
    resum();
  }

  void move_from(weighted_leaf& from, std::size_t first, std::size_t n, std::size_t at,
                 auto& index) noexcept {
    transfer(from.unsum(), from.used, first, n, unsum(), used, at);
    Base::move_from(from, first, n, at, index);
    from.resum();
    resum();
  }

 private:
  static constexpr std::size_t sums_start(std::size_t slots) noexcept {
    return round_up(Base::bytes(slots), sizeof(weight));
  }

  RANKRING_INLINE weight* sums() noexcept {
    // A branch, so that the processor need not wait for the header to know where the sums are.
    std::size_t start = sums_start(capacity);
    if (this->halvings > 0) [[unlikely]]
      start = sums_start(slots_in(*this));
    return reinterpret_cast<weight*>(reinterpret_cast<std::byte*>(this) + start);
  }
  RANKRING_INLINE const weight* sums() const noexcept {
    return const_cast<weighted_leaf*>(this)->sums();
  }

  weight* unsum() noexcept {
    weight* const plain = sums() + 1;
    std::adjacent_difference(plain, plain + used, plain);
    return plain;
  }

  void resum() noexcept {
    weight* const plain = sums() + 1;
    std::partial_sum(plain, plain + used, plain);
  }
};

/// The leaf for a container whose weights come from `Weigh`.
template <class Leaf, class Weigh>
using leaf_weighed_by =
    std::conditional_t<std::same_as<Weigh, unweighed>, Leaf, weighted_leaf<Leaf>>;

/// Gives the entry in a slot a new weight.
template <class Tree>
[[gnu::flatten]] void reweigh([[maybe_unused]] Tree& tree,
                              [[maybe_unused]] leaf_slot<typename Tree::leaf_type> at,
                              [[maybe_unused]]
                              typename Tree::measure_type::weight_type weight) noexcept {
  if constexpr (Tree::measure_type::weighted) {
    const std::uint64_t delta = weight - at.leaf->weight_of(at.slot);
    at.leaf->add_weight(at.slot, delta);
    tree.grow(at.leaf, {0, delta});
  }
}

/// Two different entries change places, with their weights. The caller tells the index.
template <class Tree>
void swap_entries(Tree& tree, leaf_slot<typename Tree::leaf_type> a,
                  leaf_slot<typename Tree::leaf_type> b) noexcept {
  const auto weight_of_a = a.leaf->weight_of(a.slot);
  detail::trade(a.leaf->entry_at(a.slot), b.leaf->entry_at(b.slot));
  detail::reweigh(tree, a, b.leaf->weight_of(b.slot));
  detail::reweigh(tree, b, weight_of_a);
}

}  // namespace rankring::detail
