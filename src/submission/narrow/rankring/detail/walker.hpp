// Takes the place of the real header in the solutions, which never iterate over a container.
#pragma once

namespace rankring::detail {

template <class, class>
class walker;

}  // namespace rankring::detail
