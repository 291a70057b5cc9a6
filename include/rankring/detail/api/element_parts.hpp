// A keyed store takes an element in parts: a key and, in a map, what makes the value. These call
// `use(parts...)` for the forms in which the standard containers take one.
#pragma once

#include <concepts>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>

#include "rankring/detail/memory/allocator.hpp"

namespace rankring::detail {

template <class T>
concept pair_like =
    std::tuple_size<std::remove_cvref_t<T>>::value == 2 && requires(T both) { std::get<1>(both); };

template <class Store, class Element>
  requires(!Store::maps) || pair_like<Element>
const auto& key_in(const Element& element) noexcept {
  if constexpr (Store::maps) {
    return std::get<0>(element);
  } else {
    return element;
  }
}

/// Whether the keys of a range can be hashed before their turn. Only an array is sure to give the
/// same ones twice: a filter may remember what it has seen.
template <class Store, class Iterator>
concept has_keys_at_hand = std::contiguous_iterator<Iterator> && requires(Iterator at) {
  requires Store::template looks_up<std::remove_cvref_t<decltype(detail::key_in<Store>(*at))>>;
};

/// For `insert`.
template <class Store, class Element>
auto with_parts(Element&& element, auto use) {
  if constexpr (!Store::maps) {
    return use(std::forward<Element>(element));
  } else if constexpr (pair_like<Element>) {
    // NOLINTBEGIN(bugprone-use-after-move): each half is forwarded once.
    return use(std::get<0>(std::forward<Element>(element)),
               std::get<1>(std::forward<Element>(element)));
    // NOLINTEND(bugprone-use-after-move)
  } else {
    typename Store::value_type converted = std::forward<Element>(element);
    return detail::with_parts<Store>(std::move(converted), use);
  }
}

/// These three are for `emplace`. A stable map makes the value in its place wherever the arguments
/// allow, since it may be unable to move.
template <class Store, class... Args>
auto with_emplaced_parts(const auto& allocator, auto use, Args&&... args) {
  return detail::with_parts<Store>(
      detail::make_element<typename Store::taken_type>(allocator, std::forward<Args>(args)...),
      use);
}

template <class Store, class Piecewise, class KeyArgs, class ValueArgs>
  requires Store::stable && std::convertible_to<Piecewise, std::piecewise_construct_t>
auto with_emplaced_parts(const auto& allocator, auto use, Piecewise&& /*tag*/, KeyArgs&& key_args,
                         ValueArgs&& value_args) {
  const auto make_key = [&]<class... Args>(Args&&... args) {
    return detail::make_element<typename Store::key_type>(allocator, std::forward<Args>(args)...);
  };
  const auto use_both = [&]<class... Args>(Args&&... args) {
    const auto result =
        use(std::apply(make_key, std::forward<KeyArgs>(key_args)), std::forward<Args>(args)...);
    if (!result.second) {  // the value is made all the same, as it may take a pointer over
      // NOLINTNEXTLINE(bugprone-use-after-move): a refused insert has moved nothing.
      [[maybe_unused]] const typename Store::mapped_type unused(std::forward<Args>(args)...);
    }
    return result;
  };
  return std::apply(use_both, std::forward<ValueArgs>(value_args));
}

template <class Store, class K, class V>
  requires Store::stable
auto with_emplaced_parts(const auto& allocator, auto use, K&& key, V&& value) {
  return detail::with_emplaced_parts<Store>(allocator, use, std::piecewise_construct,
                                            std::forward_as_tuple(std::forward<K>(key)),
                                            std::forward_as_tuple(std::forward<V>(value)));
}

}  // namespace rankring::detail
