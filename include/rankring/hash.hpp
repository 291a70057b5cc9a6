#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

namespace rankring {
namespace detail {

/// Hashes nothing. Unlike a disabled `std::hash` it can be made, so the only error is our own.
struct no_hash {};

}  // namespace detail

/// The default hash of a ranking: `std::hash`, made transparent for strings. A ranking scrambles
/// whatever a hash returns, so one that returns an integer as it is does no harm.
template <class Key>
struct hash : std::conditional_t<std::is_default_constructible_v<std::hash<Key>>, std::hash<Key>,
                                 detail::no_hash> {};

template <class Char>
struct hash<std::basic_string_view<Char>> {
  using is_transparent = void;

  std::size_t operator()(std::basic_string_view<Char> text) const noexcept {
    return std::hash<std::basic_string_view<Char>>()(text);
  }
};

template <class Char, class Allocator>
struct hash<std::basic_string<Char, std::char_traits<Char>, Allocator>>
    : hash<std::basic_string_view<Char>> {};

/// The default equality of a ranking: `std::equal_to<Key>`, made transparent through `==`.
template <class Key>
struct equal_to {
  using is_transparent = void;

  template <class A, class B>
    requires std::same_as<A, Key> && std::same_as<B, Key>
  bool operator()(const A& a, const B& b) const {
    return std::equal_to<Key>()(a, b);
  }

  template <class A, class B>
    requires(!std::same_as<A, Key> || !std::same_as<B, Key>)
  auto operator()(const A& a, const B& b) const -> decltype(a == b) {
    return a == b;
  }
};

}  // namespace rankring
