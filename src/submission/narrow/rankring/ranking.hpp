// Takes the place of the real header in the ring's solution. ring.hpp needs the name for
// `keyed_ring`, which the solution does not use, and the definition would not fit a judge's limit.
#pragma once

namespace rankring {

template <class Key>
class ranking;

}  // namespace rankring
