#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "interpreter/allocator.hpp"
#include "interpreter/int64_buffer.hpp"
#include "interpreter/interpreter.hpp"
#include "traces/recency_stack.hpp"

namespace rankring::python {

/// While this lives, other threads run.
class released_gil {
 public:
  released_gil() noexcept : state_(PyEval_SaveThread()) {}
  released_gil(const released_gil&) = delete;
  released_gil& operator=(const released_gil&) = delete;
  ~released_gil() { run(PyEval_RestoreThread, state_); }

 private:
  PyThreadState* state_;
};

/// Takes arrays of int64. `size_array` may be None.
inline void stack_distances(handle key_array, handle size_array, handle distance_array) {
  constexpr std::size_t batch = 1 << 11;            // fits the cache
  constexpr std::size_t between_signals = 1 << 19;  // getting the GIL back can take 5 ms
  const bool sized = size_array != Py_None;
  const int64_buffer key_buffer(key_array, PyBUF_SIMPLE);
  const int64_buffer size_buffer(sized ? size_array : key_array, PyBUF_SIMPLE);
  const int64_buffer distance_buffer(distance_array, PyBUF_WRITABLE);
  const std::size_t count = key_buffer.size();
  const auto keys = key_buffer.numbers(count);
  const auto sizes = size_buffer.numbers(count);
  const auto distances = distance_buffer.numbers(count);

  prepare_to_throw();
  recency_stack stack;
  for (std::size_t done = 0; done < count; checked(run(PyErr_CheckSignals))) {
    const released_gil released;
    do {
      const std::size_t n = std::min(batch, count - done);
      stack.request(keys.subspan(done, n), sizes.subspan(done, sized ? n : 0),
                    distances.subspan(done, n));
      done += n;
    } while (done < count && done % between_signals != 0);
  }
}

}  // namespace rankring::python
