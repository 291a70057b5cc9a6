#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"
#include "rankring/detail/memory/relocate.hpp"
#include "rankring/detail/memory/scope_guard.hpp"
#include "rankring/detail/tree/contracts.hpp"
#include "rankring/detail/tree/unit_leaf.hpp"

namespace rankring::detail {

/// The leaf of a sequence: its elements side by side, in order.
template <class T, std::size_t N, bool NeverGrows>
class alignas(node) alignas(T) array_leaf : public unit_leaf<T, N> {
  using base = unit_leaf<T, N>;
  static constexpr std::size_t header_bytes = round_up(sizeof(node), alignof(T));

 public:
  using base::base, base::used;
  using notice = no_notice;
  static constexpr bool never_grows = NeverGrows;
  static constexpr std::size_t stride = round_up(header_bytes + N * sizeof(T[1]), alignof(node));

  static constexpr std::size_t bytes(std::size_t slots) noexcept {
    return header_bytes + slots * sizeof(T[1]);
  }

  ~array_leaf() { std::destroy_n(data(), used); }

  T* data() noexcept {
    static_assert(sizeof(array_leaf) == header_bytes);
    return detail::storage_after<T>(this);
  }
  T& entry_at(std::size_t at) noexcept { return data()[at]; }
  T& element(std::size_t at) noexcept { return data()[at]; }

  void insert(std::size_t at, T&& value, no_weight /*weight*/) noexcept {
    if (at < used) detail::relocate(data() + at, used - at, data() + at + 1);
    std::construct_at(data() + at, std::move(value));
    ++used;
  }

  T extract(std::size_t at) noexcept {
    T value(std::move(data()[at]));
    std::destroy_at(data() + at);
    if (at < --used) detail::relocate(data() + at + 1, used - at, data() + at);
    return value;
  }

  void insert_run(std::size_t at, std::size_t n, auto&& next, no_index& /*index*/) {
    detail::relocate(data() + at, used - at, data() + at + n);
    std::size_t added = 0;
    const scope_guard count_them([&] { this->resize(used + added); });
    for (T* const to = data() + at; added < n; ++added) std::construct_at(to + added, next().entry);
  }

  void erase_run(std::size_t at, std::size_t n, auto doomed, no_index& /*index*/) noexcept {
    this->resize(used - detail::compact(data() + at, used - at, n, doomed));
  }

  void rotate(std::size_t low, std::size_t middle, std::size_t high) noexcept {
    detail::rotate_objects(data() + low, data() + middle, data() + high);
  }

  void reverse() noexcept { detail::reverse_objects(data(), data() + used); }

  void move_from(array_leaf& from, std::size_t first, std::size_t n, std::size_t at,
                 no_index& /*index*/) noexcept {
    detail::transfer(from.data(), from.used, first, n, data(), used, at);
    this->resize(used + n);
    from.resize(from.used - n);
  }
};

}  // namespace rankring::detail
