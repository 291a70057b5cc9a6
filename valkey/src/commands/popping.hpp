// The commands that take members from an end of a list, and their forms that wait for one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "commands/guard.hpp"
#include "commands/open_list.hpp"
#include "commands/refusal.hpp"
#include "commands/reply.hpp"
#include "commands/request.hpp"
#include "list.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// FIRST or LAST.
class list_end {
 public:
  explicit list_end(request& in) : is_first_(in.accept("FIRST")) {
    if (!is_first_ && !in.accept("LAST")) refuse("syntax error: expected FIRST or LAST");
  }

  bool is_first() const noexcept { return is_first_; }
  const char* word() const noexcept { return is_first_ ? "FIRST" : "LAST"; }

  /// The lowest rank of the `count` members at this end.
  std::size_t rank(const member_map& members, std::size_t count = 1) const noexcept {
    return is_first_ ? 0 : members.size() - count;
  }

 private:
  bool is_first_;
};

// Each of these two reads its arguments in the order of its fields. `run` is given the source,
// which has a member. It replicates the plain command, so that a replica never waits.

struct popping {
  explicit popping(request& in) : source(in.key()), from(in) {}

  void check_other_keys(const request& /*in*/) const {}

  void run(const request& in, open_list& members) const {
    reply(in, members.edit().erase_at(from.rank(*members)).first);
    api::replicate(in.context(), "RR.POP", "sc", source, from.word());
    members.commit("rr.pop");
  }

  api::string* source;
  list_end from;
};

struct transferring {
  explicit transferring(request& in) : source(in.key()), destination(in.key()), from(in), to(in) {}

  void check_other_keys(const request& in) const {
    open_list(in, destination, api::for_writing).check_type();
  }

  void run(const request& in, open_list& members) const {
    if (api::view(source) == api::view(destination)) return rotate(in, members);
    open_list target(in, destination, api::for_writing);
    target.check_type();
    const std::size_t rank = from.rank(*members);
    const auto& [name, weight] = *members->nth(rank);
    if (!target.edit().insert_at(to.rank(*target, 0), name, weight)) {
      refuse("the destination has that member already");
    }
    reply(in, members.edit().erase_at(rank).first);
    replicate(in);
    target.commit("rr.add");
    members.commit("rr.pop");
  }

  void rotate(const request& in, open_list& members) const {
    reply(in, members->nth(from.rank(*members))->first);
    members.edit().move_range(from.rank(*members), 1, to.rank(*members));
    replicate(in);
    members.commit("rr.move");
  }

  void replicate(const request& in) const {
    api::replicate(in.context(), "RR.TRANSFER", "sscc", source, destination, from.word(),
                   to.word());
  }

  api::string* source;
  api::string* destination;
  list_end from;
  list_end to;
};

/// Runs `take` and returns true, unless its source is empty.
bool try_now(const request& in, const auto& take) {
  list_to_write members(in, take.source);
  if (members->empty()) {
    take.check_other_keys(in);
    return false;
  }
  take.run(in, members);
  return true;
}

/// The server calls this for each client that waits for a key, the oldest first, when the key gets
/// a value. A client waits on if those before it left nothing, or if the value is of another type.
template <class Take>
int on_ready(api::context* context, api::string** words, int count) noexcept {
  bool waits_on = false;
  guard(context, words, count, [&](request& in) {
    const Take take(in);
    open_list members(in, take.source, api::for_writing);
    waits_on = members->empty();
    if (!waits_on) take.run(in, members);
  });
  return waits_on ? api::failed : api::ok;
}

inline int on_timeout(api::context* context, api::string** /*words*/, int /*count*/) noexcept {
  return api::reply_nil_array(context);
}

template <class Take>
void take_or_wait(request& in) {
  Take take(in);
  const long long milliseconds = in.timeout();
  if (try_now(in, take)) return;
  if (api::context_flags(in.context()) & api::must_not_block) return reply_nil(in);
  api::block_on_keys(in.context(), on_ready<Take>, on_timeout, nullptr, milliseconds, &take.source,
                     1, nullptr);
}

inline void transfer(request& in) {
  if (!try_now(in, transferring(in))) reply_nil(in);
}

inline void pop(request& in) {
  const popping take(in);
  if (in.at_end()) {
    if (!try_now(in, take)) reply_nil(in);
    return;
  }
  const std::uint64_t wanted = in.amount("count");
  list_to_write members(in, take.source);
  if (members->empty()) return reply_nil_array(in);

  const std::size_t count = std::min<std::uint64_t>(wanted, members->size());
  if (take.from.is_first()) {
    reply_members(in, members->begin(), count, false);
  } else {
    reply_members(in, members->rbegin(), count, false);
  }
  if (count == 0) return;
  members.edit().erase_range(take.from.rank(*members, count), count);
  api::replicate_verbatim(in.context());
  members.commit("rr.pop");
}

}  // namespace rankring::valkey::commands
