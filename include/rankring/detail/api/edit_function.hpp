#pragma once

#include <functional>
#include <type_traits>

namespace rankring::detail {

template <class Result, class Parameter>
  requires(!std::is_reference_v<Parameter>)
void works_on_a_copy(const std::function<Result(Parameter)>& edit);

template <class T>
void works_on_a_copy(const std::function<T(const T&)>& returns_the_new_value);

/// Whether the `edit` of `modify` plainly works on a copy, and so would change nothing. The first
/// test is for one signature, and the other two for `[](auto value)`.
template <class Edit, class T, class Result = std::invoke_result_t<Edit&, T&>>
concept edits_a_copy = requires(Edit edit) { detail::works_on_a_copy(std::function(edit)); } ||
                       requires { static_cast<Result (Edit::*)(T) const>(&Edit::operator()); } ||
                       requires { static_cast<Result (Edit::*)(T)>(&Edit::operator()); };

}  // namespace rankring::detail
