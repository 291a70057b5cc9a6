// The commands that edit one list, by member or by rank.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <utility>

#include "commands/open_list.hpp"
#include "commands/place.hpp"
#include "commands/refusal.hpp"
#include "commands/replication.hpp"
#include "commands/reply.hpp"
#include "commands/request.hpp"
#include "list.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// Each of these commands has the same effect on a replica, so it is sent there as it came.
inline void publish(const request& in, open_list& edited, const char* event,
                    std::size_t changed = 1) {
  replicate_verbatim(in, changed);
  edited.commit(event);
}

inline void add(request& in) {
  api::string* const key = in.key();
  const place where(in);
  const std::uint64_t weight = in.accept("WEIGHT") ? in.amount("weight") : 1;
  in.expect("MEMBERS");
  const auto names = in.members();
  for (const api::string* name : names) check_member_size(api::view(name));
  list_to_write members(in, key);

  const std::size_t rank = where.for_new(*members);
  const auto weighed = std::views::transform(
      names, [weight](const api::string* name) { return std::pair(api::view(name), weight); });
  const std::size_t added = insert_new(members.edit(), rank, weighed);
  if (added > 0) publish(in, members, "rr.add", added);
  reply(in, added);
}

inline void move(request& in) {
  api::string* const key = in.key();
  const std::string_view name = in.member();
  const place where(in);
  list_to_write members(in, key);

  const auto old_rank = where.move_here(members.edit(), name);
  if (old_rank) publish(in, members, "rr.move");
  reply_or_nil(in, old_rank);
}

inline void move_range(request& in) {
  api::string* const key = in.key();
  const std::int64_t rank = in.integer("rank");
  const std::uint64_t count = in.amount("count");
  const std::int64_t to = in.integer("rank");
  list_to_write members(in, key);

  const std::size_t size = members->size();
  const auto start_of_range = [&](std::int64_t given) {
    const auto start = static_cast<std::uint64_t>(given) + (given < 0 ? size : 0);
    if (start > size || count > size - start) {
      refuse("rank ", given, " with count ", count, " is out of range (size is ", size, ")");
    }
    return start;
  };
  const std::size_t old_start = start_of_range(rank);
  const std::size_t new_start = start_of_range(to);
  if (size > 0) {
    members.edit().move_range(old_start, count, new_start);
    publish(in, members, "rr.moverange", count);
  }
  api::reply_status(in.context(), "OK");
}

inline void rename(request& in) {
  api::string* const key = in.key();
  const std::string_view name = in.member();
  const std::string_view new_name = in.member("the new name");
  check_member_size(new_name);
  list_to_write members(in, key);

  const auto rank = members->rank_of(name);
  if (!rank) return reply_nil(in);
  if (const auto taken = members->rank_of(new_name); taken && taken != rank) {
    refuse("the new name is taken by the member of rank ", *taken);
  }
  members.edit().rename(name, new_name);
  publish(in, members, "rr.rename");
  reply(in, *rank);
}

inline void set_weight(request& in) {
  api::string* const key = in.key();
  const std::string_view name = in.member();
  const std::uint64_t weight = in.amount("weight");
  list_to_write members(in, key);

  const std::uint64_t* stored = members->get(name);
  if (!stored) return reply_nil(in);
  const std::uint64_t old_weight = *stored;
  members.edit().insert_or_assign(name, weight);
  publish(in, members, "rr.setweight");
  reply(in, old_weight);
}

inline void remove(request& in) {
  api::string* const key = in.key();
  const auto names = in.members();
  list_to_write members(in, key);

  std::size_t removed = 0;
  for (const api::string* name : names) removed += members.edit().erase(api::view(name));
  if (removed > 0) publish(in, members, "rr.rem", removed);
  reply(in, removed);
}

inline void remove_range(request& in) {
  api::string* const key = in.key();
  const rank_range ranks(in);
  list_to_write members(in, key);

  const auto [first, count] = ranks.within(*members);
  if (count > 0) {
    members.edit().erase_range(first, count);
    publish(in, members, "rr.rem", count);
  }
  reply(in, count);
}

}  // namespace rankring::valkey::commands
