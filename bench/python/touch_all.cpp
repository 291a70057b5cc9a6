// What a C++ program would do in the place of `rankring.stack_distances`, for ../python_bench.py.
#include <cstddef>
#include <cstdint>
#include <rankring/optional_rank.hpp>
#include <rankring/ranking.hpp>
#include <span>

namespace {

// An output iterator that writes -1 for a new key.
struct distance_writer {
  std::int64_t* next;

  distance_writer operator++(int) { return {next++}; }
  const distance_writer& operator*() const { return *this; }
  void operator=(rankring::optional_rank<> rank) const {
    *next = rank ? static_cast<std::int64_t>(*rank) : -1;
  }
};

}  // namespace

extern "C" [[gnu::visibility("default")]] void touch_all(const std::int64_t* keys,
                                                         std::size_t count,
                                                         std::int64_t* distances) {
  rankring::ranking<std::int64_t> recent;
  recent.touch_all(std::span(keys, count), distance_writer{distances});
}
