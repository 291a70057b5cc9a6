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
struct complete_check {
  static constexpr bool is_complete = requires { sizeof(T); };
  static_assert(is_complete,
                "rankring needs complete types, so a type cannot contain a container of itself: "
                "hold the elements by std::unique_ptr");

  using type = std::conditional_t<is_complete, T, stand_in>;
};

template <class T>
struct movable_check {
  static_assert(std::is_nothrow_move_constructible_v<T>,
                "rankring moves elements between nodes: give them a noexcept move constructor, "
                "or hold them by std::unique_ptr");

  using type = T;
};

/// Both are `T`, in any program that compiles. The first is for a value that never moves.
template <class T>
using complete = typename complete_check<T>::type;
template <class T>
using storable = typename movable_check<complete<T>>::type;

}  // namespace rankring::detail
