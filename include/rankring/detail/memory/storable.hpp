// What is asked of an element, a key or a value. A type that falls short gets one error.
#pragma once

#include <type_traits>

namespace rankring::detail {

/// Takes the place of an incomplete type once that has been reported, so that no more errors
/// follow.
struct stand_in {
  stand_in(const auto&... /*anything*/) noexcept {}
  bool operator==(const stand_in&) const = default;
};

template <class T>
struct storable_check {
  static constexpr bool is_complete = requires { sizeof(T); };
  static_assert(is_complete,
                "rankring needs complete types, so a type cannot contain a container of itself: "
                "hold the elements by std::unique_ptr");

  using type = std::conditional_t<is_complete, T, stand_in>;
  static_assert(std::is_nothrow_move_constructible_v<type>,
                "rankring moves elements between nodes: give them a noexcept move constructor, "
                "or hold them by std::unique_ptr");
};

/// `T`, in any program that compiles.
template <class T>
using storable = typename storable_check<T>::type;

}  // namespace rankring::detail
