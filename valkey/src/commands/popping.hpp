// RR.POP, RR.BPOP, RR.MPOP and RR.BMPOP.
#pragma once

#include <cstddef>
#include <cstdint>

#include "commands/open_list.hpp"
#include "commands/place.hpp"
#include "commands/replication.hpp"
#include "commands/request.hpp"
#include "commands/taking.hpp"
#include "commands/waiting.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

struct pop {
  static constexpr bool adds_memory = false;

  selection what;

  void check_other_keys(const request& /*in*/) const noexcept {}

  void run(const request& in, open_list& source) const {
    const std::size_t count = what.checked_count(*source);
    what.reply_taken(in, source);
    if (count == 0) return;
    source.edit().erase_range(what.from.rank(*source, count), count);
    replicate_as(in, count, "RR.POP", "scl", source.name(), what.from.word(),
                 static_cast<long long>(count));
    source.commit("rr.pop");
  }
};

/// key end [count]
inline pop read_pop(request& in) {
  selection what{.sources = in.keys(1), .from = list_end(in)};
  if (!in.at_end()) what.count = in.amount("count");
  return {what};
}

/// key end timeout
inline with_timeout<pop> read_bpop(request& in) {
  const selection what{.sources = in.keys(1), .from = list_end(in)};
  return {{what}, in.timeout()};
}

/// numkeys key… end [COUNT n]
inline pop read_mpop(request& in) {
  const word_span sources = in.keys(in.positive("numkeys"));
  const list_end from(in);
  const std::uint64_t count = in.accept_last("COUNT") ? in.positive("count") : 1;
  return {{.sources = sources, .from = from, .count = count, .names_source = true}};
}

/// timeout numkeys key… end [COUNT n]
inline with_timeout<pop> read_bmpop(request& in) {
  const long long milliseconds = in.timeout();
  return {read_mpop(in), milliseconds};
}

}  // namespace rankring::valkey::commands
