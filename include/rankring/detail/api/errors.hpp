// The throws, kept out of line so that a check costs its caller one comparison.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace rankring::detail {

/// The public call that an error is about.
struct call {
  const char* container;
  const char* name;
};

template <class Error>
[[noreturn, gnu::cold, gnu::noinline]] void fail(call in, const std::string& problem) {
  throw Error(std::string("rankring::") + in.container + "::" + in.name + ": " + problem);
}

/// `what` is "position" or "rank".
[[noreturn, gnu::cold, gnu::noinline]] inline void fail_position(call in, const char* what,
                                                                 std::uint64_t position,
                                                                 std::uint64_t size) {
  fail<std::out_of_range>(in, what + (" " + std::to_string(position)) +
                                  " is out of range (size is " + std::to_string(size) + ")");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void fail_range(call in, const char* what,
                                                              std::uint64_t position,
                                                              std::uint64_t count,
                                                              std::uint64_t size) {
  fail<std::out_of_range>(in, what + (" " + std::to_string(position)) + " with count " +
                                  std::to_string(count) + " is out of range (size is " +
                                  std::to_string(size) + ")");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void fail_length(call in, std::uint64_t size,
                                                               std::uint64_t count,
                                                               std::uint64_t limit) {
  fail<std::length_error>(in, "cannot add " + std::to_string(count) + " to size " +
                                  std::to_string(size) + " (max_size is " + std::to_string(limit) +
                                  ")");
}

/// Throws unless `count` more elements keep `size` within `limit`.
inline void check_growth(call in, std::uint64_t size, std::uint64_t count, std::uint64_t limit) {
  if (count > limit - size) fail_length(in, size, count, limit);
}

}  // namespace rankring::detail
