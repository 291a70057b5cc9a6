#pragma once

#include <stdexcept>
#include <string>

namespace rankring::testing {

/// Thrown by a failed check. It derives from nothing that the library throws.
struct check_failed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A check that works under NDEBUG, in GoogleTest and in a fuzzer alike.
inline void require(bool holds, const char* what) {
  if (!holds) throw check_failed(what);
}

template <class Error>
void require_throw(auto call, const char* what) {
  try {
    call();
  } catch (const Error&) {
    return;
  }
  throw check_failed(std::string("no exception from ") + what);
}

}  // namespace rankring::testing
