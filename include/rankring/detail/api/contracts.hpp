// What the public calls ask of a store, which owns a tree and does the work. The calls have checked
// every argument. A call of a store that is not noexcept has changed nothing if it throws, except
// that it may have reserved memory for a few elements.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "rankring/detail/tree/node.hpp"

namespace rankring::detail {

template <class Store>
using count_in = typename Store::tree_type::count_type;
template <class Store>
using weight_in = typename Store::tree_type::measure_type::weight_type;
template <class Store>
using leaf_in = typename Store::tree_type::leaf_type;

/// For `container`.
template <class Store>
concept store =
    std::is_nothrow_move_constructible_v<Store> &&
    requires(Store& self, const Store& other, const typename Store::allocator_type& allocator,
             const typename Store::tree_type& tree, leaf_in<Store>* leaf, count_in<Store> i,
             end_of_list end) {
      typename Store::value_type;
      typename Store::size_type;
      typename Store::reference;
      typename Store::const_reference;
      { Store::name } -> std::convertible_to<const char*>;  // these two are for messages
      { Store::noun } -> std::convertible_to<const char*>;
      { Store::max_size } -> std::convertible_to<typename Store::size_type>;
      { Store::weighted } -> std::convertible_to<bool>;
      { Store::compares_itself } -> std::convertible_to<bool>;  // faster than by its elements
      requires !Store::compares_itself || std::equality_comparable<Store>;

      { other.blank(allocator) } -> std::same_as<Store>;  // empty, with the same functions
      self.fill(other);            // copies all into an empty store, which is dropped if it throws
      self.fill(std::move(self));  // the same by moving; it allocates before the first move
      { self.take(i) } -> std::same_as<typename Store::taken_type>;  // removes and returns
      self.discard(i);                                               // only removes
      self.pop(end);           // the same at an end; it returns what owns the element
      self.erase_range(i, i);  // a position and a count
      self.rotate(i, i, i);    // swaps two neighbouring runs, neither of them empty

      // Reads go straight to the tree.
      { other.tree() } noexcept -> std::same_as<const typename Store::tree_type&>;
      { tree.get_allocator() } noexcept;
      { tree.count() } noexcept;
      { tree.total() } noexcept;
      { tree.locate(i) } noexcept -> std::same_as<leaf_position<leaf_in<Store>>>;
      { tree.front() } noexcept -> std::same_as<leaf_position<leaf_in<Store>>>;
      { tree.back() } noexcept -> std::same_as<leaf_position<leaf_in<Store>>>;
      { tree.last() } noexcept -> std::same_as<leaf_in<Store>*>;
      { tree.next(leaf) } noexcept;
      { tree.previous(leaf) } noexcept;
      { leaf->element(i) } noexcept -> std::convertible_to<typename Store::reference>;
    };

/// For `order_calls`: each element is an entry of its own.
template <class Store>
concept unit_store =
    store<Store> && requires(Store& self, count_in<Store> i, bool (*doomed)(std::size_t),
                             std::size_t (*source)(std::size_t), leaf_slot<leaf_in<Store>> at,
                             bool (&holds)(const typename Store::value_type&)) {
      { self.erase_where(doomed) } noexcept;         // it is given positions as they were before
      self.permute(i, i, source);                    // a position and a count, as `detail::permute`
      { self.reverse() } noexcept;                   // the whole list, which is not empty
      { self.swap_entries(at, at) } noexcept;        // two different ones
      { self.shrink_step() } -> std::same_as<bool>;  // false if there was nothing to do
      { self.tree().has_outlived_its_pools() } noexcept -> std::same_as<bool>;
      { self.tree().last_accepted_leaf(holds) } -> std::same_as<leaf_in<Store>*>;
      { self.tree().first() } noexcept -> std::same_as<leaf_in<Store>*>;
      { self.tree().first_slot() + self.tree().before(at.leaf).count } noexcept;
    };

/// For `sequence_calls`. `move_in` and `splice` leave shells in their source, which is dropped.
template <class Store>
concept sequence_store =
    unit_store<Store> && requires(Store& self, count_in<Store> i, weight_in<Store> weight,
                                  end_of_list end, typename Store::value_type (*next)(),
                                  weight_in<Store> (*weigh)(const typename Store::value_type&)) {
      self.emplace(i, weight, next());
      { self.push(end, weight, next()) } -> std::same_as<typename Store::value_type&>;
      { Store::few } -> std::convertible_to<std::size_t>;
      self.insert_few(i, i, next, weigh);  // a position, and a count of at most `few`
      self.reserve(i, i);                  // a position and a count, so that `move_in` cannot throw
      { self.trim() } noexcept;            // frees what that has reserved in vain
      self.append(i, next, weigh);         // so many; the store is dropped if it throws
      self.move_in(i, self);               // all of another store, which has an equal allocator
      self.splice(i, self);                // the same, in the time of the smaller one
      self.split_off(i, self);             // into a blank store
      requires Store::weighted || requires { self.tree().first()->data(); };  // for `segments`
    };

/// For `key_calls`. A `search_result` is true if the key is there. A `gap` is a position between
/// two elements, and a `target` a rank for a key to get, in whatever form spares the store a
/// search. All three last until the next edit.
template <class Store>
concept key_store =
    store<Store> &&
    requires(Store& self, const Store& other, const typename Store::search_result& at,
             typename Store::gap gap, typename Store::target target, count_in<Store> i,
             end_of_list end, weight_in<Store> weight, typename Store::key_type& key,
             std::span<const count_in<Store>> ranks) {
      typename Store::mapped_type;                          // of no use in a ranking
      { Store::transparent } -> std::convertible_to<bool>;  // whether it looks up other types too
      { Store::template looks_up<typename Store::key_type> } -> std::convertible_to<bool>;
      { other.find(key) } -> std::same_as<typename Store::search_result>;
      { self.find_to_move(key) } -> std::same_as<typename Store::search_result>;  // to an end
      other.find_both(key, key);   // a pair of results
      other.find_and_aim(key, i);  // a result, and the target for that rank
      static_cast<bool>(at);
      { other.rank(at) } noexcept -> std::same_as<count_in<Store>>;
      {
        other.gap_beside(at, true)
      } noexcept -> std::same_as<typename Store::gap>;  // true: after it
      self.insert(i, at, weight, std::move(key));       // in a map, what makes the value follows
      self.insert(gap, at, weight, std::move(key));
      self.insert(end, at, weight, std::move(key));
      {
        self.move(at, target)
      } -> std::same_as<count_in<Store>>;  // these three return the old rank
      { self.move_into(at, gap) } -> std::same_as<count_in<Store>>;
      { self.move_to_end(at, end) } -> std::same_as<count_in<Store>>;
      self.rename(at, i, at, std::move(key));  // the old key with its rank, and the new key
      self.erase(at);
      self.gather(ranks, i);  // moves these, which ascend, into a row from that rank on
    };

/// For `standard_calls` and `map_calls`.
template <class Store>
concept hashed_store =
    unit_store<Store> && key_store<Store> &&
    requires(Store& self, const Store& other, const typename Store::search_result& at,
             count_in<Store> i, const typename Store::key_type& key,
             std::span<const std::uint64_t> hashes) {
      { Store::maps } -> std::convertible_to<bool>;    // whether its keys have values
      { Store::stable } -> std::convertible_to<bool>;  // whether its elements stay where they are
      { other.hash_function() } noexcept -> std::same_as<const typename Store::hasher&>;
      { other.key_eq() } noexcept -> std::same_as<const typename Store::key_equal&>;
      self.reserve_keys(i);
      self.move_in(i, self);  // all of another store, whose keys are absent; that is dropped
      { at.element() } noexcept -> std::same_as<typename Store::value_type&>;
      { at.find_slot() } noexcept -> std::same_as<leaf_slot<leaf_in<Store>>>;
      {
        other.slot_of(at)
      } noexcept -> std::same_as<leaf_slot<leaf_in<Store>>>;  // and warms weights

      // A look-up in steps. `fetch` takes up to `look_ahead` hashes, and only warms the cache.
      { other.hash_of(key) } -> std::same_as<std::uint64_t>;
      { Store::look_ahead } -> std::convertible_to<std::size_t>;
      { other.fetch(hashes) } noexcept;
      self.expect_keys(hashes, i);  // the same before adding them, of so many keys still to come
      self.fit_index();             // and after the last
      { other.find(key, at.hash) } -> std::same_as<typename Store::search_result>;
    };

/// For `weight_calls`, and for giving a map's key a new value.
template <class Store, class Value>
concept value_store = unit_store<Store> && requires(Store& self, leaf_slot<leaf_in<Store>> at,
                                                    weight_in<Store> weight, Value& value) {
  self.replace(at, weight, std::move(value));  // no entry moves
  { at.leaf->weight_of(at.slot) } noexcept -> std::same_as<weight_in<Store>>;
  requires !Store::weighted || requires(std::uint64_t offset) {
    { self.weigher() } noexcept;
    { self.value_in(at) } noexcept -> std::same_as<Value&>;
    { self.reweigh(at, weight) } noexcept;
    { self.tree().before(at.leaf) + at.leaf->before(at.slot) } noexcept;
    { self.tree().locate_offset(offset) } noexcept;
    { at.leaf->slot_covering(offset) } noexcept;
  };
};

}  // namespace rankring::detail
