#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace rankring {

/// The default hash of a ranking: `std::hash`, made transparent for strings. A ranking scrambles
/// whatever a hash returns, so one that returns an integer as it is does no harm.
template <class Key>
struct hash : std::hash<Key> {};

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

}  // namespace rankring
