// How a call takes a key. Where the type is not deduced, the call is an ordinary function: braces
// work, and a conversion happens in the caller's code, with the caller's warnings.
#pragma once

#include <type_traits>

namespace rankring::detail {

template <bool Deduced>
struct argument {
  template <class Given, class Fixed>
  using type = Given;
};

template <>
struct argument<false> {
  template <class Given, class Fixed>
  using type = Fixed;
};

/// For a value that may be stored: `source_of<T>::type<Given, const T&>&&` forwards anything but
/// a number, so that nothing is copied or moved from before it is known to be wanted.
template <class T>
using source_of = argument<!std::is_arithmetic_v<T>>;

}  // namespace rankring::detail
