#pragma once

#include <algorithm>
#include <concepts>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/container.hpp"
#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/key_argument.hpp"
#include "rankring/detail/api/weighing.hpp"
#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/inlining.hpp"
#include "rankring/optional_rank.hpp"

namespace rankring::detail {

/// Of an anchor.
enum class side { before, after };

/// The calls by key, which the rankings and the maps share. Each is O(log n), expected if
/// keys are hashed, and has changed nothing if it throws. An absent key is an ordinary result; a
/// bad rank throws std::out_of_range and an absent anchor std::invalid_argument, whatever the key.
template <key_store Store>
class key_calls : public container<Store> {
  using base = container<Store>;

 public:
  using key_type = typename Store::key_type;
  using typename base::const_iterator;
  using typename base::iterator;
  using typename base::size_type;

 protected:
  using search_result = typename Store::search_result;
  // A key to look up: anything that a transparent hash takes, or else a `key_type`.
  template <class K>
  using key_to_find = typename argument<Store::transparent>::template type<K, key_type>;
  // A key to store. It is left as it is if the call refuses it.
  template <class K>
  using key_to_store = typename source_of<key_type>::template type<K, const key_type&>;

 public:
  using base::base;
  using base::erase;

  /// The rank of `key`, or nullopt if it is absent.
  template <class K = key_type>
  [[nodiscard]] RANKRING_INLINE optional_rank<size_type> rank_of(const key_to_find<K>& key) const {
    return rank_if_found(look_up(key));
  }

  template <class K = key_type>
  [[nodiscard]] bool contains(const key_to_find<K>& key) const {
    return static_cast<bool>(look_up(key));
  }

  template <class K = key_type>
  [[nodiscard]] size_type count(const key_to_find<K>& key) const {
    return look_up(key) ? 1 : 0;
  }

  /// An iterator to `key`, or `end()`.
  template <class K = key_type>
  [[nodiscard]] RANKRING_INLINE iterator find(const key_to_find<K>& key) {
    const search_result at = look_up(key);
    return at ? iterator(this->walk_from_key(at)) : this->end();
  }

  template <class K = key_type>
  [[nodiscard]] RANKRING_INLINE const_iterator find(const key_to_find<K>& key) const {
    const search_result at = look_up(key);
    return at ? const_iterator(this->walk_from_key(at)) : this->end();
  }

  /// These five move `key` and return the rank it had, or nullopt if it is absent.
  template <class K = key_type>
  RANKRING_INLINE optional_rank<size_type> move_to_front(const key_to_find<K>& key) {
    return move_to_end(this->store().find_to_move(as_key(key)), end_of_list::front);
  }

  template <class K = key_type>
  RANKRING_INLINE optional_rank<size_type> move_to_back(const key_to_find<K>& key) {
    return move_to_end(this->store().find_to_move(as_key(key)), end_of_list::back);
  }

  /// Afterwards `key` has exactly the rank `rank`, which must be less than `size()`.
  template <class K = key_type>
  RANKRING_INLINE optional_rank<size_type> move_to(const key_to_find<K>& key, size_type rank) {
    this->check_element("move_to", rank);
    const auto [at, target] = this->store().find_and_aim(as_key(key), base::narrow(rank));
    if (!at) return std::nullopt;
    return moved_from(this->store().move(at, target));
  }

  /// A key that is its own anchor stays where it is.
  template <class K = key_type, class A = key_type>
  RANKRING_INLINE optional_rank<size_type> move_before(const key_to_find<K>& key,
                                                       const key_to_find<A>& anchor) {
    return move_beside("move_before", key, anchor, side::before);
  }

  template <class K = key_type, class A = key_type>
  RANKRING_INLINE optional_rank<size_type> move_after(const key_to_find<K>& key,
                                                      const key_to_find<A>& anchor) {
    return move_beside("move_after", key, anchor, side::after);
  }

  /// Drags several rows, in their present order, into the gap above the row that has the rank `gap`
  /// now. Absent and repeated keys are ignored. Returns how many were found. O(k log n).
  template <std::ranges::input_range Keys = std::initializer_list<key_type>>
  size_type move_keys(Keys&& keys, size_type gap) {
    this->check_gap("move_keys", gap);
    buffer<count_in<Store>, typename base::allocator_type> ranks(this->get_allocator());
    for (const auto& key : keys) {
      if (const search_result at = look_up(key)) ranks.push_back(this->store().rank(at));
    }
    if (ranks.empty()) return 0;
    std::sort(ranks.begin(), ranks.end());
    ranks.erase(std::unique(ranks.begin(), ranks.end()), ranks.end());
    const auto above = std::lower_bound(ranks.begin(), ranks.end(), gap) - ranks.begin();
    this->store().gather({ranks.data(), ranks.size()},
                         base::narrow(gap - static_cast<size_type>(above)));
    this->edited();
    return ranks.size();
  }

  /// Puts `new_key` in the place of `key` and returns their rank, or nullopt if `key` is absent.
  /// Throws std::invalid_argument if `new_key` is the key of another element.
  template <class K = key_type, class N = key_type>
  optional_rank<size_type> rename(const key_to_find<K>& key, key_to_store<N>&& new_key) {
    auto&& wanted = as_key(std::forward<decltype(new_key)>(new_key));
    const auto [at, other] = this->store().find_both(as_key(key), wanted);
    if (!at) return std::nullopt;
    const size_type rank = rank_at(at);
    if (other && rank_at(other) != rank) {
      fail(error::invalid_argument, {Store::name, "rename"},
           "the new key already has rank " + std::to_string(rank_at(other)));
    }
    this->store().rename(at, base::narrow(rank), other, std::forward<decltype(wanted)>(wanted));
    this->edited();
    return rank;
  }

  /// Removes `key`, and returns 1 if it was there, or else 0.
  template <class K = key_type>
    requires(!std::same_as<K, iterator> && !std::same_as<K, const_iterator>)
  size_type erase(const key_to_find<K>& key) {
    const search_result at = look_up(key);
    if (!at) return 0;
    this->store().erase(at);
    this->edited();
    return 1;
  }

 protected:
  template <class K>
  static decltype(auto) as_key(K&& key) {
    if constexpr (Store::template looks_up<std::remove_cvref_t<K>>) {
      return std::forward<K>(key);
    } else if constexpr (std::is_convertible_v<const std::remove_cvref_t<K>&, key_type>) {
      return static_cast<key_type>(std::as_const(key));  // a copy, as the call may refuse it
    } else {
      static_assert(std::is_convertible_v<K, key_type>,
                    "rankring: this does not convert to the key type");
      return static_cast<key_type>(std::forward<K>(key));
    }
  }

  RANKRING_INLINE search_result look_up(const auto& key) const {
    return this->store().find(as_key(key));
  }

  size_type rank_at(const search_result& at) const noexcept { return this->store().rank(at); }

  RANKRING_INLINE optional_rank<size_type> rank_if_found(const search_result& at) const noexcept {
    if (!at) return std::nullopt;
    return rank_at(at);
  }

  /// Adds `key`, in a map with the value that `args` make, unless it is present.
  template <class K, class... Args>
  bool add(const char* name, auto where, K&& key, Args&&... args) {
    auto&& wanted = as_key(std::forward<K>(key));
    const search_result at = this->store().find(wanted);
    if (at) return false;
    add_absent(name, where, at, std::forward<decltype(wanted)>(wanted),
               std::forward<Args>(args)...);
    return true;
  }

  /// The same next to an anchor.
  template <class K, class... Args>
  bool add_beside(const char* name, const auto& anchor, side where, K&& key, Args&&... args) {
    auto&& wanted = as_key(std::forward<K>(key));
    const auto [neighbour, at] = this->store().find_both(as_key(anchor), wanted);
    const auto gap = gap_beside(name, neighbour, where);
    if (at) return false;
    add_absent(name, gap, at, std::forward<decltype(wanted)>(wanted), std::forward<Args>(args)...);
    return true;
  }

  /// `where` is a narrowed rank, an end, or one of the store's gaps.
  template <class K, class... Args>
  void add_absent(const char* name, auto where, const search_result& absent, K&& key,
                  Args&&... args) {
    add_to(this->store(), name, where, absent, std::forward<K>(key), std::forward<Args>(args)...);
    this->edited();
  }

  template <class K, class... Args>
  static void add_to(Store& target, const char* name, auto where, const search_result& absent,
                     K&& key, Args&&... args) {
    using value = typename Store::mapped_type;
    if constexpr (made_to_be_weighed<value, Store, Args...> && !std::same_as<K, key_type>) {
      // The key comes first, as in a pair, since the value may move from it.
      add_to(target, name, where, absent,
             detail::make_element<key_type>(target.tree().get_allocator(), std::forward<K>(key)),
             std::forward<Args>(args)...);
    } else {
      const call in{Store::name, name};
      check_growth(in, target.tree().count(), 1, Store::max_size);
      const auto insert = [&]<class... Value>(weight_in<Store> weight, Value&&... made) {
        target.insert(where, absent, weight, std::forward<K>(key), std::forward<Value>(made)...);
      };
      detail::with_weight<value>(in, target, target.tree().total().weight, insert,
                                 std::forward<Args>(args)...);
    }
  }

  RANKRING_INLINE optional_rank<size_type> move_to_end(const search_result& at, end_of_list end) {
    if (!at) return std::nullopt;
    return moved_from(this->store().move_to_end(at, end));
  }

 private:
  size_type moved_from(size_type rank) noexcept {
    this->edited();
    return rank;
  }

  typename Store::gap gap_beside(const char* name, const search_result& anchor, side where) const {
    if (!anchor)
      fail(error::invalid_argument, {Store::name, name}, "the anchor is not in the ranking");
    return this->store().gap_beside(anchor, where == side::after);
  }

  RANKRING_INLINE optional_rank<size_type> move_beside(const char* name, const auto& key,
                                                       const auto& anchor, side where) {
    const auto [neighbour, at] = this->store().find_both(as_key(anchor), as_key(key));
    const auto gap = gap_beside(name, neighbour, where);
    if (!at) return std::nullopt;
    return moved_from(this->store().move_into(at, gap));
  }
};

}  // namespace rankring::detail
