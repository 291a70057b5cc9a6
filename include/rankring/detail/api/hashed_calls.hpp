#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <ranges>
#include <tuple>
#include <utility>

#include "rankring/detail/api/contracts.hpp"
#include "rankring/detail/api/errors.hpp"
#include "rankring/detail/api/key_calls.hpp"
#include "rankring/detail/api/order_calls.hpp"
#include "rankring/detail/api/weighing.hpp"

namespace rankring::detail {

/// The calls that `ranking` and the maps have, and `interval_ranking` has not.
template <hashed_store Store>
class hashed_calls : public order_calls<Store, key_calls<Store>> {
  using base = order_calls<Store, key_calls<Store>>;

 public:
  using base::base;
  using typename base::key_type;
  using typename base::size_type;
  using hasher = typename Store::hasher;
  using key_equal = typename Store::key_equal;

  hasher hash_function() const { return this->store().hash_function(); }
  key_equal key_eq() const { return this->store().key_eq(); }

  /// Sizes the hash index for `count` keys, which spares inserts from growing it. O(n + count).
  void reserve(size_type count) {
    check_growth({Store::name, "reserve"}, 0, count, Store::max_size);
    this->store().reserve_keys(count);
  }

  /// Adds k elements from `rank` on, but none whose key is present or repeated. Returns how many it
  /// added. O(k + log n). Throws std::out_of_range.
  template <std::input_iterator Iterator, std::sentinel_for<Iterator> Sentinel>
  size_type insert_range(size_type rank, Iterator first, Sentinel last) {
    return add_range("insert_range", this->check_gap("insert_range", rank), std::move(first),
                     std::move(last));
  }

  /// Writes `rank_of(key)` to `out` for each key in turn, and returns `out`. In a large container
  /// this is faster than a loop, because it looks ahead.
  template <std::ranges::random_access_range Keys = std::initializer_list<key_type>, class Out>
  Out ranks_of(Keys&& keys, Out out) const {
    look_up_each(keys, [&](const search_result& at, const auto& /*key*/) {
      *out++ = at ? std::optional(this->rank_at(at)) : std::nullopt;
    });
    return out;
  }

 protected:
  using typename base::search_result;

  /// Calls `visit(result, key)` for each key in turn. It may edit the container.
  void look_up_each(auto& keys, auto visit) const {
    const auto end = std::ranges::end(keys);
    for (auto next = std::ranges::begin(keys); next != end;) {
      std::uint64_t hashes[Store::look_ahead];
      std::size_t n = 0;
      for (auto ahead = next; n < Store::look_ahead && ahead != end; ++ahead) {
        const auto& key = *ahead;
        hashes[n++] = this->store().hash_of(base::as_key(key));
      }
      this->store().fetch({hashes, n});
      for (std::size_t i = 0; i < n; ++i, ++next) {
        auto&& given = *next;
        auto&& key = base::as_key(std::forward<decltype(given)>(given));
        visit(this->store().find(key, hashes[i]), std::forward<decltype(key)>(key));
      }
    }
  }

  /// Calls `use` with the key and the value of a map's element, or with a ranking's key.
  template <class Element>
  static auto with_parts(Element&& element, auto use) {
    if constexpr (!Store::maps) {
      return use(std::forward<Element>(element));
    } else if constexpr (requires { std::get<1>(element); }) {
      // NOLINTBEGIN(bugprone-use-after-move): each half is forwarded once.
      return use(std::get<0>(std::forward<Element>(element)),
                 std::get<1>(std::forward<Element>(element)));
      // NOLINTEND(bugprone-use-after-move)
    } else {
      typename Store::value_type converted = std::forward<Element>(element);
      return with_parts(std::move(converted), use);
    }
  }

  size_type add_range(const char* name, size_type rank, auto first, auto last) {
    Store staged = this->store().blank(this->get_allocator());  // so that a failure adds none
    for (; first != last; ++first) {
      with_parts(*first, [&]<class... Parts>(Parts&&... parts) {
        this->stage(staged, name, std::forward<Parts>(parts)...);
      });
    }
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
  template <class K, class... Value>
  void stage(Store& staged, const char* name, K&& given, Value&&... value) const {
    auto&& key = base::as_key(std::forward<K>(given));
    const search_result at = this->store().find(key);
    if (at || staged.find(key, at.hash)) return;
    base::add_to(staged, name, staged.tree().count(), at, std::forward<decltype(key)>(key),
                 std::forward<Value>(value)...);
  }
};

}  // namespace rankring::detail
