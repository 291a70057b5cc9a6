#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace rankring::detail {

/// Caps the capacity of every node in the containers that use `Allocator`. Tests specialise it,
/// down to 4, so that a few elements make a deep tree.
template <class Allocator>
inline constexpr std::size_t fanout_limit = SIZE_MAX;

template <class Allocator>
constexpr std::size_t fanout(std::size_t preferred) noexcept {
  return (std::min)(preferred, fanout_limit<Allocator>);
}

/// What branches and leaves have in common. A node holds entries in slots 0 … used - 1.
struct node {
  node* parent = nullptr;     // null in the root
  std::uint32_t number = 0;   // no other node of its kind in the tree has it
  std::uint8_t slot = 0;      // in its parent
  std::uint8_t halvings = 0;  // it has capacity >> halvings slots; 0 but in a lone leaf
  std::uint16_t used = 0;     // at most its slots

  void resize(std::size_t entries) noexcept { used = static_cast<std::uint16_t>(entries); }
};

template <class Node>
std::size_t slots_in(const Node& at) noexcept {
  return Node::capacity >> at.halvings;
}

/// Below this many entries, a node is short.
template <class Node>
inline constexpr std::size_t minimum = (Node::capacity + 2) / 3;

/// How many entries go to a new first or last node. Few, so that appending leaves the nodes nearly
/// full; but some, so that pushing and popping in turn does not split and merge each time.
template <class Node>
inline constexpr std::size_t edge_share = (std::max)(std::size_t{2}, Node::capacity / 8);

/// How many entries a node has after appending or packing.
template <class Node>
inline constexpr std::size_t well_filled = Node::capacity - Node::capacity / 8;

enum class end_of_list { front, back };

/// A leaf, and a number of elements into it. In a leaf of intervals, that is not a slot.
template <class Leaf>
struct leaf_position {
  Leaf* leaf;
  typename Leaf::measure_type::count_type within;
};

/// Where the first or the last element of a tree is.
auto element_at(end_of_list end, const auto& tree) noexcept {
  return end == end_of_list::front ? tree.front() : tree.back();
}

/// A leaf, and one of its slots: an entry, or the gap before it.
template <class Leaf>
struct leaf_slot {
  Leaf* leaf = nullptr;
  std::size_t slot = 0;
};

}  // namespace rankring::detail
