#pragma once

#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/edit_function.hpp"
#include "rankring/detail/api/edit_stamp.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/weighing.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/memory/scope_guard.hpp"
#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

/// The element that covers an offset, and how far into that element the offset is.
struct location {
  std::size_t position;
  std::uint64_t within;

  friend bool operator==(location, location) = default;
};

/// The calls of the weighted containers, whose values are `T`. An offset is a sum of weights.
/// Each call is O(log n), and throws std::out_of_range for a bad position or offset.
template <class Store, class T, class Base>
  requires value_store<Store, T> && Store::weighted
class weight_calls : public Base {
 public:
  using Base::Base;
  using typename Base::iterator;
  using typename Base::size_type;
  using location = detail::location;

  /// O(1).
  [[nodiscard]] std::uint64_t total_weight() const noexcept {
    return this->store().tree().total().weight;
  }

  [[nodiscard]] std::uint64_t weight_at(size_type position) const {
    const auto [leaf, slot] = this->slot_at(this->check_element("weight_at", position));
    return leaf->weight_of(slot);
  }

  /// The weight of the elements before `position`, which may be `size()`.
  [[nodiscard]] std::uint64_t offset_at(size_type position) const {
    return this->check_gap("offset_at", position) == 0 ? 0 : offset_before(this->slot_at(position));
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

  /// The same as an iterator, and how far into its element `offset` is. From `total_weight()` on,
  /// it is `{end(), 0}`.
  [[nodiscard]] std::pair<iterator, std::uint64_t> find_offset(std::uint64_t offset) const {
    if (offset >= total_weight()) return {this->end(), 0};
    const auto [position, within] = locate(offset);
    return {iterator(this->walk_from(position)), within};
  }

  /// Calls `edit(T&)` on a value in its place, and weighs it again. Iterators stay valid, and
  /// `edit` must not edit this container. After a failure, a small, trivially copyable value is as
  /// it was. Any other stays as `edit` left it, and keeps its old weight only if it can get no new
  /// one.
  template <std::invocable<T&> Edit>
  void modify_at(size_type position, Edit&& edit) {
    modify_in("modify_at", this->slot_at(this->check_element("modify_at", position)),
              std::forward<Edit>(edit));
  }

  /// Gives an element a new value and weight. Iterators stay valid.
  void replace_at(size_type position, const T& value) { replace(position, value); }
  void replace_at(size_type position, T&& value) { replace(position, std::move(value)); }

 protected:
  [[gnu::flatten]] std::uint64_t offset_before(leaf_slot<leaf_in<Store>> at) const noexcept {
    return (this->store().tree().before(at.leaf) + at.leaf->before(at.slot)).weight;
  }

  template <class Edit>
  void modify_in(const char* name, leaf_slot<leaf_in<Store>> at, Edit&& edit) {
    static_assert(!edits_a_copy<std::decay_t<Edit>, T>,
                  "rankring: this edit would change only a copy: take the value by reference");
    T& value = this->store().value_in(at);
    const auto run_edit = [&] {
      [[maybe_unused]] const edit_stamp before = this->stamp();
      static_cast<void>(std::invoke(std::forward<Edit>(edit), value));
      assert(before.is_fresh() && "the function has edited its own container");
    };
    const auto run_weigh = [&] { weigh_again(name, at); };
    if constexpr (std::is_trivially_copyable_v<T> && sizeof(T[1]) <= most_bytes_to_restore) {
      T old(std::move(value));  // which copies it
      // NOLINTNEXTLINE(bugprone-use-after-move)
      const auto or_restore = [&](auto step) {
        scope_guard restore([&] { detail::reconstruct(value, std::move(old)); });
        step();
        restore.dismiss();
      };
      // Even a restored value is weighed again, since `edit` may have changed what it points to.
      detail::run_then_always([&] { or_restore(run_edit); }, [&] { or_restore(run_weigh); });
    } else {
      detail::run_then_always(run_edit, run_weigh);
    }
  }

 private:
  static constexpr std::size_t most_bytes_to_restore = 256;

  void weigh_again(const char* name, leaf_slot<leaf_in<Store>> at) {
    const std::uint64_t others = total_weight() - at.leaf->weight_of(at.slot);
    this->store().reweigh(at, detail::checked_weight({Store::name, name}, this->store().weigher(),
                                                     this->store().value_in(at), others));
  }

  template <class Value>
  void replace(size_type position, Value&& value) {
    detail::replace_value<T>({Store::name, "replace_at"}, this->store(),
                             this->slot_at(this->check_element("replace_at", position)),
                             std::forward<Value>(value));
  }
};

}  // namespace rankring::detail
