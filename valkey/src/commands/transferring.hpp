// RR.TRANSFER, RR.BTRANSFER and RR.BMTRANSFER.
#pragma once

#include <cstddef>
#include <ranges>
#include <string_view>

#include "commands/arrival.hpp"
#include "commands/open_list.hpp"
#include "commands/place.hpp"
#include "commands/refusal.hpp"
#include "commands/replication.hpp"
#include "commands/reply.hpp"
#include "commands/request.hpp"
#include "commands/taking.hpp"
#include "commands/waiting.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// It moves all its members at once, with the result of moving them one by one.
struct transfer {
  static constexpr bool adds_memory = true;

  selection what;
  api::string* destination;
  list_end to;
  bool merges = false;

  void check_other_keys(const request& in) const { const list_to_write checked(in, destination); }

  void run(const request& in, open_list& source) const {
    if (!source.is_named(destination)) return hand_over(in, source);
    if (what.from == to && what.count) {
      repeat(in, *source);
    } else {
      rotate(in, source);
    }
    replicate(in, source, what.count_in(*source));
    source.commit("rr.move");
  }

 private:
  void hand_over(const request& in, open_list& source) const {
    list_to_write target(in, destination);
    const std::size_t count = what.checked_count(*source);
    const std::size_t first = what.from.rank(*source, count);
    const std::size_t gap = to.rank(*target, 0);
    const auto taken = std::ranges::subrange(source->nth(first), source->nth(first + count));
    const std::size_t added = arrive(target, gap, taken, merges);
    // Between equal ends, each member lands outside the one before it, as from stack to stack.
    if (what.from == to) target.edit().reverse_range(gap, added);

    what.reply_taken(in, source);
    source.edit().erase_range(first, count);
    replicate(in, source, count);
    if (added > 0) target.commit("rr.add");
    source.commit("rr.pop");
  }

  void rotate(const request& in, open_list& members) const {
    const std::size_t count = what.checked_count(*members);
    what.reply_taken(in, members);
    members.edit().move_range(what.from.rank(*members, count), count, to.rank(*members, count));
  }

  // A member that goes back to the end that it came from is the next to be taken.
  void repeat(const request& in, const member_map& members) const {
    const std::size_t count = what.count_in(members);
    const std::string_view name = members.nth(to.rank(members, 1))->first;
    check_reply_size(count, count * name.size());
    reply_array(in, count);
    for (std::size_t i = 0; i < count; ++i) reply(in, name);
  }

  // Only the options that were given are sent, so a replica need know no more than the client uses.
  void replicate(const request& in, const open_list& source, std::size_t moved) const noexcept {
    const auto send = [&](const char* format, auto... options) {
      replicate_as(in, moved, "RR.TRANSFER", format, source.name(), destination, what.from.word(),
                   to.word(), options...);
    };
    if (!what.count) return merges ? send("ssccc", "MERGE") : send("sscc");
    const auto count = static_cast<long long>(*what.count);
    merges ? send("ssccclc", "COUNT", count, "MERGE") : send("sscccl", "COUNT", count);
  }
};

/// source destination end end
inline transfer read_route(request& in) {
  const word_span source = in.keys(1);
  api::string* const destination = in.key();
  const list_end from(in);
  return {.what = {source, from}, .destination = destination, .to = list_end(in)};
}

/// [COUNT n] [MERGE], in either order
inline void read_options(request& in, transfer& take) {
  while (!in.at_end()) {
    if (!take.what.count && in.accept("COUNT")) {
      take.what.count = in.positive("count");
    } else if (!take.merges && in.accept("MERGE")) {
      take.merges = true;
    } else {
      refuse("syntax error: expected COUNT or MERGE, each at most once");
    }
  }
}

/// source destination end end [COUNT n] [MERGE]
inline transfer read_transfer(request& in) {
  transfer take = read_route(in);
  read_options(in, take);
  return take;
}

/// source destination end end timeout [COUNT n] [MERGE]
inline with_timeout<transfer> read_btransfer(request& in) {
  transfer take = read_route(in);
  const long long milliseconds = in.timeout();
  read_options(in, take);
  return {take, milliseconds};
}

/// timeout destination numkeys source… end end [MERGE]
inline with_timeout<transfer> read_bmtransfer(request& in) {
  const long long milliseconds = in.timeout();
  api::string* const destination = in.key();
  const word_span sources = in.keys(in.positive("numkeys"));
  const selection what{.sources = sources, .from = list_end(in), .names_source = true};
  const list_end to(in);
  return {{what, destination, to, in.accept_last("MERGE")}, milliseconds};
}

}  // namespace rankring::valkey::commands
