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

/// Refuses a reply of `count` members that have so many `bytes` together, if it is too large: the
/// server holds a whole reply in memory, and serves nobody else while it is made.
inline void check_reply_size(std::size_t count, std::size_t bytes) {
  constexpr std::size_t limit = std::size_t{512} << 20;
  constexpr std::size_t framing = 32;  // counted for each member
  if (bytes + count * framing > limit) {
    refuse("a reply of these ", count, " members is too large (the limit is ", limit, " bytes)");
  }
}

/// The same, for `count` members from `first` on. It stops reading them once they are too many.
template <std::input_iterator Iterator>
void check_reply_size(Iterator first, std::size_t count) {
  std::size_t bytes = 0;
  for (std::size_t left = count; left > 0; --left, ++first) {
    bytes += std::string_view(first->first).size();
    check_reply_size(count, bytes);
  }
}

/// An array of `count` members from `first` on, whose size has been checked.
template <std::input_iterator Iterator>
void reply_members(const request& to, Iterator first, std::size_t count,
                   bool with_weights = false) noexcept {
  reply_array(to, with_weights ? 2 * count : count);
  for (; count > 0; --count, ++first) {
    const auto& [name, weight] = *first;
    reply(to, name);
    if (with_weights) reply(to, weight);
  }
}

}  // namespace rankring::valkey
