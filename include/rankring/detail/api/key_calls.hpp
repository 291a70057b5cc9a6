#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "rankring/detail/api/container.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/key_argument.hpp"

namespace rankring::detail {

/// The calls by key, which `ranking` and `interval_ranking` share. Each is O(log n), expected if
/// keys are hashed, and has changed nothing if it throws. An absent key is an ordinary result; a
/// bad rank throws std::out_of_range and an absent anchor std::invalid_argument, whatever the key.
template <class Store>
class ranking_base : public container<Store> {
  using base = container<Store>;
  using spot = typename Store::spot;

 public:
  using key_type = typename Store::value_type;
  using typename base::const_iterator;
  using typename base::size_type;

 private:
  // A key to look up: anything that a transparent hash takes, or else a `key_type`.
  template <class K>
  using lookup = typename argument<Store::transparent>::template type<K, key_type>;
  // A key to store. It is left as it is if the call refuses it.
  template <class K>
  using source = typename source_of<key_type>::template type<K, const key_type&>;

 public:
  using base::base;

  /// The rank of `key`, or nullopt if it is absent. Mind that `nullopt < 10` is true.
  template <class K = key_type>
  [[nodiscard]] std::optional<size_type> rank_of(const lookup<K>& key) const {
    const spot at = look_up(key);
    if (!at) return std::nullopt;
    return rank_at(at);
  }

  template <class K = key_type>
  [[nodiscard]] bool contains(const lookup<K>& key) const {
    return static_cast<bool>(look_up(key));
  }

  /// An iterator to `key`, or `end()`.
  template <class K = key_type>
  [[nodiscard]] const_iterator find(const lookup<K>& key) const {
    const size_type rank = rank_of(key).value_or(this->size());
    return this->begin() + static_cast<typename base::difference_type>(rank);
  }

  /// These five add `key`. They return false, and change nothing, if it is present.
  template <class K = key_type>
  bool push_front(source<K>&& key) {
    return insert("push_front", 0, std::forward<decltype(key)>(key));
  }

  template <class K = key_type>
  bool push_back(source<K>&& key) {
    return insert("push_back", this->size(), std::forward<decltype(key)>(key));
  }

  template <class K = key_type>
  bool insert_at(size_type rank, source<K>&& key) {
    return insert("insert_at", this->check_gap("insert_at", rank),
                  std::forward<decltype(key)>(key));
  }

  template <class A = key_type, class K = key_type>
  bool insert_before(const lookup<A>& anchor, source<K>&& key) {
    return insert("insert_before", anchor_rank("insert_before", anchor),
                  std::forward<decltype(key)>(key));
  }

  template <class A = key_type, class K = key_type>
  bool insert_after(const lookup<A>& anchor, source<K>&& key) {
    return insert("insert_after", anchor_rank("insert_after", anchor) + 1,
                  std::forward<decltype(key)>(key));
  }

  /// These five move `key` and return the rank it had, or nullopt if it is absent.
  template <class K = key_type>
  std::optional<size_type> move_to_front(const lookup<K>& key) {
    return move(look_up(key), 0);
  }

  template <class K = key_type>
  std::optional<size_type> move_to_back(const lookup<K>& key) {
    return move(look_up(key), this->size() - 1);
  }

  /// Afterwards `key` has exactly the rank `rank`, which must be less than `size()`.
  template <class K = key_type>
  std::optional<size_type> move_to(const lookup<K>& key, size_type rank) {
    this->check_element("move_to", rank);
    return move(look_up(key), rank);
  }

  /// A key that is its own anchor stays where it is.
  template <class K = key_type, class A = key_type>
  std::optional<size_type> move_before(const lookup<K>& key, const lookup<A>& anchor) {
    const size_type gap = anchor_rank("move_before", anchor);
    return move_into_gap(look_up(key), gap);
  }

  template <class K = key_type, class A = key_type>
  std::optional<size_type> move_after(const lookup<K>& key, const lookup<A>& anchor) {
    const size_type gap = anchor_rank("move_after", anchor) + 1;
    return move_into_gap(look_up(key), gap);
  }

  /// Puts `new_key` in the place of `key` and returns their rank, or nullopt if `key` is absent.
  /// Throws std::invalid_argument if `new_key` is the key of another element.
  template <class K = key_type, class N = key_type>
  std::optional<size_type> rename(const lookup<K>& key, source<N>&& new_key) {
    auto&& wanted = as_key(std::forward<decltype(new_key)>(new_key));
    const auto [at, other] = this->store().find(as_key(key), wanted);
    if (!at) return std::nullopt;
    const size_type rank = rank_at(at);
    if (other && rank_at(other) != rank) {
      fail<std::invalid_argument>({Store::name, "rename"},
                                  "the new key already has rank " + std::to_string(rank_at(other)));
    }
    this->store().rename(at, base::narrow(rank), other, std::forward<decltype(wanted)>(wanted));
    this->edited();
    return rank;
  }

  /// Removes `key`, and returns whether it was there.
  template <class K = key_type>
  bool erase(const lookup<K>& key) {
    const spot at = look_up(key);
    if (!at) return false;
    this->store().erase(at);
    this->edited();
    return true;
  }

 protected:
  /// Keeps the first of equal keys.
  void append(auto first, auto last) {
    for (; first != last; ++first) insert(Store::name, this->size(), *first);
  }

 private:
  template <class K>
  static decltype(auto) as_key(K&& key) {
    if constexpr (Store::template looks_up<std::remove_cvref_t<K>>) {
      return std::forward<K>(key);
    } else if constexpr (std::is_convertible_v<const std::remove_cvref_t<K>&, key_type>) {
      return static_cast<key_type>(std::as_const(key));  // a copy, as the call may refuse it
    } else {
      static_assert(std::is_convertible_v<K, key_type>, "this does not convert to the key type");
      return static_cast<key_type>(std::forward<K>(key));
    }
  }

  spot look_up(const auto& key) const { return this->store().find(as_key(key)); }

  size_type rank_at(const spot& at) const noexcept { return this->store().rank(at); }

  size_type anchor_rank(const char* name, const auto& anchor) const {
    const spot at = look_up(anchor);
    if (!at) fail<std::invalid_argument>({Store::name, name}, "the anchor is not in the ranking");
    return rank_at(at);
  }

  template <class K>
  bool insert(const char* name, size_type rank, K&& key) {
    auto&& wanted = as_key(std::forward<K>(key));
    const spot at = this->store().find(wanted);
    if (at) return false;
    check_growth({Store::name, name}, this->size(), 1, Store::max_size);
    this->store().insert(base::narrow(rank), at, std::forward<decltype(wanted)>(wanted));
    this->edited();
    return true;
  }

  std::optional<size_type> move(const spot& at, size_type to) {
    if (!at) return std::nullopt;
    const size_type from = this->store().move(at, base::narrow(to));
    this->edited();
    return from;
  }

  // A gap counts the ranks as they are with the key still in its old place.
  std::optional<size_type> move_into_gap(const spot& at, size_type gap) {
    return move(at, at && rank_at(at) < gap ? gap - 1 : gap);
  }
};

}  // namespace rankring::detail
