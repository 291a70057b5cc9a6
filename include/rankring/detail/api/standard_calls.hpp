#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <ranges>
#include <span>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/element_parts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/insert_iterator.hpp"
#include "rankring/detail/api/key_calls.hpp"
#include "rankring/detail/api/order_calls.hpp"
#include "rankring/detail/api/ranges.hpp"
#include "rankring/detail/api/weighing.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"

namespace rankring::detail {

/// The calls that `ranking` and the maps have, and `interval_ranking` has not. Most are those of
/// `std::unordered_set` and `std::unordered_map`. A new key goes to the back or, as in a list,
/// before the iterator that comes with it. A present key stays where it is.
template <hashed_store Store>
class standard_calls : public order_calls<Store, key_calls<Store>> {
  using base = order_calls<Store, key_calls<Store>>;
  using loose_element = typename Store::taken_type;  // its key is not const

 protected:
  using typename base::search_result;
  template <class K>
  using key_to_find = typename base::template key_to_find<K>;
  template <class E>
  using element_to_store =
      typename source_of<loose_element>::template type<E, const loose_element&>;

 public:
  using base::base;
  using typename base::const_iterator;
  using typename base::iterator;
  using typename base::key_type;
  using typename base::size_type;
  using typename base::value_type;
  using hasher = typename Store::hasher;
  using key_equal = typename Store::key_equal;
  using rankring_inserts_unique_keys = void;  // for `std::insert_iterator`

  hasher hash_function() const { return this->store().hash_function(); }
  key_equal key_eq() const { return this->store().key_eq(); }

  /// Sizes the hash index for `count` keys, which spares inserts from growing it. O(n + count).
  void reserve(size_type count) {
    check_growth({Store::name, "reserve"}, 0, count, Store::max_size);
    this->store().reserve_keys(count);
  }

  /// Adds an element unless its key is present, and then does not move from it. Returns where the
  /// key is, and whether it was added. O(log n) expected.
  template <class E = loose_element>
    requires std::constructible_from<value_type, E> || std::same_as<E, loose_element>
  std::pair<iterator, bool> insert(element_to_store<E>&& element) {
    return insert_as("insert", this->size(), std::forward<decltype(element)>(element));
  }

  template <class E = loose_element>
    requires std::constructible_from<value_type, E> || std::same_as<E, loose_element>
  iterator insert(const_iterator before, element_to_store<E>&& element) {
    return insert_as("insert", gap_of("insert", before), std::forward<decltype(element)>(element))
        .first;
  }

  /// Adds k elements from `rank` on, but none whose key is present or repeated, and none at all if
  /// it throws. Returns how many it added. O(k + log n). Throws std::out_of_range.
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  size_type insert_range(size_type rank, Iterator first, Sentinel last) {
    return add_range("insert_range", this->check_gap("insert_range", rank), std::move(first),
                     std::move(last));
  }

  /// These four are `insert_range` at the back, or before an iterator. The last two return the
  /// iterator at that rank.
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  void insert(Iterator first, Sentinel last) {
    add_range("insert", this->size(), std::move(first), std::move(last));
  }

  void insert(std::initializer_list<value_type> elements) {
    insert(elements.begin(), elements.end());
  }

  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  iterator insert(const_iterator before, Iterator first, Sentinel last) {
    const size_type rank = gap_of("insert", before);
    add_range("insert", rank, std::move(first), std::move(last));
    return this->nth(rank);
  }

  iterator insert(const_iterator before, std::initializer_list<value_type> elements) {
    return insert(before, elements.begin(), elements.end());
  }

  /// As `insert`, for the element that `args` make. It is made even if its key is present.
  template <class... Args>
  std::pair<iterator, bool> emplace(Args&&... args) {
    return detail::with_emplaced_parts<Store>(
        this->get_allocator(), upserter("emplace", this->size()), std::forward<Args>(args)...);
  }

  /// It alone ignores its iterator. Serializers pass the last result as the next hint, so reading
  /// that as a position would reverse what they load.
  template <class... Args>
  iterator emplace_hint(const_iterator /*hint*/, Args&&... args) {
    return emplace(std::forward<Args>(args)...).first;
  }

  /// The range that holds `key` alone, or else `{end(), end()}`.
  template <class K = key_type>
  [[nodiscard]] std::pair<iterator, iterator> equal_range(const key_to_find<K>& key) {
    const iterator first = this->find(key);
    return {first, first == this->end() ? first : std::next(first)};
  }

  template <class K = key_type>
  [[nodiscard]] std::pair<const_iterator, const_iterator> equal_range(
      const key_to_find<K>& key) const {
    const const_iterator first = this->find(key);
    return {first, first == this->end() ? first : std::next(first)};
  }

  /// Writes `rank_of(key)` to `out` for each key in turn, and returns `out`. In a large container
  /// this is faster than a loop, because it looks ahead.
  template <std::ranges::random_access_range Keys = std::initializer_list<key_type>, class Out>
  Out ranks_of(Keys&& keys, Out out) const {
    look_up_each(keys, [&](const search_result& at, const auto& /*key*/) {
      *out++ = this->rank_if_found(at);
    });
    return out;
  }

 protected:
  size_type gap_of(const char* name, const_iterator before) const {
    return this->check_gap(name, detail::position_of(before));
  }

  /// Adds `key` at `rank`, in a map with the value that `args` make. A present key gets that value
  /// if `Assigns`.
  template <bool Assigns, class K, class... Args>
  RANKRING_INLINE std::pair<iterator, bool> upsert(const char* name, size_type rank, K&& key,
                                                   Args&&... args) {
    auto&& wanted = base::as_key(std::forward<K>(key));
    const search_result found = this->store().find(wanted);
    if (!found) {
      this->add_absent(name, base::narrow(rank), found, std::forward<decltype(wanted)>(wanted),
                       std::forward<Args>(args)...);
      return {iterator(this->walk_from(rank)), true};
    }
    if constexpr (Assigns) {
      detail::replace_value<typename Store::mapped_type>({Store::name, name}, this->store(),
                                                         this->store().slot_of(found),
                                                         std::forward<Args>(args)...);
    }
    return {iterator(this->walk_from_key(found)), false};
  }

  /// Replaces the elements, and keeps the functions and the allocator.
  void assign(std::initializer_list<value_type> elements) {
    standard_calls fresh(this->store().blank(this->get_allocator()));
    fresh.add_range("operator=", 0, elements.begin(), elements.end());
    this->swap(fresh);
  }

  /// Calls `visit(result, key)` for each key in turn. It may edit the container.
  void look_up_each(auto& keys, auto visit) const {
    const Store& store = this->store();
    detail::hash_ahead<Store::look_ahead>(
        std::ranges::begin(keys), std::ranges::end(keys),
        [&](const auto& key) { return store.hash_of(base::as_key(key)); },
        [&](std::span<const std::uint64_t> hashes) { store.fetch(hashes); },
        [&]<class K>(K&& given, std::uint64_t hash) {
          auto&& key = base::as_key(std::forward<K>(given));
          visit(store.find(key, hash), std::forward<decltype(key)>(key));
        });
  }

  size_type add_range(const char* name, size_type rank, auto first, auto last) {
    Store staged = stage(name, std::move(first), std::move(last));  // so that a failure adds none
    const auto [count, weight] = staged.tree().total();
    if (count == 0) return 0;
    check_growth({Store::name, name}, this->size(), count, Store::max_size);
    check_total({Store::name, name}, this->store().tree().total().weight, weight);
    if (this->empty()) {
      this->adopt(std::move(staged));
    } else {
      this->store().move_in(base::narrow(rank), staged);
    }
    this->edited();
    return count;
  }

 private:
  auto upserter(const char* name, size_type rank) noexcept {
    return [=, this]<class... Parts>(Parts&&... parts) {
      return this->template upsert<false>(name, rank, std::forward<Parts>(parts)...);
    };
  }

  template <class Element>
  std::pair<iterator, bool> insert_as(const char* name, size_type rank, Element&& element) {
    return detail::with_parts<Store>(std::forward<Element>(element), upserter(name, rank));
  }

  // A store of those elements of a range whose keys are new.
  template <class Iterator, class Sentinel>
  Store stage(const char* name, Iterator first, Sentinel last) const {
    Store staged = this->store().blank(this->get_allocator());
    const auto add = [&]<class Element>(Element&& element, auto... hash) {
      detail::with_parts<Store>(std::forward<Element>(element), [&]<class K, class... Value>(
                                                                    K&& given, Value&&... value) {
        auto&& key = base::as_key(std::forward<K>(given));
        const search_result at = staged.find(key, hash...);
        if (at || (!this->empty() && this->store().find(key, at.hash))) return;
        base::add_to(staged, name, end_of_list::back, at, std::forward<decltype(key)>(key),
                     std::forward<Value>(value)...);
      });
    };
    if constexpr (countable<Iterator, Sentinel> && has_keys_at_hand<Store, Iterator>) {
      size_type left = detail::count_of(first, last);
      const auto hash_of = [&](const auto& element) {
        return staged.hash_of(detail::key_in<Store>(element));
      };
      const auto prepare = [&](std::span<const std::uint64_t> hashes) {
        staged.expect_keys(hashes, left);
        left -= hashes.size();
      };
      detail::hash_ahead<Store::look_ahead>(std::move(first), std::move(last), hash_of, prepare,
                                            add);
      staged.fit_index();
    } else {
      for (; first != last; ++first) add(*first);
    }
    return staged;
  }
};

}  // namespace rankring::detail
