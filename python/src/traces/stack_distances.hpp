#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "interpreter/allocator.hpp"
#include "interpreter/int64_buffer.hpp"
#include "interpreter/interpreter.hpp"
#include "rankring/ranking.hpp"
#include "rankring/weighted_sequence.hpp"

namespace rankring::python {

/// The keys of a trace in the order of their last request. It uses nothing of the interpreter.
class recency_stack {
 public:
  /// Writes the distance of each request: in keys if `sizes` is empty, and otherwise in sizes.
  void request(std::span<const std::int64_t> keys, std::span<const std::int64_t> sizes,
               std::span<std::int64_t> distances) {
    // The library reads a number twice, and another thread may write to the caller's array.
    batch_.assign(keys.begin(), keys.end());
    ranks_.resize(keys.size());
    keys_.touch_all(batch_, ranks_.begin());
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const std::optional<std::size_t> rank = ranks_[i];
      distances[i] = rank ? static_cast<std::int64_t>(sizes.empty() ? *rank : lift(*rank)) : -1;
      if (!sizes.empty()) sizes_.push_front(std::int64_t{sizes[i]});
    }
  }

 private:
  // Removes the size at `rank`, and returns the sum of those before it.
  std::uint64_t lift(std::size_t rank) {
    const std::uint64_t offset = sizes_.offset_at(rank);
    sizes_.erase_at(rank);
    return offset;
  }

  ranking<std::int64_t> keys_;
  weighted_sequence<std::int64_t> sizes_;  // the latest of each key, in the same order
  std::vector<std::int64_t> batch_;
  std::vector<std::optional<std::size_t>> ranks_;
};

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
