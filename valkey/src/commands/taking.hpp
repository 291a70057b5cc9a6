// What the pops and the transfers share: they take members from an end of the first of their
// sources that has any.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "commands/open_list.hpp"
#include "commands/place.hpp"
#include "commands/reply.hpp"
#include "commands/request.hpp"
#include "list.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// Which members a command takes, and how it replies with them.
struct selection {
  word_span sources;
  list_end from;
  /// With a count, the reply is an array. Without one, it is one member.
  std::optional<std::uint64_t> count{};
  /// Whether the reply is a pair of the source and that.
  bool names_source = false;

  /// How many of these members are taken. Refuses if the reply would be too large.
  std::size_t checked_count(const member_map& members) const {
    if (!count) return 1;
    const std::size_t taken = count_in(members);
    if (from.is_first()) {
      check_reply_size(members.begin(), taken);
    } else {
      check_reply_size(members.rbegin(), taken);
    }
    return taken;
  }

  std::size_t count_in(const member_map& members) const noexcept {
    return std::min<std::uint64_t>(count.value_or(1), members.size());
  }

  /// Replies with the members, which are still in the source.
  void reply_taken(const request& in, const open_list& source) const noexcept {
    if (names_source) {
      reply_array(in, 2);
      reply(in, api::view(source.name()));
    }
    if (!count) {
      reply(in, (from.is_first() ? source->front() : source->back()).first);
    } else if (from.is_first()) {
      reply_members(in, source->begin(), count_in(*source));
    } else {
      reply_members(in, source->rbegin(), count_in(*source));
    }
  }

  void reply_nothing(const request& in) const noexcept {
    count || names_source ? reply_nil_array(in) : reply_nil(in);
  }
};

/// A pop or a transfer, whose words have been read.
template <class Take>
concept taking = requires(const Take take, const request& in, open_list& source) {
  { take.what } -> std::same_as<const selection&>;
  // Whether it is refused past `maxmemory`.
  { Take::adds_memory } -> std::same_as<const bool&>;
  // Replies, takes from a source that has members, and replicates a command that never waits.
  take.run(in, source);
  // In the place of `run`, if no source has members: checks the types of its other keys.
  take.check_other_keys(in);
};

/// Runs `take` and returns true, unless all its sources are empty.
bool try_now(const request& in, const taking auto& take) {
  for (api::string* name : take.what.sources) {
    list_to_write source(in, name);
    if (source->empty()) continue;
    take.run(in, source);
    return true;
  }
  take.check_other_keys(in);
  return false;
}

/// The command whose words `Read` reads.
template <auto Read>
void take_now(request& in) {
  const taking auto take = Read(in);
  if (!try_now(in, take)) take.what.reply_nothing(in);
}

}  // namespace rankring::valkey::commands
