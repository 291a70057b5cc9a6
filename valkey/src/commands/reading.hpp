// The commands that change nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "commands/open_list.hpp"
#include "commands/place.hpp"
#include "commands/reply.hpp"
#include "commands/request.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

inline void card(request& in) { reply(in, list_to_read(in, in.key())->size()); }

inline void total(request& in) { reply(in, list_to_read(in, in.key())->total_weight()); }

inline void rank(request& in) {
  api::string* const key = in.key();
  const std::string_view name = in.member();
  reply_or_nil(in, list_to_read(in, key)->rank_of(name));
}

inline void ahead(request& in) {
  api::string* const key = in.key();
  const std::string_view name = in.member();
  reply_or_nil(in, list_to_read(in, key)->offset_of(name));
}

inline void weight(request& in) {
  api::string* const key = in.key();
  const std::string_view name = in.member();
  const list_to_read members(in, key);
  const std::uint64_t* found = members->get(name);
  found ? reply(in, *found) : reply_nil(in);
}

inline void locate(request& in) {
  api::string* const key = in.key();
  const std::uint64_t offset = in.amount("offset");
  const list_to_read members(in, key);
  if (offset >= members->total_weight()) return reply_nil_array(in);
  const auto [position, within] = members->locate(offset);
  reply_array(in, 2);
  reply(in, members->nth(position)->first);
  reply(in, within);
}

// Flattened: left to itself, GCC calls the iterator's helpers, which then load more than is used.
[[gnu::flatten]] inline void range(request& in) {
  api::string* const key = in.key();
  const rank_range ranks(in);
  const bool with_weights = in.accept_last("WITHWEIGHTS");
  const list_to_read members(in, key);

  const auto [first, count] = ranks.within(*members);
  const auto page = members->nth(first);
  check_reply_size(page, count);
  reply_members(in, page, count, with_weights);
}

inline void around(request& in) {
  api::string* const key = in.key();
  const std::string_view name = in.member();
  const std::uint64_t before = in.amount("before");
  const std::uint64_t after = in.amount("after");
  const bool with_weights = in.accept_last("WITHWEIGHTS");
  const list_to_read members(in, key);

  const auto middle = members->rank_of(name);
  if (!middle) return reply_nil_array(in);
  const std::size_t first = *middle - std::min<std::uint64_t>(before, *middle);
  const std::size_t last = std::min<std::uint64_t>(*middle + after, members->size() - 1);
  const std::size_t count = last - first + 1;
  const auto page = members->nth(first);
  check_reply_size(page, count);
  reply_array(in, 2);
  reply(in, first);
  reply_members(in, page, count, with_weights);
}

}  // namespace rankring::valkey::commands
