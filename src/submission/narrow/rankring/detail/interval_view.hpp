// Takes the place of the real header in the solutions, which never list intervals.
#pragma once

namespace rankring::detail {

template <class, class>
class interval_view;

}  // namespace rankring::detail
