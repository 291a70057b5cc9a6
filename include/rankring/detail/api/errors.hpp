// The errors, kept out of line so that a check costs its caller one comparison.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace rankring::detail {

enum class error { out_of_range, invalid_argument, length, overflow };

// Without exceptions, an error prints its message and aborts. But the linker may give such a file's
// copy of a call to files that do catch exceptions, so that copy throws if any file of the program
// has `throw_error`.
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
[[noreturn, gnu::cold, gnu::noinline, gnu::used]] inline void throw_error(error kind,
                                                                          const char* message) {
  if (kind == error::out_of_range) throw std::out_of_range(message);
  if (kind == error::invalid_argument) throw std::invalid_argument(message);
  if (kind == error::length) throw std::length_error(message);
  throw std::overflow_error(message);
}
#elif defined(__GNUC__) && defined(__ELF__)
[[gnu::weak]] void throw_error(error kind, const char* message);
#else
inline constexpr void (*throw_error)(error kind, const char* message) = nullptr;
#endif

/// The public call that an error is about.
struct call {
  const char* container;
  const char* name;
};

[[noreturn, gnu::cold, gnu::noinline]] inline void fail(error kind, call in,
                                                        const std::string& problem) {
  const auto message = std::string("rankring::") + in.container + "::" + in.name + ": " + problem;
  void (*const volatile thrower)(error, const char*) = throw_error;  // the linker may decide
  if (thrower) thrower(kind, message.c_str());
  std::fprintf(stderr, "%s\n", message.c_str());
  std::abort();
}

/// `what` is "position", "rank" or "offset", and `whole` what `limit` is.
[[noreturn, gnu::cold, gnu::noinline]] inline void fail_position(call in, const char* what,
                                                                 std::uint64_t position,
                                                                 std::uint64_t limit,
                                                                 const char* whole = "size") {
  fail(error::out_of_range, in,
       what + (" " + std::to_string(position)) + " is out of range (" + whole + " is " +
           std::to_string(limit) + ")");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void fail_range(call in, const char* what,
                                                              std::uint64_t position,
                                                              std::uint64_t count,
                                                              std::uint64_t size) {
  fail(error::out_of_range, in,
       what + (" " + std::to_string(position)) + " with count " + std::to_string(count) +
           " is out of range (size is " + std::to_string(size) + ")");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void fail_length(call in, std::uint64_t size,
                                                               std::uint64_t count,
                                                               std::uint64_t limit) {
  fail(error::length, in,
       "cannot add " + std::to_string(count) + " to size " + std::to_string(size) +
           " (max_size is " + std::to_string(limit) + ")");
}

/// Fails unless `count` more elements keep `size` within `limit`.
inline void check_growth(call in, std::uint64_t size, std::uint64_t count, std::uint64_t limit) {
  if (count > limit - size) fail_length(in, size, count, limit);
}

}  // namespace rankring::detail
