#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>

#include "commands/refusal.hpp"
#include "commands/request.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

inline void reply(const request& to, std::uint64_t number) noexcept {
  api::reply_integer(to.context(), static_cast<long long>(number));
}

inline void reply(const request& to, std::string_view bytes) noexcept {
  api::reply_bytes(to.context(), bytes.data(), bytes.size());
}

inline void reply_nil(const request& to) noexcept { api::reply_nil(to.context()); }
inline void reply_nil_array(const request& to) noexcept { api::reply_nil_array(to.context()); }

inline void reply_or_nil(const request& to, std::optional<std::uint64_t> number) noexcept {
  number ? reply(to, *number) : reply_nil(to);
}

inline void reply_array(const request& to, std::size_t length) noexcept {
  api::reply_array(to.context(), static_cast<long>(length));
}

/// The server holds a whole reply in memory, and serves nobody else while it is made.
inline constexpr std::size_t max_reply_bytes = std::size_t{512} << 20;
inline constexpr std::size_t framing_bytes = 32;  // counted for each member

/// An array of `count` members from `first` on. It is refused if it would be too large.
template <std::input_iterator Iterator>
void reply_members(const request& to, Iterator first, std::size_t count, bool with_weights) {
  std::size_t bytes = count * framing_bytes;
  Iterator ahead = first;
  for (std::size_t left = count; left > 0 && bytes <= max_reply_bytes; --left, ++ahead) {
    bytes += std::string_view(ahead->first).size();
  }
  if (bytes > max_reply_bytes) {
    refuse("a reply of these ", count, " members is too large (the limit is ", max_reply_bytes,
           " bytes)");
  }

  reply_array(to, with_weights ? 2 * count : count);
  for (; count > 0; --count, ++first) {
    const auto& [name, weight] = *first;
    reply(to, name);
    if (with_weights) reply(to, weight);
  }
}

}  // namespace rankring::valkey
