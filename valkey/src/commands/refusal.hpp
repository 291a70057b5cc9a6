#pragma once

#include <concepts>
#include <stdexcept>
#include <string>

namespace rankring::valkey {

/// An error reply, with its code in front. A command throws it before its first change.
struct refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws the texts and numbers as one message. It takes no client's bytes, which could end the
/// line of the reply.
template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void refuse(Parts... parts) {
  std::string message = "ERR ";
  const auto append = [&]<class Part>(Part part) {
    if constexpr (std::integral<Part>) {
      message += std::to_string(part);
    } else {
      message += static_cast<const char*>(part);
    }
  };
  (append(parts), ...);
  throw refusal(message);
}

}  // namespace rankring::valkey
