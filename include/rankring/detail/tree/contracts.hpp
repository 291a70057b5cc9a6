// What the tree asks of its leaves and of its index. None of it throws, or calls any of the user's
// code but moves and destructors, unless a comment says so.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>

#include "rankring/detail/tree/measure.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// A leaf tells the index about its entries in a batch of these, so that cache misses can overlap.
template <class Leaf>
using notices = std::span<const typename Leaf::notice>;

/// What the tree asks of an index, which finds the leaf of an entry.
template <class Index, class Leaf>
concept index_for = requires(Index& index, notices<Leaf> entries) {
  { index.moved(entries) } noexcept;  // they have gone to another leaf
};

/// The index of a tree that has none, and the notice of its leaves.
struct no_index {
  explicit no_index(const auto& /*allocator*/) noexcept {}
  static void moved(auto /*entries*/) noexcept {}
  static void added(auto /*entries*/) noexcept {}
  static void removed(auto /*entries*/) noexcept {}
};
struct no_notice {};

/// What the tree asks of every leaf. A new one is empty, and its destructor ends its entries.
template <class Leaf, class Index>
concept leaf_for =
    std::derived_from<Leaf, node> && std::default_initializable<Leaf> && index_for<Index, Leaf> &&
    requires(Leaf& self, Leaf& from, std::size_t slot, std::size_t n, Index& index) {
      requires Leaf::capacity >= 4;
      { Leaf::stride } -> std::convertible_to<std::size_t>;  // the bytes it takes in a pool
      { self.before(slot) } noexcept -> std::same_as<typename Leaf::measure_type>;
      // Moves n entries from a slot of `from` to a slot of its own, and calls `index.moved`.
      { self.move_from(from, slot, n, slot, index) } noexcept;

      // If so, the first and the last leaf go uncounted (T2), and positions can be located.
      { Leaf::knows_its_count } -> std::convertible_to<bool>;
      requires !Leaf::knows_its_count || requires(typename Leaf::measure_type sum) {
        { self.total() } noexcept -> std::same_as<decltype(sum)>;
        { self.slot_at(sum.count) } noexcept -> std::same_as<std::size_t>;
      };

      requires !Leaf::measure_type::weighted || requires {
        { self.fetch_weights() } noexcept;
      };

      // If so, a lone leaf has only the slots that it needs, and doubles as it grows.
      { Leaf::starts_small } -> std::convertible_to<bool>;
      requires !Leaf::starts_small || requires(unsigned char halvings) {
        { Leaf(halvings) } noexcept;
        { Leaf::bytes(n) } noexcept -> std::same_as<std::size_t>;  // with n slots
      };
    };

/// Optional: if so, a full leaf evens out with a sibling that has room. That keeps leaves four
/// fifths full and not two thirds, which pays where an edit costs no more in a fuller leaf.
template <class Leaf>
concept shares_before_it_splits = Leaf::stays_dense;

/// Optional: if so, even a lone leaf has its whole capacity, since growing would move its entries.
/// It still has a block of its own, which it keeps when the tree gets more leaves.
template <class Leaf>
concept always_whole = Leaf::never_grows;

/// Optional: if so, the tree has a `finger`, for which each entry must be one element. With weights
/// it has none, since its reads would lose about as much as its edits gain.
template <class Leaf>
concept has_finger = Leaf::takes_a_finger && !Leaf::measure_type::weighted;

/// Optional: how much of a leaf a descent asks for, if finding an element in it takes several
/// reads.
template <class Leaf>
inline constexpr std::size_t bytes_to_fetch = 0;
template <class Leaf>
  requires(Leaf::searched_bytes > 0)
inline constexpr std::size_t bytes_to_fetch<Leaf> = Leaf::searched_bytes;

/// An entry outside the tree.
template <class Entry, class Weight>
struct item {
  Entry entry;
  [[no_unique_address]] Weight weight;
};

template <class Leaf>
using item_of = item<typename Leaf::entry_type, typename Leaf::measure_type::weight_type>;

/// What the work on runs asks besides, of a leaf in which each entry is one element.
template <class Leaf, class Index>
concept unit_leaf_for =
    leaf_for<Leaf, Index> && Leaf::knows_its_count &&
    requires(Leaf& self, std::size_t slot, std::size_t n, Index& index, notices<Leaf> entries,
             item_of<Leaf> (*next)(), bool (*doomed)(std::size_t)) {
      { self.entry_at(slot) } noexcept -> std::same_as<typename Leaf::entry_type&>;
      { self.element(slot) } noexcept;  // what a user's predicate is shown
      // Adds n items from a slot on. `next` may throw if that is the end of a leaf that is then
      // only destroyed.
      self.insert_run(slot, n, next, index);
      { index.added(entries) } noexcept;
      // Of n entries from a slot on, ends the i-th if `doomed(i)`.
      { self.erase_run(slot, n, doomed, index) } noexcept;
      { index.removed(entries) } noexcept;
      // These two reorder its entries, with no need to tell the index.
      { self.rotate(slot, slot, slot) } noexcept;  // swaps those between three slots
      { self.reverse() } noexcept;
    };

}  // namespace rankring::detail
