#pragma once

#include <initializer_list>

namespace rankring::detail {

/// Nothing converts to this, not even braces: it is no aggregate, and has no other constructor.
struct no_element {
  no_element(const no_element&) = delete;
};

/// A parameter that takes `{}` and nothing else. An overload with it wins over a template that
/// takes a list of elements, so `container = {}` also compiles for elements that cannot be copied.
using empty_braces = std::initializer_list<no_element>;

}  // namespace rankring::detail
