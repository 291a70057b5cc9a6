// Reading and comparing the ranges that users pass.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

#include "rankring/detail/memory/short_buffer.hpp"

namespace rankring::detail {

/// Whether a range is counted before it is read. Unlike `std::forward_iterator`, the category also
/// admits a `move_iterator`. A stream is not, even of a known size: `reader` omits the last step.
template <class Iterator, class Sentinel>
concept countable =
    (std::forward_iterator<Iterator> && std::sized_sentinel_for<Sentinel, Iterator>) ||
    std::derived_from<typename std::iterator_traits<Iterator>::iterator_category,
                      std::forward_iterator_tag>;

std::size_t count_of(const auto& first, const auto& last) {
  if constexpr (requires { last - first; }) {
    return static_cast<std::size_t>(last - first);
  } else {
    return static_cast<std::size_t>(std::ranges::distance(first, last));
  }
}

/// Gives the next element at each call. Outside an array, a step may end the element before, and so
/// waits for the next call.
template <class Iterator>
auto reader(Iterator& at) {
  if constexpr (std::contiguous_iterator<Iterator>) {
    return [at]() mutable -> decltype(auto) { return *at++; };
  } else {
    return [&at, begun = false]() mutable -> decltype(auto) {
      if (std::exchange(begun, true)) ++at;
      return *at;
    };
  }
}

/// Calls `visit(element, hash)` for each element of a random-access range. It hashes `Batch`
/// elements at a time, and first shows their hashes to `prepare`, so that cache misses can overlap.
template <std::size_t Batch, class Iterator>
void hash_ahead(Iterator next, auto last, auto hash_of, auto prepare, auto visit) {
  using element = std::iter_reference_t<Iterator>;
  while (next != last) {
    std::size_t n = 0;
    if constexpr (std::is_reference_v<element>) {
      std::uint64_t hashes[Batch];
      for (auto ahead = next; n < Batch && ahead != last; ++ahead) hashes[n++] = hash_of(*ahead);
      prepare(std::span<const std::uint64_t>(hashes, n));
      for (std::size_t i = 0; i < n; ++i, ++next) visit(*next, hashes[i]);
    } else {
      // A view may make another element each time, such as a random one. So each is made once.
      short_buffer<std::remove_cv_t<element>, Batch> made;
      for (; n < Batch && next != last; ++n, ++next) made.add([&] { return *next; });
      const std::move_iterator first(+made.items);
      detail::hash_ahead<Batch>(first, std::move_iterator(made.items + n), hash_of, prepare, visit);
    }
  }
}

/// `<=>`, or else what follows from `<`, as in the standard containers.
inline constexpr auto three_way = []<class T>(const T& a, const T& b) {
  if constexpr (std::three_way_comparable<T>) {
    return a <=> b;
  } else {
    if (a < b) return std::weak_ordering::less;
    return b < a ? std::weak_ordering::greater : std::weak_ordering::equivalent;
  }
};

}  // namespace rankring::detail
