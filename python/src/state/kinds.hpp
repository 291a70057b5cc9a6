// The library's container under each Python class, and what tells them apart.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "interpreter/allocator.hpp"
#include "interpreter/interpreter.hpp"
#include "rankring/rankring.hpp"

namespace rankring::python {

// The library never calls `__hash__` or `__eq__`: it is given keys that know both answers.
struct key_hash {
  using is_transparent = void;
  std::size_t operator()(const auto& key) const noexcept { return key.hash(); }
};

struct key_equal {
  using is_transparent = void;
  bool operator()(const reference& stored, const auto& key) const { return key.matches(stored); }
};

/// A value with the weight that Python code has given it.
struct weighed {
  reference value;
  std::uint64_t weight;
};

inline reference to_python(weighed element) noexcept { return std::move(element.value); }

struct given_weight {
  std::uint64_t operator()(const weighed& element) const noexcept { return element.weight; }
};

template <class Value>
using item_allocator = allocator<std::pair<const reference, Value>>;

using object_ranking = ranking<reference, key_hash, key_equal, allocator<reference>>;
using id_ranking = interval_ranking<std::int64_t, allocator<std::int64_t>>;
using tree_list = sequence<reference, allocator<reference>>;
using weighted_list = weighted_sequence<weighed, given_weight, allocator<weighed>>;
using value_ring = ring<reference, tree_list>;
using key_ring = ring<reference, object_ranking>;
using ranked_dict =
    flat_ranked_map<reference, reference, key_hash, key_equal, item_allocator<reference>>;
using weighted_dict = flat_weighted_map<reference, weighed, given_weight, key_hash, key_equal,
                                        item_allocator<weighed>>;

template <class Items, class... Kinds>
concept one_of = (std::same_as<Items, Kinds> || ...);

template <class Items>
concept is_ring = one_of<Items, value_ring, key_ring>;
template <class Items>
concept is_list = one_of<Items, tree_list, weighted_list>;
template <class Items>
concept is_dict = one_of<Items, ranked_dict, weighted_dict>;
template <class Items>
concept is_weighted = one_of<Items, weighted_list, weighted_dict>;
template <class Items>
concept is_keyed = !is_list<Items> && !std::same_as<Items, value_ring>;
template <class Items>
concept holds_objects = !std::same_as<Items, id_ranking>;

inline handle object_in(handle element) noexcept { return element; }
inline handle object_in(const reference& element) noexcept { return element.get(); }
inline handle object_in(const weighed& element) noexcept { return element.value.get(); }

/// The key of an element: in a dict its first half, and otherwise all of it.
template <class Element>
const Element& key_in(const Element& element) noexcept {
  return element;
}
template <class Value>
const reference& key_in(const std::pair<const reference, Value>& item) noexcept {
  return item.first;
}

}  // namespace rankring::python
