// RR.MMOVE: named members go to a place in their own list, or in another.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <vector>

#include "commands/arrival.hpp"
#include "commands/open_list.hpp"
#include "commands/place.hpp"
#include "commands/replication.hpp"
#include "commands/reply.hpp"
#include "commands/request.hpp"
#include "list.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

/// The ranks of the named members that are present, in ascending order and each once.
inline std::vector<std::size_t> ranks_of_present(const member_map& members, word_span names) {
  std::vector<std::size_t> ranks;
  for (const api::string* name : names) {
    if (const auto rank = members.rank_of(api::view(name))) ranks.push_back(*rank);
  }
  std::ranges::sort(ranks);
  ranks.erase(std::ranges::unique(ranks).begin(), ranks.end());
  return ranks;
}

inline void drag(request& in) {
  api::string* const source_key = in.key();
  api::string* const destination_key = in.key();
  const place where(in);
  const bool merges = in.accept("MERGE");
  in.expect("MEMBERS");
  const word_span names = in.members();
  list_to_write source(in, source_key);
  const std::vector<std::size_t> ranks = ranks_of_present(*source, names);

  if (source.is_named(destination_key)) {
    if (ranks.empty()) return reply(in, 0);
    const std::size_t gap = where.for_dragged(*source, ranks);
    source.edit().move_keys(std::views::transform(names, api::view), gap);
    replicate_verbatim(in, ranks.size());
    source.commit("rr.move");
  } else {
    list_to_write destination(in, destination_key);
    if (ranks.empty()) return reply(in, 0);
    const auto dragged = std::views::transform(
        ranks, [&](std::size_t rank) -> decltype(auto) { return *source->nth(rank); });
    const std::size_t added = arrive(destination, where.for_new(*destination), dragged, merges);
    for (const api::string* name : names) source.edit().erase(api::view(name));
    replicate_verbatim(in, ranks.size());
    if (added > 0) destination.commit("rr.add");
    source.commit("rr.rem");
  }
  reply(in, ranks.size());
}

}  // namespace rankring::valkey::commands
