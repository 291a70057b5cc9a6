#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/weighing.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// The element that covers an offset, and how far into that element the offset is.
struct location {
  std::size_t position;
  std::uint64_t within;

  friend bool operator==(location, location) = default;
};

/// The calls of both weighted containers, whose values are `T`. An offset is a sum of weights.
/// Each call is O(log n), and throws std::out_of_range for a bad position or offset.
template <class Store, class T, class Base>
  requires value_store<Store, T> && Store::weighted
class weight_calls : public Base {
 public:
  using Base::Base;
  using typename Base::size_type;
  using location = detail::location;

  /// O(1).
  [[nodiscard]] std::uint64_t total_weight() const noexcept {
    return this->store().tree().total().weight;
  }

  [[nodiscard]] std::uint64_t weight_at(size_type position) const {
    const auto [leaf, slot] = slot_at(this->check_element("weight_at", position));
    return leaf->weight_of(slot);
  }

  /// The weight of the elements before `position`, which may be `size()`.
  [[nodiscard]] std::uint64_t offset_at(size_type position) const {
    return this->check_gap("offset_at", position) == 0 ? 0 : offset_before(slot_at(position));
  }

  /// The element that covers `offset`, which is never one of weight 0.
  [[nodiscard, gnu::flatten]] location locate(std::uint64_t offset) const {
    if (offset >= total_weight()) {
      fail_position({Store::name, "locate"}, "offset", offset, total_weight(), "the total weight");
    }
    const auto [leaf, passed] = this->store().tree().locate_offset(offset);
    const auto before = passed + leaf->before(leaf->slot_covering(offset - passed.weight));
    return {before.count, offset - before.weight};
  }

  /// Gives an element a new value and weight. Iterators stay valid.
  void replace_at(size_type position, const T& value) { replace(position, value); }
  void replace_at(size_type position, T&& value) { replace(position, std::move(value)); }

 protected:
  [[gnu::flatten]] std::uint64_t offset_before(leaf_slot<leaf_in<Store>> at) const noexcept {
    return (this->store().tree().before(at.leaf) + at.leaf->before(at.slot)).weight;
  }

 private:
  leaf_slot<leaf_in<Store>> slot_at(size_type position) const noexcept {
    const auto [leaf, slot] = this->store().tree().locate(Base::narrow(position));
    return {leaf, slot};
  }

  template <class Value>
  void replace(size_type position, Value&& value) {
    detail::replace_value<T>({Store::name, "replace_at"}, this->store(),
                             slot_at(this->check_element("replace_at", position)),
                             std::forward<Value>(value));
  }
};

}  // namespace rankring::detail
