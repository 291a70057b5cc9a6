// The commands that change nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

#include "commands/open_list.hpp"
#include "commands/refusal.hpp"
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
  std::int64_t start = in.integer("start");
  std::int64_t stop = in.integer("stop");
  const bool with_weights = in.accept("WITHWEIGHTS");
  if (!with_weights && !in.at_end()) refuse("syntax error: expected WITHWEIGHTS");
  const list_to_read members(in, key);

  const std::int64_t size = std::ssize(*members);
  start = start < 0 ? std::max<std::int64_t>(start + size, 0) : start;
  stop = stop < 0 ? stop + size : std::min(stop, size - 1);
  if (start > stop) return reply_array(in, 0);
  reply_members(in, members->nth(static_cast<std::size_t>(start)),
                static_cast<std::size_t>(stop - start + 1), with_weights);
}

}  // namespace rankring::valkey::commands
